#include "protocol/session.hpp"

namespace rummi::protocol {
namespace {

std::string frame_of(v1::Command command, std::uint32_t id) {
  command.set_id(id);
  return command.SerializeAsString();
}

}  // namespace

void Session::Listener::send_request(std::uint32_t id, const play::Request& request) {
  transmit(frame_of(encode(request), id));
}

bool Session::received_frame(std::string_view frame) {
  v1::ServerMessage message;
  if (frame.size() > kLargestServerMessage || !parse(frame, message)) return false;
  try {
    play::ServerMessage news = decode(message);
    if (const auto& view = room(); news.event && view && online()) check(*news.event, view->seats());
    if (message.has_club()) wire_.club_changed(message.club());
    reply_ = &message.reply();
    return received(std::move(news));
  } catch (const Malformed&) {
    return false;
  }
}

void Session::send_command(v1::Command command, OnMessage on_reply) {
  const auto* kind = v1::Command::descriptor()->FindFieldByNumber(command.kind_case());
  ask(
      kind != nullptr ? std::string(kind->name()) : "",
      [this, command = std::move(command)](std::uint32_t id) { wire_.transmit(frame_of(command, id)); },
      [this, on_reply = std::move(on_reply)](const play::Reply& reply) {
        if (reply.id != 0 && on_reply) on_reply(*reply_);
      });
}

}  // namespace rummi::protocol

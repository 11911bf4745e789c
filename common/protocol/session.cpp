#include "protocol/session.hpp"

#include <algorithm>
#include <utility>

#include "protocol/commands.hpp"

namespace rummi::protocol {
namespace {

/// After an outage these might fall on another seat, match or wait than the one that the player saw.
bool goes_stale(const v1::Command& command) {
  return command.has_remove_seat() || command.has_move_seat() || command.has_set_level() || command.has_lend_seat() ||
         command.has_abandon_match() || command.has_stop_waiting() || command.has_set_handicap() ||
         command.has_give_seat();
}

}  // namespace

Session::Session(Listener& listener, std::string name, std::string secret, std::uint64_t run)
    : listener_(listener), name_(std::move(name)), secret_(std::move(secret)), run_(run) {}

void Session::opened() {
  v1::Command command;
  v1::Hello& hello = *command.mutable_hello();
  hello.set_version(play::kProtocolVersion);
  hello.set_picture(look_.picture);
  hello.set_colour(look_.colour);
  hello.set_secret(secret_);
  hello.set_name(name_);
  hello.set_run(run_);
  hello.set_transfer_code(transfer_code_);
  stage_ = Stage::greeting;
  stage_id_ = transmit(command);
}

void Session::closed() {
  stage_ = Stage::offline;
  std::erase_if(pending_, [](const Pending& sent) { return goes_stale(sent.command); });
}

bool Session::received(std::string_view frame) {
  v1::ServerMessage message;
  if (frame.size() > kLargestServerMessage || !parse(frame, message)) return false;
  try {
    take_push(message);
    if (message.has_reply()) take_reply(message.reply());
  } catch (const Malformed&) {
    return false;
  }
  return true;
}

void Session::send(v1::Command command, OnReply on_reply) {
  if (!online() && goes_stale(command)) return;
  command.set_id(++last_id_);
  pending_.push_back({std::move(command), std::move(on_reply)});
  if (online()) transmit(pending_.back().command);
}

void Session::send_once(v1::Command command) {
  if (online()) transmit(command);
}

std::uint32_t Session::transmit(v1::Command& command) {
  if (command.id() == 0) command.set_id(++last_id_);
  const std::uint32_t id = command.id();
  listener_.transmit(command.SerializeAsString());
  return id;
}

void Session::take_push(const v1::ServerMessage& message) {
  switch (message.push_case()) {
    case v1::ServerMessage::kSnapshot: {
      play::Snapshot snapshot = decode(message.snapshot());
      const play::Update update = follow(room_.emplace(), std::move(snapshot));
      if (stage_ == Stage::returning) go_online();
      listener_.room_changed(*room_, update);
      break;
    }
    case v1::ServerMessage::kEvent: take_event(decode(message).event.value()); break;
    case v1::ServerMessage::kDraft: {
      if (!room_) break;
      const play::request::Draft draft = decode(message).draft.value();
      if (const auto update = follow(*room_, draft.turn, draft.sets)) listener_.room_changed(*room_, *update);
      break;
    }
    case v1::ServerMessage::kChat: listener_.heard(message.chat()); break;
    case v1::ServerMessage::kClub: listener_.club_changed(message.club()); break;
    case v1::ServerMessage::kDismissed: lose_room(message.dismissed()); break;
    case v1::ServerMessage::kClosing: listener_.turned_away(message.closing()); break;
    case v1::ServerMessage::PUSH_NOT_SET: break;
  }
}

void Session::take_event(const play::RoomEvent& event) {
  if (!room_ || !online() || event.number <= room_->number) return;
  if (event.number == room_->number + 1) {
    check(event, room_->seats());
    const auto update = follow(*room_, event);
    if (!update) throw Malformed("an event does not fit the room");
    listener_.room_changed(*room_, *update);
  } else {
    ask_for_room();
  }
}

void Session::take_reply(const v1::Reply& reply) {
  if (reply.id() == stage_id_ && stage_ == Stage::greeting) {
    take_welcome(reply);
    return;
  }
  if (reply.id() == stage_id_ && stage_ == Stage::returning && reply.has_error()) {
    if (reply.error().code() == v1::ERROR_STORAGE_FAILING || reply.error().code() == v1::ERROR_SERVER_FULL) {
      listener_.turned_away(reply.error());
      return;
    }
    lose_room(reply.error());
    go_online();
    return;
  }
  const auto answered = std::ranges::find(pending_, reply.id(), [](const Pending& sent) { return sent.command.id(); });
  if (answered == pending_.end()) return;
  const Pending done = std::move(*answered);
  pending_.erase(answered);
  if (done.command.has_leave_room() && !reply.has_error()) room_.reset();
  if (done.on_reply) done.on_reply(reply);
}

void Session::take_welcome(const v1::Reply& reply) {
  if (reply.has_error()) {
    listener_.turned_away(reply.error());
    return;
  }
  const std::string& secret = reply.welcome().secret();
  require(reply.has_welcome() && (secret.empty() || secret.size() == kSecretBytes), "hello gets no proper welcome");
  if (!secret.empty()) secret_ = secret;
  transfer_code_.clear();
  listener_.welcomed(reply.welcome());
  if (room_) {
    ask_for_room();
  } else {
    go_online();
  }
}

void Session::ask_for_room() {
  if (!room_) return;
  v1::Command join = room_->seat ? command::return_to_room(room_->code) : command::join_room(room_->code, true, true);
  stage_ = Stage::returning;
  stage_id_ = transmit(join);
}

void Session::go_online() {
  stage_ = Stage::online;
  for (Pending& unanswered : pending_) transmit(unanswered.command);
}

void Session::lose_room(const v1::Error& reason) {
  const bool news = room_ && !leaving();
  room_.reset();
  if (news) listener_.dismissed(reason);
}

bool Session::leaving() const {
  return std::ranges::any_of(pending_, [](const Pending& sent) { return sent.command.has_leave_room(); });
}

}  // namespace rummi::protocol

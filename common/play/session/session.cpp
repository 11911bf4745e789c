#include "play/session/session.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace rummi::play {
namespace {

/// After an outage these might fall on another seat, match or wait than the one that the player saw.
bool goes_stale(std::string_view kind) {
  constexpr std::array kKinds{request::RemoveSeat::kName,  request::MoveSeat::kName,     request::SetLevel::kName,
                              request::LendSeat::kName,    request::AbandonMatch::kName, request::StopWaiting::kName,
                              request::SetHandicap::kName, request::GiveSeat::kName};
  return std::ranges::count(kKinds, kind) > 0;
}

bool needs_player(std::string_view kind) { return kind != request::Peek::kName; }
bool any_kind(std::string_view /*kind*/) { return true; }

/// To connect again would only be refused again.
bool is_lasting(ErrorCode code) {
  constexpr std::array kCodes{ErrorCode::server_too_old, ErrorCode::client_too_old, ErrorCode::banned,
                              ErrorCode::name_removed,   ErrorCode::identity_moved, ErrorCode::no_cookie};
  return std::ranges::count(kCodes, code) > 0;
}

}  // namespace

void Session::switch_player(std::optional<Identity> identity) {
  give_up_if(needs_player);
  identity_ = std::move(identity);
  if (stage_ == Stage::nameless) return opened();
  if (stage_ != Stage::offline) return step_out();
  room_.reset();
}

void Session::step_out() {
  room_.reset();
  give_up_if(needs_player);
  listener_.reconnect();
}

void Session::give_up() { give_up_if(any_kind, closing_.value_or(ErrorCode::cancelled)); }

void Session::opened() {
  stage_ = identity_ ? Stage::greeting : Stage::nameless;
  if (identity_) {
    const Identity& me = *identity_;
    listener_.send_request(stage_id_ = ++last_id_,
                           request::Hello{kProtocolVersion, me.secret, me.keeps_name ? "" : me.name, run_,
                                          me.transfer_code, me.cookie_slot, me.look, me.known, me.device, me.follows});
  }
  send_pending();
}

void Session::closed() {
  stage_ = Stage::offline;
  for (Pending& command : pending_) command.sent = false;
  give_up_if(goes_stale);
}

bool Session::received(ServerMessage message) {
  if (message.snapshot) {
    RoomView& room = room_.emplace();
    const Update update = follow(room, *std::move(message.snapshot));
    if (stage_ == Stage::returning) go_online();
    listener_.room_changed(room, update);
  }
  if (message.event && !take_event(*std::move(message.event))) return false;
  if (message.draft && room_) {
    if (const auto update = follow(*room_, message.draft->turn, std::move(message.draft->sets)))
      listener_.room_changed(*room_, *update);
  }
  if (message.chat && room_) listener_.heard(*message.chat);
  if (message.forget_speaker) listener_.forget_speaker(*message.forget_speaker);
  if (message.account) listener_.account_changed(*message.account);
  if (message.notice) listener_.noticed(*message.notice);
  if (message.dismissed) lose_room(*message.dismissed);
  if (message.closing) turn_away(*message.closing);
  return !message.reply || take_reply(*message.reply);
}

void Session::ask(const Request& request, OnAnswer on_answer) {
  ask(
      std::visit([](const auto& command) { return command.kName; }, request),
      [this, request](std::uint32_t id) { listener_.send_request(id, request); }, std::move(on_answer));
}

void Session::ask(std::string kind, std::function<void(std::uint32_t)> transmit, OnAnswer on_answer) {
  if ((!identity_ && needs_player(kind)) || (!online() && goes_stale(kind)))
    return on_answer({.error = ErrorCode::cancelled});
  // A new name must reach the server before a command that would seat the player under the old one.
  const auto place = kind == EditProfile::kName ? pending_.begin() : pending_.end();
  pending_.insert(place, {++last_id_, std::move(kind), std::move(transmit), std::move(on_answer)});
  send_pending();
}

void Session::send(const Request& request, OnReply on_reply) {
  ask(request, [on_reply = std::move(on_reply)](const Reply& reply) {
    if (reply.id != 0 && on_reply) on_reply(reply.error);
  });
}

void Session::send_once(const Request& request) {
  // A ping shows whether the link is alive, whoever is on it.
  const bool wanted = online() || (stage_ != Stage::offline && std::holds_alternative<request::Ping>(request));
  if (wanted) listener_.send_request(++last_id_, request);
}

void Session::send_pending() {
  for (Pending& command : pending_) {
    const bool may_go = online() || (stage_ != Stage::offline && !needs_player(command.kind));
    if (may_go && !std::exchange(command.sent, true)) command.transmit(command.id);
  }
}

void Session::give_up_if(bool (*matches)(std::string_view), Error reason) {
  std::vector<OnAnswer> given_up;
  for (const Pending& command : pending_) {
    if (matches(command.kind)) given_up.push_back(command.on_answer);
  }
  std::erase_if(pending_, [&](const Pending& command) { return matches(command.kind); });
  for (const OnAnswer& on_answer : given_up) on_answer({.error = reason});
}

void Session::ask_for_room(const RoomView& room) {
  stage_ = Stage::returning;
  listener_.send_request(stage_id_ = ++last_id_,
                         request::JoinRoom{room.code, !room.seat, room.seat.has_value(), true, true});
}

void Session::go_online() {
  stage_ = Stage::online;
  closing_.reset();
  send_pending();
}

bool Session::take_event(RoomEvent event) {
  if (!room_ || !online() || event.number <= room_->number) return true;
  if (event.number > room_->number + 1) {
    ask_for_room(*room_);
    return true;
  }
  const auto update = follow(*room_, std::move(event));
  if (update) listener_.room_changed(*room_, *update);
  return update.has_value();
}

bool Session::take_reply(const Reply& reply) {
  if (reply.id == stage_id_ && (stage_ == Stage::greeting || stage_ == Stage::returning)) {
    if (reply.error) {
      take_refusal(*reply.error);
    } else if (stage_ == Stage::greeting) {
      if (!reply.welcome) return false;
      take_welcome(*reply.welcome);
    }
    return true;
  }
  const auto answered = std::ranges::find(pending_, reply.id, &Pending::id);
  if (answered == pending_.end()) return true;
  const Pending done = std::move(*answered);
  pending_.erase(answered);
  if (done.kind == request::LeaveRoom::kName && !reply.error) room_.reset();
  done.on_answer(reply);
  return true;
}

void Session::take_welcome(const Welcome& welcome) {
  if (identity_) {
    if (!welcome.secret.empty()) identity_->secret = welcome.secret;
    identity_->transfer_code.clear();
    // An app that the server has forgotten keeps its old secret aside, and can say what has happened.
    identity_->known = identity_->known || identity_->cookie_slot.has_value();
    identity_->keeps_name = true;
  }
  listener_.welcomed(welcome);
  if (stage_ == Stage::greeting) room_ ? ask_for_room(*room_) : go_online();
}

/// Of the hello, or of the return to the room.
void Session::take_refusal(const Error& reason) {
  if (reason.code == ErrorCode::bad_name) return take_refusal_of_name(reason);
  const bool passes = reason.code == ErrorCode::storage_failing || reason.code == ErrorCode::server_full;
  if (stage_ == Stage::greeting || passes) return turn_away(reason);
  lose_room(reason);
  if (stage_ == Stage::returning) go_online();
}

void Session::take_refusal_of_name(const Error& reason) {
  if (identity_ && std::exchange(identity_->keeps_name, false)) return opened();
  identity_.reset();
  give_up_if(needs_player);
  listener_.name_refused(reason);
  if (stage_ == Stage::greeting) opened();
}

void Session::turn_away(const Error& reason) {
  // The server closes a connection that has no name, and then it is simply opened again when it is wanted.
  closing_ = reason.code == ErrorCode::hello_too_late ? std::nullopt : std::optional(reason);
  const bool lasting = is_lasting(reason.code);
  if (lasting) room_.reset();
  if (lasting || (identity_ && !identity_->transfer_code.empty())) {
    identity_.reset();
    give_up_if(any_kind, lasting ? ErrorCode::cancelled : reason);
  }
  listener_.turned_away(reason, lasting);
}

void Session::lose_room(const Error& reason) {
  const auto lost = std::exchange(room_, std::nullopt);
  const bool leaving = std::ranges::count(pending_, request::LeaveRoom::kName, &Pending::kind) > 0;
  if (lost && !leaving) listener_.dismissed(reason, lost->code);
}

}  // namespace rummi::play

#include "online/player.hpp"

#include <random>
#include <utility>

#include "bots/computer.hpp"
#include "protocol/commands.hpp"

namespace rummi::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kRetryDropped = 60s;
constexpr auto kRetryUnreached = 5s;
constexpr auto kRetryPause = 100ms;

std::uint64_t random_run() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(1)(device);
}

bool passes(v1::ErrorCode code) {
  return code == v1::ERROR_STORAGE_FAILING || code == v1::ERROR_SHUTTING_DOWN || code == v1::ERROR_PAUSED ||
         code == v1::ERROR_TOO_MANY_MESSAGES;
}

}  // namespace

Player::Player(Loop& loop, protocol::Invite server, Manner manner, Tally& tally)
    : loop_(loop),
      server_(std::move(server)),
      manner_(std::move(manner)),
      tally_(tally),
      session_(*this, manner_.name, manner_.secret, random_run()) {
  connect();
}

void Player::insist(const v1::Command& command) {
  session_.send(command, [this, command](const v1::Reply& reply) {
    if (passes(reply.error().code())) {
      loop_.after(kRetryPause, [this, command] { insist(command); });
    } else if (reply.has_error()) {
      fail("the server refused: " + protocol::name(reply.error().code()));
    } else if (command.has_leave_room()) {
      gone_ = true;
    }
  });
}

void Player::transmit(std::string frame) {
  if (link_) link_->send(std::move(frame));
}

void Player::welcomed(const v1::Welcome& welcome) {
  if (!welcome.secret().empty()) manner_.secret = welcome.secret();
  if (std::exchange(welcomed_before_, true)) ++tally_.reconnects;
  lost_at_.reset();
}

void Player::room_changed(const play::RoomView& room, const play::Update& update) {
  const std::uint32_t turns = count(room.match.turn);
  if (room.phase() == play::Phase::lobby && turns_seen_ > 0 && !tally_.ending) fail("the match was abandoned");
  for (std::uint32_t turn = turns; turn < turns_seen_; ++turn) tally_.lost_turns.insert(turn);
  turns_seen_ = turns;
  if (update.kind == play::Update::Kind::turn && update.turn.turn.ending == game::Ending::time_out) {
    tally_.timeouts.insert(turns - 1);
  }
  if (update.kind == play::Update::Kind::snapshot) ready_for_.reset();
  if (update.kind != play::Update::Kind::draft) act();
}

void Player::dismissed(const v1::Error& reason) { fail("the seat was lost: " + protocol::name(reason.code())); }

void Player::turned_away(const v1::Error& reason) {
  if (!passes(reason.code())) fail("the server refused: " + protocol::name(reason.code()));
  lost_connection(protocol::name(reason.code()), false);
}

void Player::connect() {
  link_ = std::make_unique<Link>(
      loop_, server_,
      Link::Handlers{[this] {
                       tally_.reached_server = true;
                       session_.opened();
                     },
                     [this](std::string_view frame) {
                       if (!session_.received(frame)) fail("the server sent nonsense");
                     },
                     [this](const std::string& cause, bool lasting) { lost_connection(cause, lasting); }});
}

void Player::lost_connection(const std::string& cause, bool lasting) {
  session_.closed();
  link_.reset();
  const auto now = std::chrono::steady_clock::now();
  if (!lost_at_) lost_at_ = now;
  if (!lasting && now - *lost_at_ < (tally_.reached_server ? kRetryDropped : kRetryUnreached)) {
    loop_.after(kRetryPause, [this] { connect(); });
  } else if (!gone_) {
    fail("cannot reach " + server_.server.text() + ": " + cause);
  }
}

void Player::act() {
  const std::optional<play::RoomView>& room = session_.room();
  if (busy_ || !room) return;
  if (room->phase() == play::Phase::finished) {
    busy_ = true;
    if (!tally_.ending) tally_.ending = room;
    insist(protocol::command::leave_room());
  } else if (room->phase() == play::Phase::between_rounds && ready_for_ != room->match.turn) {
    ready_for_ = room->match.turn;
    send_and_act(protocol::command::ready(room->match.turn));
  } else if (room->may_move() && !manner_.idle) {
    busy_ = true;
    loop_.after(manner_.think, [this] { end_turn(); });
  }
}

void Player::end_turn() {
  busy_ = false;
  const std::optional<play::RoomView>& room = session_.room();
  if (room && room->may_move()) {
    send_and_act(protocol::command::end_turn(room->match.turn,
                                             bots::choose_move(room->rules, room->match.round, game::Level::hard)));
  } else {
    act();
  }
}

void Player::send_and_act(v1::Command command) {
  busy_ = true;
  session_.send(std::move(command), [this](const v1::Reply& reply) {
    const v1::ErrorCode code = reply.error().code();
    const bool late = code == v1::ERROR_STALE_TURN || code == v1::ERROR_NOT_NOW || code == v1::ERROR_NOT_YOUR_TURN;
    if (reply.has_error() && !late && !passes(code)) fail("the server refused a move: " + protocol::name(code));
    if (passes(code)) ready_for_.reset();
    loop_.after(passes(code) ? kRetryPause : 0ms, [this] {
      busy_ = false;
      act();
    });
  });
}

void Player::fail(const std::string& cause) {
  if (tally_.failure.empty()) tally_.failure = cause;
}

}  // namespace rummi::cli

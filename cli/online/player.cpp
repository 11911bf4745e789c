#include "online/player.hpp"

#include <random>
#include <utility>

#include "bots/computer.hpp"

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

bool passes(ErrorCode code) {
  return code == ErrorCode::storage_failing || code == ErrorCode::shutting_down || code == ErrorCode::paused ||
         code == ErrorCode::too_many_messages;
}

}  // namespace

Player::Player(Loop& loop, play::Invite server, Manner manner, Tally& tally)
    : loop_(loop),
      server_(std::move(server)),
      manner_(std::move(manner)),
      tally_(tally),
      session_(*this, random_run(), {.name = manner_.name, .secret = manner_.secret}) {
  connect();
}

void Player::insist(const play::Request& request) {
  session_.send(request, [this, request](const std::optional<Error>& error) {
    if (error && passes(error->code)) {
      loop_.after(kRetryPause, [this, request] { insist(request); });
    } else if (error) {
      fail("the server refused: " + name(error->code));
    } else if (std::holds_alternative<play::request::LeaveRoom>(request)) {
      gone_ = true;
    }
  });
}

void Player::transmit(std::string frame) {
  if (link_) link_->send(std::move(frame));
}

void Player::welcomed(const play::Welcome& welcome) {
  if (!welcome.secret.empty()) manner_.secret = welcome.secret;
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

void Player::dismissed(const Error& reason, const std::string& /*code*/) {
  fail("the seat was lost: " + name(reason.code));
}

void Player::turned_away(const Error& reason, bool /*lasting*/) {
  if (!passes(reason.code)) fail("the server refused: " + name(reason.code));
  lost_connection(name(reason.code), false);
}

void Player::connect() {
  link_ = std::make_unique<Link>(
      loop_, server_,
      Link::Handlers{[this] {
                       tally_.reached_server = true;
                       session_.opened();
                     },
                     [this](std::string_view frame) {
                       if (!session_.received_frame(frame)) fail("the server sent nonsense");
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
    insist(play::request::LeaveRoom{});
  } else if (room->phase() == play::Phase::between_rounds && ready_for_ != room->match.turn) {
    ready_for_ = room->match.turn;
    send_and_act(play::request::Ready{room->match.turn});
  } else if (room->may_move() && !manner_.idle) {
    busy_ = true;
    loop_.after(manner_.think, [this] { end_turn(); });
  }
}

void Player::end_turn() {
  busy_ = false;
  const std::optional<play::RoomView>& room = session_.room();
  if (room && room->may_move()) {
    send_and_act(
        play::request::end_turn(room->match.turn, bots::choose_move(room->rules, room->match, game::Level::hard)));
  } else {
    act();
  }
}

void Player::send_and_act(const play::Request& request) {
  busy_ = true;
  session_.send(request, [this](const std::optional<Error>& error) {
    const ErrorCode code = error.value_or(Error()).code;
    const bool late = code == ErrorCode::stale_turn || code == ErrorCode::not_now || code == ErrorCode::not_your_turn;
    if (error && !late && !passes(code)) fail("the server refused a move: " + name(code));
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

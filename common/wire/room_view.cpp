#include "wire/room_view.hpp"

#include "wire/room_code.hpp"
#include "wire/score_sheet.hpp"
#include "wire/user_text.hpp"

namespace rummi::wire {

Phase RoomView::phase() const {
  if (match_id.empty()) return Phase::lobby;
  if (match.in_play()) return Phase::playing;
  return std::ssize(match.results) < rules.rounds ? Phase::between_rounds : Phase::finished;
}

bool RoomView::may_move() const {
  return phase() == Phase::playing && presence.pause == Pause::none && seat == match.round.mover &&
         !players[index(match.round.mover)].lent;
}

v1::Player encode(const Player& player) {
  v1::Player message;
  message.set_name(player.name);
  message.set_computer(player.computer);
  message.set_left(player.left);
  message.set_lent(player.lent);
  if (player.computer) message.set_level(std::string(name(player.level)));
  message.set_hints(player.hints);
  message.set_nameless(player.nameless);
  return message;
}

Player decode(const v1::Player& player) {
  const auto name = clean_text(player.name(), kLongestName);
  constexpr std::uint32_t kMostHints = 10'000;
  require(name || player.computer() || player.nameless(), "a player has no proper name");
  // A level from a later version is no reason to refuse the room.
  return {name.value_or(""),
          player.computer(),
          player.left(),
          player.lent(),
          game::level_named(player.level()).value_or(game::Level::medium),
          static_cast<int>(std::min(player.hints(), kMostHints)),
          player.nameless()};
}

game::Level decode_level(const std::string& name) {
  const auto level = name.empty() ? game::Level::medium : game::level_named(name);
  if (!level) throw Malformed("there is no such level");
  return *level;
}

v1::Presence encode(const Presence& presence) {
  v1::Presence message;
  message.set_host(index(presence.host));
  message.set_connected(presence.connected.mask());
  message.set_ready(presence.ready.mask());
  message.set_idle(presence.idle.mask());
  message.set_pause(static_cast<v1::Pause>(presence.pause));
  message.set_paused_by(index(presence.paused_by));
  message.set_spectators(presence.spectators);
  message.set_done_waiting(presence.done_waiting.mask());
  return message;
}

Presence decode(const v1::Presence& presence, int seats) {
  constexpr std::uint32_t kMostSpectators = 10'000;
  require(v1::Pause_IsValid(presence.pause()), "there is no such pause");
  return {decode_seat(presence.host(), seats),
          SeatSet(presence.connected()),
          SeatSet(presence.ready()),
          SeatSet(presence.idle()),
          static_cast<Pause>(presence.pause()),
          decode_seat(presence.paused_by(), seats),
          static_cast<int>(std::min(presence.spectators(), kMostSpectators)),
          SeatSet(presence.done_waiting())};
}

v1::Snapshot encode(const RoomView& room, std::chrono::milliseconds clock) {
  v1::Snapshot message;
  message.set_number(room.number);
  message.set_code(room.code);
  *message.mutable_rules() = encode(room.rules);
  for (const Player& player : room.players) *message.add_players() = encode(player);
  if (room.seat) message.set_seat(index(*room.seat));
  message.set_spectators_allowed(room.spectators_allowed);
  message.set_hints_allowed(room.hints_allowed);
  *message.mutable_presence() = encode(room.presence);
  if (room.phase() != Phase::lobby) {
    message.set_match_id(room.match_id);
    *message.mutable_match() = encode(room.match);
    *message.mutable_draft() = encode(room.draft);
    message.set_seal(room.seal);
    if (room.reveal) *message.mutable_reveal() = encode(*room.reveal);
  }
  message.set_clock_ms(static_cast<std::uint32_t>(clock.count()));
  return message;
}

RoomView decode(const v1::Snapshot& snapshot) {
  const int seats = snapshot.players_size();
  require(seats >= 1 && seats <= game::kMostSeats, "a room has no seats, or too many");
  require(read_room_code(snapshot.code()) == snapshot.code(), "a room has no proper code");
  RoomView room{.number = snapshot.number(), .code = snapshot.code(), .rules = decode(snapshot.rules())};
  for (const v1::Player& player : snapshot.players()) room.players.push_back(decode(player));
  if (snapshot.has_seat()) room.seat = decode_seat(snapshot.seat(), seats);
  room.spectators_allowed = snapshot.spectators_allowed();
  room.hints_allowed = snapshot.hints_allowed();
  room.presence = decode(snapshot.presence(), seats);
  if (!snapshot.match_id().empty()) {
    require(is_match_id(snapshot.match_id()) && seats >= game::kFewestSeats, "a match has no proper id or players");
    room.match_id = snapshot.match_id();
    room.match = decode(snapshot.match(), seats);
    room.draft = decode(snapshot.draft());
    room.seal = snapshot.seal();
    if (snapshot.has_reveal()) room.reveal = decode(snapshot.reveal());
  }
  return room;
}

}  // namespace rummi::wire

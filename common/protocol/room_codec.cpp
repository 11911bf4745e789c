#include "protocol/room_codec.hpp"

#include "protocol/protocol.hpp"
#include "protocol/room_code.hpp"
#include "unicode/user_text.hpp"

namespace rummi::protocol {

v1::Player encode(const play::Player& player) {
  v1::Player message;
  message.set_name(player.name);
  message.set_computer(player.computer);
  message.set_left(player.left);
  message.set_lent(player.lent);
  if (player.computer) message.set_level(std::string(name(player.level)));
  message.set_hints(player.hints);
  message.set_nameless(player.nameless);
  message.set_picture(player.look.picture);
  message.set_colour(player.look.colour);
  message.set_extra_seconds(player.extra_seconds);
  message.set_may_hint(player.may_hint);
  message.set_from_round(player.from_round);
  message.set_match_me(player.match_me);
  message.set_left_in_round(player.left_in_round);
  return message;
}

play::Player decode(const v1::Player& player) {
  const auto name = unicode::clean_text(player.name(), unicode::kLongestName);
  constexpr std::uint32_t kMostHints = 10'000;
  require(name || player.computer() || player.nameless(), "a player has no proper name");
  // A level from a later version is no reason to refuse the room.
  return {name.value_or(""),
          player.computer(),
          player.left(),
          player.lent(),
          game::level_named(player.level()).value_or(game::Level::medium),
          static_cast<int>(std::min(player.hints(), kMostHints)),
          player.nameless(),
          decode_look(player.picture(), player.colour()),
          static_cast<int>(std::min<std::uint32_t>(player.extra_seconds(), play::kMostExtraSeconds)),
          player.may_hint(),
          static_cast<int>(std::min(player.from_round(), kMostHints)),
          player.match_me(),
          static_cast<int>(std::min(player.left_in_round(), kMostHints))};
}

play::Look decode_look(std::uint32_t picture, std::uint32_t colour) {
  return {picture <= play::kPictures ? static_cast<int>(picture) : 0,
          colour <= play::kSeatColours ? static_cast<int>(colour) : 0};
}

std::string title_of(const v1::Rules& rules) {
  return unicode::clean_text(rules.title(), unicode::kLongestName).value_or("");
}

v1::Rules encode(const game::Rules& rules, const std::string& title) {
  v1::Rules message = encode(rules);
  if (!title.empty()) message.set_title(title);
  return message;
}

game::Level decode_level(const std::string& name) {
  const auto level = name.empty() ? game::Level::medium : game::level_named(name);
  if (!level) throw Malformed("there is no such level");
  return *level;
}

v1::Presence encode(const play::Presence& presence) {
  v1::Presence message;
  message.set_host(index(presence.host));
  message.set_connected(presence.connected.mask());
  message.set_ready(presence.ready.mask());
  message.set_idle(presence.idle.mask());
  message.set_pause(static_cast<v1::Pause>(presence.pause));
  message.set_paused_by(index(presence.paused_by));
  message.set_spectators(presence.spectators);
  message.set_done_waiting(presence.done_waiting.mask());
  message.set_waiting_for(presence.waiting_for.mask());
  for (const std::string& name : presence.spectator_names) message.add_spectator_names(name);
  for (const play::SeatClaim& claim : presence.claims) {
    v1::SeatClaim& added = *message.add_claims();
    added.set_seat(index(claim.seat));
    added.set_name(claim.name);
  }
  return message;
}

play::Presence decode(const v1::Presence& presence, int seats) {
  constexpr std::uint32_t kMostSpectators = 10'000;
  require(v1::Pause_IsValid(presence.pause()), "there is no such pause");
  const auto clean = [](const std::string& name) {
    return unicode::clean_text(name, unicode::kLongestName).value_or("?");
  };
  play::Presence decoded{decode_seat(presence.host(), seats),
                         play::SeatSet(presence.connected()),
                         play::SeatSet(presence.ready()),
                         play::SeatSet(presence.idle()),
                         static_cast<play::Pause>(presence.pause()),
                         decode_seat(presence.paused_by(), seats),
                         static_cast<int>(std::min(presence.spectators(), kMostSpectators)),
                         play::SeatSet(presence.done_waiting()),
                         play::SeatSet(presence.waiting_for())};
  std::ranges::transform(presence.spectator_names(), std::back_inserter(decoded.spectator_names), clean);
  for (const v1::SeatClaim& claim : presence.claims())
    decoded.claims.push_back({decode_seat(claim.seat(), seats), clean(claim.name())});
  return decoded;
}

v1::Snapshot encode(const play::RoomView& room, std::chrono::milliseconds clock) {
  v1::Snapshot message;
  message.set_number(room.number);
  message.set_code(room.code);
  *message.mutable_rules() = encode(room.rules, room.rules_title);
  message.set_version(kProtocolVersion);
  message.set_solo(room.solo);
  message.set_club_table(room.club_table);
  for (const play::Player& player : room.players) *message.add_players() = encode(player);
  if (room.seat) message.set_seat(index(*room.seat));
  message.set_spectators_allowed(room.spectators_allowed);
  message.set_hints_allowed(room.hints_allowed);
  *message.mutable_presence() = encode(room.presence);
  if (room.phase() != play::Phase::lobby) {
    message.set_match_id(room.match_id);
    *message.mutable_match() = encode(room.match);
    *message.mutable_draft() = encode(room.draft);
    message.set_seal(room.seal);
    message.set_first_turn(count(room.first_turn));
    message.mutable_best_play()->set_seat(index(room.best_play.seat));
    message.mutable_best_play()->set_laid(room.best_play.laid);
    message.mutable_best_play()->set_round(room.best_play.round);
    *message.mutable_best_play()->mutable_sets() = encode(room.best_play.change);
    if (room.reveal) *message.mutable_reveal() = encode(*room.reveal);
  }
  message.set_clock_ms(static_cast<std::uint32_t>(clock.count()));
  return message;
}

play::RoomView decode(const v1::Snapshot& snapshot) {
  const int seats = snapshot.players_size();
  require(seats >= 1 && seats <= game::kMostSeats, "a room has no seats, or too many");
  require(read_room_code(snapshot.code()) == snapshot.code(), "a room has no proper code");
  play::RoomView room{.number = snapshot.number(), .code = snapshot.code(), .rules = decode(snapshot.rules())};
  for (const v1::Player& player : snapshot.players()) room.players.push_back(decode(player));
  if (snapshot.has_seat()) room.seat = decode_seat(snapshot.seat(), seats);
  room.spectators_allowed = snapshot.spectators_allowed();
  room.hints_allowed = snapshot.hints_allowed();
  room.presence = decode(snapshot.presence(), seats);
  room.rules_title = title_of(snapshot.rules());
  room.solo = snapshot.solo();
  room.club_table = snapshot.club_table();
  if (!snapshot.match_id().empty()) {
    require(play::is_match_id(snapshot.match_id()) && seats >= game::kFewestSeats,
            "a match has no proper id or players");
    room.match_id = snapshot.match_id();
    room.match = decode(snapshot.match(), seats);
    room.draft = decode(snapshot.draft());
    room.seal = snapshot.seal();
    room.first_turn = game::TurnNumber{snapshot.first_turn()};
    std::vector<game::Turn> turns;
    for (const v1::Turn& turn : snapshot.log()) turns.push_back(decode(turn, seats).turn);
    room.log = play::log_of(turns);
    const v1::BestPlay& best = snapshot.best_play();
    room.best_play = {decode_seat(best.seat(), seats),
                      static_cast<int>(std::min<std::uint32_t>(best.laid(), game::kMostTiles)), decode(best.sets()),
                      static_cast<int>(best.round())};
    if (snapshot.has_reveal()) room.reveal = decode(snapshot.reveal());
  }
  return room;
}

play::RoomEvent decode(const v1::RoomEvent& event, int seats) {
  play::RoomEvent decoded{event.number(), std::chrono::milliseconds(event.clock_ms())};
  if (event.has_turn()) decoded.turn = decode(event.turn(), seats);
  if (event.has_round_ended()) decoded.round_ended = decode(event.round_ended(), seats);
  if (event.has_round_started()) decoded.round_started = decode(event.round_started(), seats);
  if (event.has_presence()) decoded.presence = decode(event.presence(), seats);
  decoded.seal = event.seal();
  decoded.reveal = decode(event.reveal());
  return decoded;
}

v1::MatchSummary encode(const play::ScoreSheet& sheet) {
  v1::MatchSummary message;
  message.set_id(sheet.id);
  message.set_started_at(sheet.started_at);
  message.set_ended_at(sheet.ended_at);
  *message.mutable_rules() = encode(sheet.rules);
  for (const play::Player& player : sheet.players) *message.add_players() = encode(player);
  message.set_seat(index(sheet.seat));
  for (const game::RoundResult& round : sheet.rounds) *message.add_rounds() = encode(round);
  message.set_abandoned(sheet.abandoned);
  message.set_room(sheet.room);
  return message;
}

play::ScoreSheet decode(const v1::MatchSummary& summary) {
  constexpr std::int64_t kYear9999 = 253'370'764'800;
  const int seats = summary.players_size();
  require(play::is_match_id(summary.id()), "a match has no proper id");
  require(seats >= game::kFewestSeats && seats <= game::kMostSeats, "a match has too few players, or too many");
  for (const std::int64_t time : {summary.started_at(), summary.ended_at()}) {
    require(time >= 0 && time < kYear9999, "a match has no proper date");
  }
  play::ScoreSheet sheet{summary.id(), summary.started_at(), summary.ended_at(), decode(summary.rules())};
  require(summary.rounds_size() <= sheet.rules.rounds, "a match has too many rounds");
  for (const v1::Player& player : summary.players()) sheet.players.push_back(decode(player));
  sheet.seat = decode_seat(summary.seat(), seats);
  for (const v1::RoundResult& round : summary.rounds()) sheet.rounds.push_back(decode(round, seats));
  sheet.abandoned = summary.abandoned();
  sheet.room = summary.room();
  return sheet;
}

std::vector<play::Standing> decode(const v1::Standings& standings) {
  const auto whole = [](std::uint32_t count) { return static_cast<int>(std::min<std::uint32_t>(count, INT32_MAX)); };
  std::vector<play::Standing> rows;
  for (const v1::Standing& row : standings.rows()) {
    rows.push_back({decode(row.player()),
                    row.own(),
                    row.assisted(),
                    whole(row.matches()),
                    whole(row.matches_won()),
                    whole(row.rounds()),
                    whole(row.rounds_won()),
                    static_cast<double>(row.rack_left()),
                    whole(row.ahead()),
                    whole(row.behind()),
                    whole(row.best_turn()),
                    {row.ratings().begin(), row.ratings().end()}});
  }
  return rows;
}

}  // namespace rummi::protocol

#include "protocol/checks.hpp"

#include <algorithm>
#include <bitset>

#include "play/links/room_code.hpp"
#include "protocol/protocol.hpp"
#include "unicode/user_text.hpp"

namespace rummi::protocol {
namespace {

/// For counts that no real game comes near, so that sums of them cannot overflow.
constexpr int kHighestCount = 10'000;

void clean(std::string& text, int longest, const char* otherwise = "") {
  text = unicode::clean_text(text, longest).value_or(otherwise);
}

void require_date(std::int64_t time) {
  constexpr std::int64_t kYear9999 = 253'370'764'800;
  require(time >= 0 && time < kYear9999, "a date is out of range");
}

void require_count(int count, int most) { require(count <= most, "a count is out of range"); }

int seats_of(const std::vector<play::Player>& players) {
  require(!players.empty() && players.size() <= game::kMostSeats, "a room has no seats, or too many");
  return static_cast<int>(players.size());
}

void require_fit(const std::vector<game::TurnedUp>& turned_up, int seats) {
  require(turned_up.size() <= game::kMostTiles, "there are too many tiles");
  for (const game::TurnedUp& shown : turned_up) require_seat(shown.seat, seats);
}

void require_fit(const game::RoundView& round, int seats) {
  require(std::ssize(round.rack_sizes) == seats, "a round is not for this many seats");
}

void require_fit(const game::RoundResult& result, int seats) {
  require(std::ssize(result.racks) == seats, "a result is not for this many seats");
}

void require_fit(const play::Presence& presence, int seats) {
  require_seat(std::max(presence.host, presence.paused_by), seats);
  for (const play::SeatClaim& claim : presence.claims) require_seat(claim.seat, seats);
  for (const play::SeatLetIn& let_in : presence.let_in) require_seat(let_in.seat, seats);
}

}  // namespace

void require(bool condition, const char* what) {
  if (!condition) throw Malformed(what);
}

void require_seat(game::Seat seat, int seats) { require(index(seat) < seats, "there is no such seat"); }

game::Tile tile_of(std::int64_t face) {
  const auto tile = game::Tile::from_face(static_cast<int>(std::min<std::int64_t>(face, game::kFaces)));
  if (!tile) throw Malformed("there is no such tile");
  return *tile;
}

void check(const std::vector<game::TableSet>& sets) {
  std::bitset<256> named;
  std::size_t tiles = 0;
  for (const game::TableSet& set : sets) {
    named.set(static_cast<std::size_t>(set.id));
    tiles += set.tiles.size();
  }
  require(named.count() == sets.size(), "a set's id is used twice");
  require(tiles <= game::kMostTiles, "there are too many tiles");
}

void check(game::RoundView& round) {
  constexpr int kMostRounds = 12;
  const auto seats = static_cast<int>(round.rack_sizes.size());
  require(seats <= game::kMostSeats && std::ssize(round.opened) == seats, "a round is not for this many seats");
  require(round.number >= 1 && round.number <= kMostRounds, "there is no such round");
  require_seat(std::max(round.starter, round.mover), seats);
  require_fit(round.turned_up, seats);
  require_count(round.idle_turns, seats);
  require_count(std::max(round.pool_size, std::ranges::max(round.rack_sizes)), game::kMostTiles);
  round.table = game::changed({}, {round.table});
  require(round.could_be_real(), "a round's tiles do not add up");
}

void check(const game::RoundResult& result) {
  constexpr int kHighestScore = 100'000;
  require(result.scores.size() == result.racks.size() &&
              (result.worths.empty() || result.worths.size() == result.racks.size()),
          "a result is not for this many seats");
  for (const int worth : result.worths) require_count(worth, game::kHighestWorth);
  require(!result.winners.empty() && result.winners.size() <= result.racks.size(),
          "a round has no winner, or too many");
  for (const int score : result.scores)
    require(score > -kHighestScore && score < kHighestScore, "a score is out of range");
  require_seat(std::ranges::max(result.winners), static_cast<int>(result.racks.size()));
}

void check(const game::MatchView& match) {
  const auto unfinished = match.round.number - std::ssize(match.results);
  require(unfinished == 0 || unfinished == 1, "the results do not lead up to this round");
}

/// A picture or a colour from a later version is no choice.
void check(play::Look& look) {
  if (look.picture > play::kPictures) look.picture = 0;
  if (look.colour > play::kSeatColours) look.colour = 0;
}

void check(play::Player& player) {
  clean(player.name, unicode::kLongestName);
  require(!player.name.empty() || player.computer || player.nameless, "a player has no proper name");
  for (std::string& name : player.shared_with) clean(name, unicode::kLongestName);
  player.handicap.extra_seconds = std::min(player.handicap.extra_seconds, play::kMostExtraSeconds);
  for (int* count : {&player.hints, &player.from_round, &player.left_in_round})
    *count = std::min(*count, kHighestCount);
}

void check(play::Presence& presence) {
  presence.spectators = std::min(presence.spectators, kHighestCount);
  for (auto* names : {&presence.spectator_names, &presence.invited, &presence.declined}) {
    for (std::string& name : *names) clean(name, unicode::kLongestName, "?");
  }
  for (play::SeatClaim& claim : presence.claims) clean(claim.name, unicode::kLongestName, "?");
  for (play::SeatLetIn& let_in : presence.let_in) clean(let_in.by, unicode::kLongestName);
}

void check(play::Say& said) {
  if (said.text) clean(*said.text, play::kLongestChat);
}

void check(play::ChatLine& line) {
  clean(line.name, unicode::kLongestName);
  require_date(line.time);
}

void check(const play::ChatLog& log) {
  require(std::ssize(log.lines) <= play::kChatLinesKept, "there are too many lines of chat");
}

void check(const play::Snapshot& snapshot) {
  const play::RoomView& room = snapshot.room;
  const int seats = seats_of(room.players);
  require(play::read_room_code(room.code) == room.code, "a room has no proper code");
  require_seat(std::max(room.seat.value_or(game::Seat{}), room.best_play.seat), seats);
  require_count(room.best_play.laid, game::kMostTiles);
  require_fit(room.presence, seats);
  for (const game::RoundResult& result : room.match.results) require_fit(result, seats);
  for (const game::Turn& turn : snapshot.log) check(turn, seats);
  if (room.match_id.empty()) return;
  require(play::is_match_id(room.match_id) && seats >= game::kFewestSeats, "a match has no proper id or players");
  require_fit(room.match.round, seats);
}

void check(const play::Preview& preview) {
  require(preview.players.size() <= kCookieSlots, "there are too many players");
  if (!preview.players.empty()) require_seat(preview.host, static_cast<int>(preview.players.size()));
}

void check(play::ListedRoom& room) {
  const int seats = seats_of(room.players);
  const play::TurnOutline last = room.progress.last_turn.value_or(play::TurnOutline{});
  require(play::read_room_code(room.code) == room.code, "a room has no proper code");
  require_seat(std::max({room.seat.value_or(game::Seat{}), room.progress.mover.value_or(game::Seat{}), last.seat}),
               seats);
  require_count(std::max(last.laid, last.drawn), game::kMostTiles);
  require_fit(room.presence, seats);
  clean(room.club_name, play::kLongestClubName);
}

void check(play::ClubRequests& requests) {
  clean(requests.club_name, play::kLongestClubName, "?");
  for (std::string& name : requests.names) clean(name, unicode::kLongestName, "?");
}

void check(play::Notice& notice) {
  notice.room = play::read_room_code(notice.room).value_or("");
  clean(notice.reader, unicode::kLongestName);
  clean(notice.club_name, play::kLongestClubName);
  for (std::string& name : notice.names) clean(name, unicode::kLongestName, "?");
}

void check(const play::Welcome& welcome) {
  require(welcome.secret.empty() || welcome.secret.size() == kSecretBytes, "a welcome has no proper secret");
}

void check(play::Profile& profile) {
  clean(profile.name, unicode::kLongestName);
  std::erase_if(profile.saved_rules, [](const play::TitledRules& rules) { return rules.title.empty(); });
  require(std::ssize(profile.saved_rules) <= play::kMostSavedRules, "there are too many saved rules");
}

void check(const play::SolvedDay& solved) {
  constexpr int kLastDay = 3'000'000;
  require(solved.day >= 0 && solved.day < kLastDay && solved.run <= solved.day + 1, "a run of puzzles is out of range");
}

void check(const play::ScoreSheet& sheet) {
  const auto seats = static_cast<int>(sheet.players.size());
  require(play::is_match_id(sheet.id), "a match has no proper id");
  require(seats >= game::kFewestSeats && seats <= game::kMostSeats, "a match has too few players, or too many");
  for (const std::int64_t time : {sheet.started_at, sheet.ended_at}) require_date(time);
  require(std::ssize(sheet.rounds) <= sheet.rules.rounds, "a match has too many rounds");
  require_seat(sheet.seat, seats);
  for (const game::RoundResult& round : sheet.rounds) require_fit(round, seats);
}

void check(play::SheetFacts& facts) { clean(facts.entered_by, unicode::kLongestName); }

void check(const play::HistoryPage& page) {
  for (const play::ScoreSheet& sheet : page.matches) require(!sheet.rounds.empty(), "a match has ended with no round");
}

void check(const play::ClubTable& table) {
  require_seat(table.seat.value_or(game::Seat{}), seats_of(table.players));
  require(play::read_room_code(table.code) == table.code, "a table has no proper code");
}

void check(play::ClubView& club) {
  clean(club.name, play::kLongestClubName);
  club.token = play::read_code(club.token, play::kClubTokenLength).value_or("");
  club.time_zone = unicode::visible_text(club.time_zone);
  clean(club.schedule.called_off_by, unicode::kLongestName);
  require_date(club.next_game);
  require_date(club.schedule.called_off);
  for (const play::ZoneOffset& offset : club.schedule.offsets) require_date(offset.since);
}

void check(play::ClubNews& news) {
  clean(news.club_name, play::kLongestClubName, "?");
  clean(news.by, unicode::kLongestName);
}

void check(play::DeviceLetIn& let_in) {
  for (std::string* name : {&let_in.member, &let_in.by}) clean(*name, unicode::kLongestName);
}

void check(const referee::RoomRecord& record) {
  const int fewest = record.match == MatchId::none ? 1 : game::kFewestSeats;
  require(record.seats() >= fewest && record.seats() <= game::kMostSeats, "a room has too few seats, or too many");
  require(record.seat_of(record.host) && record.match >= MatchId::none, "a room has no proper host or match");
  require_seat(record.paused_by.value_or(game::Seat{}), record.seats());
}

void check(const game::Event& event, int seats) {
  if (const auto* turn = std::get_if<game::Turn>(&event)) {
    require_seat(turn->seat, seats);
    return require_count(turn->drawn, game::kMostTiles);
  }
  const auto& deal = std::get<game::Deal>(event);
  require_seat(std::max(deal.lead, deal.starter), seats);
  require_fit(deal.turned_up, seats);
}

void check(const play::RoomEvent& event, int seats) {
  if (event.turn) check(event.turn->turn, seats);
  if (event.round_ended) require_fit(*event.round_ended, seats);
  if (event.round_started) require_fit(*event.round_started, seats);
  if (event.presence) require_fit(*event.presence, seats);
}

}  // namespace rummi::protocol

#include "wire/score_sheet.hpp"

#include <google/protobuf/util/time_util.h>

#include <algorithm>

namespace rummi::wire {

game::Standings ScoreSheet::standings() const {
  return game::standings(rounds, static_cast<int>(players.size()), rules);
}

bool ScoreSheet::assisted() const { return std::ranges::any_of(players, &Player::assisted); }

bool is_match_id(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string utc_text(std::int64_t seconds) {
  using google::protobuf::util::TimeUtil;
  return TimeUtil::ToString(TimeUtil::SecondsToTimestamp(seconds));
}

v1::MatchSummary encode(const ScoreSheet& sheet) {
  v1::MatchSummary message;
  message.set_id(sheet.id);
  message.set_started_at(sheet.started_at);
  message.set_ended_at(sheet.ended_at);
  *message.mutable_rules() = encode(sheet.rules);
  for (const Player& player : sheet.players) *message.add_players() = encode(player);
  message.set_seat(index(sheet.seat));
  for (const game::RoundResult& round : sheet.rounds) *message.add_rounds() = encode(round);
  message.set_abandoned(sheet.abandoned);
  message.set_room(sheet.room);
  return message;
}

ScoreSheet decode(const v1::MatchSummary& summary) {
  constexpr std::int64_t kYear9999 = 253'370'764'800;
  const int seats = summary.players_size();
  require(is_match_id(summary.id()), "a match has no proper id");
  require(seats >= game::kFewestSeats && seats <= game::kMostSeats, "a match has too few players, or too many");
  for (const std::int64_t time : {summary.started_at(), summary.ended_at()}) {
    require(time >= 0 && time < kYear9999, "a match has no proper date");
  }
  ScoreSheet sheet{summary.id(), summary.started_at(), summary.ended_at(), decode(summary.rules())};
  require(summary.rounds_size() <= sheet.rules.rounds, "a match has too many rounds");
  for (const v1::Player& player : summary.players()) sheet.players.push_back(decode(player));
  sheet.seat = decode_seat(summary.seat(), seats);
  for (const v1::RoundResult& round : summary.rounds()) sheet.rounds.push_back(decode(round, seats));
  sheet.abandoned = summary.abandoned();
  sheet.room = summary.room();
  return sheet;
}

}  // namespace rummi::wire

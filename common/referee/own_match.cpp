#include "referee/own_match.hpp"

#include <algorithm>

namespace rummi::referee {
namespace {

Chair chair_of(const play::Player& player, PlayerId id) {
  if (player.computer) return {Computer{player.level, player.match_me}};
  const Occupant occupant = player.left ? Occupant(StandIn{StandIn::Because::left, player.left_in_round}) : Person{};
  return {occupant, id, player.name, player.look, player.handicap, {.hints = player.hints, .was_lent = player.lent}};
}

}  // namespace

std::optional<RoomState> state_of(const play::OwnMatch& own) {
  const play::ScoreSheet& summary = own.match.summary;
  SavedRoom saved{{.rules = {summary.rules},
                   .match = read_match_id(summary.id),
                   .hints_allowed = own.hints_allowed,
                   .first_turn = own.first_turn,
                   .solo = true}};
  RoomRecord& record = saved.record;
  for (const play::Player& player : summary.players)
    record.members.push_back(chair_of(player, PlayerId{record.seats() + 1}));
  if (record.seats() < game::kFewestSeats || record.seats() > game::kMostSeats || record.people().empty())
    return std::nullopt;
  record.host = record[record.people().first()].holder;
  for (const play::PastRound& round : own.match.rounds) {
    saved.journal.push_back({round.deal});
    for (const game::Turn& turn : round.turns) saved.journal.push_back({turn});
  }
  return saved.journal.empty() ? std::nullopt : RoomState::replayed(saved);
}

play::OwnMatch after_write(play::OwnMatch own, const Write& write) {
  play::ScoreSheet& summary = own.match.summary;
  std::vector<play::PastRound>& rounds = own.match.rounds;
  if (const auto& sheet = write.sheet) {
    if (summary.id != to_text(sheet->id)) own.match = {{.id = to_text(sheet->id), .started_at = write.time}};
    const bool ended = sheet->outcome != MatchSheet::Outcome::unfinished;
    summary.rules = sheet->rules;
    summary.players.assign(sheet->members.begin(), sheet->members.end());
    summary.seat =
        game::seat_at(std::ranges::find(summary.players, false, &play::Player::computer) - summary.players.begin());
    summary.rounds = sheet->rounds;
    summary.abandoned = sheet->outcome == MatchSheet::Outcome::abandoned;
    summary.room = ended ? "" : own.code;
    summary.ended_at = ended ? write.time : 0;
    summary.origin = play::Origin::device;
    if (ended && summary.abandoned) rounds.resize(summary.rounds.size());
  }
  if (write.record && write.record->match != MatchId::none) {
    own.hints_allowed = write.record->has_hints();
    own.first_turn = write.record->first_turn;
  }
  if (!write.line) return own;
  if (const auto* deal = std::get_if<game::Deal>(&write.line->entry.event)) rounds.push_back({*deal});
  if (const auto* turn = std::get_if<game::Turn>(&write.line->entry.event)) rounds.back().turns.push_back(*turn);
  return own;
}

}  // namespace rummi::referee

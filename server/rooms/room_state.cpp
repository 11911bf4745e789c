#include "rooms/room_state.hpp"

#include <algorithm>

#include "play/state/match_me.hpp"
#include "protocol/journal.hpp"
#include "rooms/seating.hpp"

namespace rummi::rooms {
namespace {

constexpr std::size_t kCommandsRemembered = 64;
constexpr std::size_t kCommandsStored = 16;

}  // namespace

RoomState::RoomState(const SavedRoom& saved) {
  fold_record(decode(saved.room));
  protocol::require(saved.journal.empty() == (record_.match == MatchId::none), "a match has no journal");
  for (const v1::JournalEntry& entry : saved.journal) {
    count(protocol::replay(match_, entry));
    remember(CommandKey{entry.command()});
  }
  for (const CommandKey command : record_.commands) remember(command);
}

play::Phase RoomState::phase() const {
  if (record_.match == MatchId::none) return play::Phase::lobby;
  if (match_.in_play()) return play::Phase::playing;
  return match_.over() ? play::Phase::finished : play::Phase::between_rounds;
}

bool RoomState::computer_moves() const {
  return phase() == play::Phase::playing && record_.members[index(match_.round.mover)].played_by_computer();
}

game::Level RoomState::level_of(game::Seat seat) const {
  const Member& member = record_.members[index(seat)];
  if (!member.match_me) return member.level;
  return play::present_level({record_.members.begin(), record_.members.end()}, seat, match_.results, record_.rules);
}

RoomRecord RoomState::lobby() const {
  RoomRecord record = record_;
  for (int seat = 0; seat < record.seats(); ++seat) record.members[seat].level = level_of(game::seat_at(seat));
  return back_in_lobby(std::move(record));
}

std::optional<Duration> RoomState::time_for_turn() const {
  if (phase() != play::Phase::playing || record_.rules.turn_seconds == 0) return std::nullopt;
  const bool saved = record_.clock && record_.clock->turn == match_.turn;
  const int extra = record_.members[index(match_.round.mover)].handicap.extra_seconds;
  return saved ? record_.clock->left : std::chrono::seconds(record_.rules.turn_seconds + extra);
}

play::SeatSet RoomState::idle() const {
  play::SeatSet seats;
  for (int seat = 0; seat < record_.seats() && match_under_way(); ++seat) {
    if (time_outs_in_a_row_[seat] >= 2 && !record_.members[seat].played_by_computer()) seats.add(game::seat_at(seat));
  }
  return seats;
}

bool RoomState::has_done(CommandKey command) const { return std::ranges::find(done_, command) != done_.end(); }

void RoomState::remember(CommandKey command) {
  if (command == CommandKey::none) return;
  if (done_.size() == kCommandsRemembered) done_.erase(done_.begin());
  done_.push_back(command);
}

Write RoomState::write_for(const Change& change) const {
  Write write{.phase = phase()};
  if (change.event) {
    const MatchId match = change.record ? change.record->match : record_.match;
    write.line = {match, match == record_.match ? journal_length_ : 0, protocol::encode_entry(*change.event)};
    write.line->entry.set_command(static_cast<std::uint64_t>(change.command));
    const auto* turn = std::get_if<game::Turn>(&*change.event);
    if (turn != nullptr && !change.record && !game::ends_round(match_, *turn)) return write;
  }
  RoomState next = *this;
  next.fold(change);
  write.phase = next.phase();
  const bool round_ended = change.event && !next.match_.in_play();
  if (!change.record && !round_ended) return write;

  write.record = next.record_;
  if (match_under_way() && next.record_.match != record_.match) {
    write.sheet = sheet(MatchSheet::Outcome::abandoned);
  } else if (next.match_under_way()) {
    const bool deserted = next.record_.people().empty();
    write.sheet = next.sheet(deserted ? MatchSheet::Outcome::abandoned : MatchSheet::Outcome::unfinished);
  } else if (round_ended) {
    write.sheet = next.sheet(MatchSheet::Outcome::finished);
  }
  return write;
}

void RoomState::fold(const Change& change) {
  if (change.record) {
    fold_record(*change.record);
    std::vector<CommandKey>& stored = record_.commands;
    if (change.command != CommandKey::none) stored.push_back(change.command);
    if (stored.size() > kCommandsStored) stored.erase(stored.begin());
  }
  if (change.event) {
    game::fold(match_, *change.event);
    count(*change.event);
  }
  remember(change.command);
}

void RoomState::fold_record(RoomRecord record) {
  if (record.match != record_.match) {
    // No number is used twice in a room, so a move that was meant for the last match is stale in the next.
    if (record_.match != MatchId::none) record.first_turn = next(match_.turn);
    match_ = {record.rules, record.seats(), record.first_turn};
    journal_length_ = 0;
    time_outs_in_a_row_ = {};
    best_turns_ = {};
    best_play_ = {};
  }
  for (int seat = 0; seat < std::min(record.seats(), record_.seats()); ++seat) {
    if (record.members[seat].id != record_.members[seat].id) time_outs_in_a_row_[seat] = 0;
  }
  record_ = std::move(record);
}

void RoomState::count(const game::Event& event) {
  ++journal_length_;
  const int before = std::exchange(tiles_on_table_, 0);
  for (const game::TableSet& set : match_.round.table) tiles_on_table_ += static_cast<int>(set.tiles.size());
  if (const auto* deal = std::get_if<game::Deal>(&event)) {
    deal_ = {deal->order, deal->salt};
    round_log_.clear();
    return;
  }
  const auto& turn = std::get<game::Turn>(event);
  const int seat = index(turn.seat);
  time_outs_in_a_row_[seat] = turn.ending == game::Ending::time_out ? time_outs_in_a_row_[seat] + 1 : 0;
  best_turns_[seat] = std::max(best_turns_[seat], tiles_on_table_ - before);
  best_play_.consider(turn, tiles_on_table_ - before, match_.round.number);
  v1::Snapshot fragment;
  *fragment.add_log() = protocol::encode(game::TurnView{turn});
  fragment.AppendToString(&round_log_);
}

MatchSheet RoomState::sheet(MatchSheet::Outcome outcome) const {
  MatchSheet sheet{record_.match, record_.rules, record_.members, match_.results, outcome, best_turns_, record_.club};
  for (Member& member : sheet.members)
    member.handicap.extra_seconds = std::max(member.handicap.extra_seconds, member.earlier_extra_seconds);
  return sheet;
}

}  // namespace rummi::rooms

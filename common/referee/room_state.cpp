#include "referee/room_state.hpp"

#include <algorithm>
#include <span>

#include "play/state/match_me.hpp"
#include "referee/due_notices.hpp"
#include "referee/play_over_days.hpp"
#include "referee/seating.hpp"

namespace rummi::referee {
namespace {

constexpr std::size_t kCommandsRemembered = 64;
constexpr std::size_t kCommandsStored = 16;

}  // namespace

std::optional<RoomState> RoomState::replayed(const SavedRoom& saved) {
  if (saved.journal.empty() != (saved.record.match == MatchId::none)) return std::nullopt;
  RoomState state;
  state.fold_record(saved.record);
  state.roll_ = saved.roll;
  for (const SpokenLine& spoken : saved.chat) state.chat_.add(spoken);
  for (const JournalEntry& entry : saved.journal) {
    if (!game::may_follow(state.match_, entry.event)) return std::nullopt;
    state.fold_event(entry.event);
    state.remember(entry.command);
  }
  for (const SpokenLine& spoken : std::span(saved.chat).last(std::min(saved.chat.size(), kCommandsStored)))
    state.remember(spoken.command);
  for (const CommandKey command : saved.record.commands) state.remember(command);
  state.progress_is_stored_ = saved.progress.shown == state.progress();
  state.checked_ = state.progress_is_stored_ && saved.progress.checked;
  state.day_clock_ = saved.progress.clock;
  return state;
}

const ClubRoll& RoomState::club() const {
  static const ClubRoll kNobody;
  return roll_ != nullptr && record_.club != ClubId::none ? *roll_ : kNobody;
}

void RoomState::follow_club(std::shared_ptr<const ClubRoll> roll) {
  if (roll_ == nullptr || roll->members.empty() || roll->revision >= roll_->revision) roll_ = std::move(roll);
}

MemberId RoomState::member_of(PlayerId player) const {
  const ClubRoll::Member* member = club().held_by(player);
  return member != nullptr ? member->id : MemberId::none;
}

play::Phase RoomState::phase() const {
  if (record_.match == MatchId::none) return play::Phase::lobby;
  if (match_.in_play()) return play::Phase::playing;
  return match_.over() ? play::Phase::finished : play::Phase::between_rounds;
}

bool RoomState::computer_moves() const {
  return phase() == play::Phase::playing && !record_[match_.round.mover].played_by_person();
}

bool RoomState::needs_check() const {
  return phase() == play::Phase::playing && record_.rules.forced_draws == game::ForcedDraws::automatic && !checked_;
}

play::Progress RoomState::progress() const {
  if (phase() == play::Phase::lobby) return {};
  return {match_.round.number, match_.turn, match_.in_play() ? std::optional(match_.round.mover) : std::nullopt,
          last_turn_,          idle(),      phase() == play::Phase::finished};
}

game::Level RoomState::level_of(game::Seat seat) const {
  return play::present_level(record_.players(), seat, match_.results, record_.rules);
}

RoomRecord RoomState::lobby() const {
  RoomRecord record = record_;
  for (const game::Seat seat : game::all_seats(record.seats())) {
    if (auto* computer = std::get_if<Computer>(&record[seat].occupant)) computer->level = level_of(seat);
  }
  return back_in_lobby(std::move(record));
}

bool RoomState::has_missed_two(game::Seat seat, game::TurnNumber since) const {
  return missed_[index(seat)].before >= std::max(since, record_[seat].history.held_since);
}

play::SeatSet RoomState::idle() const {
  play::SeatSet seats;
  for (const game::Seat seat : game::all_seats(record_.seats())) {
    if (match_under_way() && record_[seat].played_by_person() && has_missed_two(seat)) seats.add(seat);
  }
  return seats;
}

std::vector<PlayerId> RoomState::players_concerned() const {
  std::vector<PlayerId> players;
  for (const Chair& chair : record_.members) {
    players.push_back(chair.holder);
    if (const ClubRoll::Member* member = club().find(chair.member))
      players.insert(players.end(), member->players.begin(), member->players.end());
    for (const FormerHolder& each : chair.former) players.push_back(each.player);
  }
  return players;
}

bool RoomState::has_done(CommandKey command) const { return std::ranges::find(done_, command) != done_.end(); }

void RoomState::remember(CommandKey command) {
  if (command == CommandKey::none) return;
  if (done_.size() == kCommandsRemembered) done_.erase(done_.begin());
  done_.push_back(command);
}

bool RoomState::is_plain_turn(const Change& change) const {
  const auto* turn = change.event ? std::get_if<game::Turn>(&*change.event) : nullptr;
  return turn != nullptr && !change.record && !over_days() && !game::ends_round(match_, *turn);
}

Write RoomState::write_for(const Change& change) const {
  Write write{.time = change.time, .phase = phase(), .said = change.said, .unsaid = change.unsaid};
  if (change.event) {
    const MatchId match = change.record ? change.record->match : record_.match;
    write.line = {match, match == record_.match ? journal_length_ : 0, {*change.event, change.command}};
  }
  if (is_plain_turn(change) || change.said) {
    write.notices = notices_of(*this, change);
    return write;
  }
  RoomState next = *this;
  next.fold(change);
  write.phase = next.phase();
  write.notices = notices_between(*this, next, change.time);
  write.progress = {next.progress(), next.day_clock_, next.checked_};
  write.wake_at = play_over_days::wake_time(next, change.time);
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
  remember(change.command);
  chat_.remove(change.unsaid);
  if (change.said) return chat_.add(*change.said);

  const DayTurn before = play_over_days::present_turn(*this);
  progress_is_stored_ = !is_plain_turn(change);
  if (change.record) {
    fold_record(*change.record);
    std::vector<CommandKey>& stored = record_.commands;
    if (change.command != CommandKey::none) stored.push_back(change.command);
    if (stored.size() > kCommandsStored) stored.erase(stored.begin());
  }
  if (change.event) fold_event(*change.event);
  checked_ = checked_ || change.checked;
  if (change.postponed_to) day_clock_.due_at = *change.postponed_to;
  day_clock_ = day_clock_.after(before, play_over_days::present_turn(*this), change.time);
}

void RoomState::fold_record(RoomRecord record) {
  if (record.match != record_.match) {
    // No number is used twice in a room, so a move that was meant for the last match is stale in the next.
    if (record_.match != MatchId::none) record.first_turn = next(match_.turn);
    match_ = {record.rules, record.seats(), record.first_turn};
    journal_length_ = 0;
    missed_ = {};
    best_turns_ = {};
    best_play_ = {};
  }
  match_.rules.turn_days = record.rules.turn_days;
  record_ = std::move(record);
}

void RoomState::fold_event(const game::Event& event) {
  const game::TurnNumber number = match_.turn;
  if (const auto* played = std::get_if<game::Turn>(&event))
    best_play_.consider(match_.round.table, *played, match_.round.number);
  game::fold(match_, event);
  ++journal_length_;
  checked_ = false;
  last_turn_.reset();
  const int before = std::exchange(tiles_on_table_, 0);
  for (const game::TableSet& set : match_.round.table) tiles_on_table_ += static_cast<int>(set.tiles.size());
  if (const auto* deal = std::get_if<game::Deal>(&event)) {
    deal_ = {deal->order, deal->salt};
    round_log_ = {};
    return;
  }
  const auto& turn = std::get<game::Turn>(event);
  const int seat = index(turn.seat);
  if (!turn.automatic)
    missed_[seat] = turn.ending == game::Ending::time_out ? MissedTurns{number, missed_[seat].last} : MissedTurns{};
  best_turns_[seat] = std::max(best_turns_[seat], tiles_on_table_ - before);
  round_log_.add(turn);
  last_turn_ = {turn.seat, turn.ending, tiles_on_table_ - before, turn.drawn, turn.automatic};
}

MatchSheet RoomState::sheet(MatchSheet::Outcome outcome) const {
  MatchSheet sheet{record_.match, record_.rules, {}, match_.results, outcome, best_turns_, record_.club};
  for (const Chair& chair : record_.members) sheet.members.push_back(participant_in(chair));
  return sheet;
}

}  // namespace rummi::referee

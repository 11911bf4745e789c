#include "referee/referee.hpp"

#include <algorithm>

#include "referee/due_changes.hpp"
#include "referee/live_play.hpp"
#include "solver/solve.hpp"

namespace rummi::referee {

bots::Plan ComputerTask::think() const {
  if (checks && solver::has_no_play(game::position_of(rules, seen.round, seen.round.mover)))
    return {.move = {.automatic = true}};
  return level ? bots::plan_turn(rules, seen, *level) : bots::Plan{};
}

Duration ComputerTask::pace(const bots::Plan& plan, Duration usual, Duration thought_for) const {
  if (!watched || plan.move.automatic) return {};
  constexpr Duration kLongestShow = std::chrono::seconds(30);
  const Duration allowed = time_left > Duration{} ? std::max(time_left - thought_for, Duration{}) / 2 : kLongestShow;
  return std::min<Duration>(usual, std::min(allowed, kLongestShow) / (std::ssize(plan.drafts) + 1));
}

Referee::Referee(std::string code, RoomState state, const Setup& setup, Messenger& messenger, const Moment& now)
    : code_(std::move(code)),
      state_(std::move(state)),
      setup_(setup),
      audience_(messenger),
      time_(state_, now),
      announcer_(code_, state_, time_, audience_, setup) {}

std::optional<Change> Referee::due_by(Instant instant, const std::optional<game::Move>& computers_move,
                                      const Moment& moment) const {
  return due_change(situation(moment), instant, draft_, computers_move);
}

void Referee::carry_out(const Decision& decision, const Moment& moment) {
  if (const auto* shown = std::get_if<ShowDraft>(&decision)) announcer_.tell_draft(draft_ = shown->draft);
  if (const auto* entering = std::get_if<Admit>(&decision)) admit(entering->visitor, moment);
  if (const auto* leaving = std::get_if<DropSpectator>(&decision)) audience_.remove(leaving->connection);
  if (const auto* ready = std::get_if<MarkReady>(&decision)) time_.mark_ready(ready->seat);
  if (const auto* impatient = std::get_if<StopWaiting>(&decision)) time_.stop_waiting(impatient->seat);
  if (const auto* said = std::get_if<Relay>(&decision)) {
    audience_.tell_all({.chat = said->line});
    state_.remember(said->command);
  }
  if (const auto* request = std::get_if<SeatRequest>(&decision)) audience_.requests().note(*request);
  if (const auto* withdrawal = std::get_if<WithdrawClaim>(&decision)) audience_.requests().withdraw(withdrawal->player);
}

void Referee::take_in(const Change& change, const Request* cause, const Moment& moment) {
  const bool computer_moved = state_.computer_moves();
  if (const auto* erased = cause != nullptr ? std::get_if<EraseName>(cause) : nullptr) forget(*erased, change);
  state_.fold(change);
  if (const Visitor* leaver = cause != nullptr ? sender_of<request::LeaveRoom>(*cause) : nullptr)
    audience_.remove(leaver->connection);
  if (change.record) audience_.reseat(state_);
  if (change.event || state_.computer_moves() != computer_moved || state_.phase() != play::Phase::playing) draft_ = {};
  update_time(moment);
  if (change.said) audience_.tell_all({.chat = change.said->line});
  if (change.postponed_to) announcer_.tell_presence(moment.instant, true);
  if (change.record && !change.quiet) {
    announcer_.tell_snapshots(draft_, moment.instant);
    if (const Visitor* joiner = cause != nullptr ? sender_of<request::JoinRoom>(*cause) : nullptr)
      admit(*joiner, moment);
  } else if (change.event) {
    announcer_.tell_event(*change.event, moment.instant);
  }
}

std::optional<Instant> Referee::settle(const Moment& moment) {
  update_time(moment);
  announcer_.tell_presence(moment.instant);
  return time_.next_deadline(state_);
}

std::optional<play::Player> Referee::host_present() const {
  const game::Seat host = time_.acting_host(state_);
  return audience_.connected().has(host) ? std::optional(state_.record()[host].shown()) : std::nullopt;
}

void Referee::describe(play::ListedRoom& listed, PlayerId player, Instant now) const {
  const RoomRecord& record = state_.record();
  listed.players = record.players();
  listed.seat = state_.club().members_seat(record, player);
  listed.progress = state_.progress();
  listed.presence = presence();
  listed.presence.spectator_names.clear();
  listed.presence.let_in.clear();
  listed.turn_days = record.rules.turn_days;
  listed.clock_ms = time_.time_left(now);
}

ComputerTask Referee::computer_task(Instant now) const {
  const game::Seat mover = state_.match().round.mover;
  const bool only_draws =
      !state_.computer_moves() || (!state_.over_days() && live_play::computer_only_draws(state_, time_.roll()));
  return {state_.match().rules,
          game::view_of(state_.match(), mover),
          only_draws ? std::nullopt : std::optional(state_.level_of(mover)),
          time_.time_left(now),
          state_.needs_check(),
          state_.computer_moves() && !audience_.viewers().empty()};
}

bool Referee::knows(const EraseName& erased) const {
  return std::ranges::any_of(audience_.viewers(),
                             [&](const Viewer& viewer) { return is_erased(erased, viewer.player); });
}

bool Referee::is_erased(const EraseName& erased, PlayerId player) const {
  return erased.names(player, state_.member_of(player));
}

void Referee::forget(const EraseName& erased, const Change& change) {
  audience_.dismiss_erased([&](PlayerId player) { return is_erased(erased, player); });
  std::vector<std::string> names;
  for (const SpokenLine& spoken : state_.chat().lines()) {
    if (std::ranges::count(change.unsaid, spoken.line.number) > 0 && std::ranges::count(names, spoken.line.name) == 0)
      names.push_back(spoken.line.name);
  }
  for (const std::string& name : names) audience_.tell_all({.forget_speaker = name});
}

void Referee::update_time(const Moment& moment) {
  audience_.requests().review(state_, audience_.connected());
  time_.update(state_, audience_.connected(), moment);
}

void Referee::admit(const Visitor& visitor, const Moment& moment) {
  const Viewer* viewer = audience_.admit({visitor, state_.record().seat_of(visitor.player)});
  if (viewer == nullptr) return;
  update_time(moment);
  announcer_.greet(*viewer, draft_, moment.instant);
}

}  // namespace rummi::referee

#include "rooms/room.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/protocol.hpp"
#include "rooms/due_changes.hpp"

namespace rummi::rooms {
namespace {

constexpr Duration kRetryWrite = std::chrono::seconds(2);

}  // namespace

Room::Room(std::string code, RoomState state, const Services& services, std::function<void()> on_idle)
    : code_(std::move(code)),
      state_(std::move(state)),
      services_(services),
      on_idle_(std::move(on_idle)),
      audience_(services.outbox),
      time_(state_, services.clock.now()),
      announcer_(code_, state_, time_, audience_, services.clock),
      computer_(
          services, [this](const game::TableChange& draft) { show_draft(draft); }, [this] { advance(); }),
      alarm_(services.clock, [this] { advance(); }),
      retry_(services.clock, [this] { commit(); }) {}

void Room::submit(Request request) {
  if (const auto* join = request.of_player(v1::Command::kJoinRoom)) audience_.expect(join->from.connection);
  take(std::move(request));
  advance();
}

void Room::disconnect(ConnectionId connection) {
  audience_.remove(connection);
  tell_club();
  advance();
}

void Room::take(Request request) {
  const PlayerCommand* sent = request.of_player();
  const bool repeats_write = writing_ && sent != nullptr && writing_->change.command == sent->key;
  const auto most_waiting = static_cast<std::uint32_t>(services_.limits.waiting_commands);
  if (writing_ && needs_no_write(state_, request)) {
    execute(std::move(request));
  } else if (writing_ && writing_->failing && !repeats_write) {
    answer(request, protocol::error(v1::ERROR_STORAGE_FAILING));
  } else if (waiting_.size() >= most_waiting) {
    answer(request, protocol::error(v1::ERROR_TOO_MANY_MESSAGES, most_waiting));
  } else {
    waiting_.push_back(std::move(request));
  }
}

void Room::advance() {
  for (settle(); !writing_; settle()) {
    // A command that arrived in time counts, however long it has waited for the disk.
    const Instant instant = waiting_.empty() ? services_.clock.now() : waiting_.front().arrived;
    if (auto change = due_change(situation(), instant, draft_, computer_.move())) {
      store(std::move(*change), std::nullopt);
      continue;
    }
    answer_held();
    if (waiting_.empty()) break;
    Request request = std::move(waiting_.front());
    waiting_.pop_front();
    execute(std::move(request));
  }
  if (idle()) on_idle_();
}

void Room::update_time() {
  audience_.review_claims(state_.record(), state_.match_under_way());
  time_.update(state_, audience_.connected(), writing_ && writing_->failing, services_.clock.now());
}

void Room::settle() {
  update_time();
  if (const auto next = time_.next_deadline(); std::exchange(alarm_at_, next) != next)
    next ? alarm_.start_at(*next) : alarm_.stop();
  if (state_.computer_moves() && time_.pause() == play::Pause::none) {
    const game::Seat mover = state_.match().round.mover;
    const game::Level level = state_.level_of(mover);
    computer_.begin(state_.match(), time_.is_briefly_away(mover) ? std::nullopt : std::optional(level),
                    time_.time_left(services_.clock.now()));
  } else {
    computer_.cancel();
  }
  announcer_.tell_presence();
}

void Room::execute(Request request) {
  Decision decision = decide(situation(), request);
  if (const auto* refusal = std::get_if<v1::Error>(&decision)) return answer(request, *refusal);
  if (auto* change = std::get_if<Change>(&decision)) {
    if (const PlayerCommand* sent = request.of_player()) change->command = sent->key;
    return store(std::move(*change), std::move(request));
  }
  carry_out(decision);
  if (!writing_) {
    held_ = std::move(request);
    return;
  }
  settle();
  answer(request, {});
}

void Room::carry_out(const Decision& decision) {
  if (const auto* shown = std::get_if<ShowDraft>(&decision)) show_draft(shown->draft);
  if (const auto* entering = std::get_if<Admit>(&decision)) admit(entering->visitor);
  if (const auto* leaving = std::get_if<DropSpectator>(&decision)) audience_.remove(leaving->connection);
  if (const auto* ready = std::get_if<MarkReady>(&decision)) time_.mark_ready(ready->seat);
  if (const auto* impatient = std::get_if<StopWaiting>(&decision)) time_.stop_waiting(impatient->seat);
  if (const auto* said = std::get_if<Say>(&decision)) {
    announcer_.tell_chat(said->line);
    state_.remember(said->command);
    if (said->line.said().phrase() == v1::PHRASE_NUDGE) audience_.note_nudge(said->speaker, state_.match().turn);
  }
  if (const auto* claim = std::get_if<Claim>(&decision)) audience_.note(*claim);
  if (const auto* withdrawal = std::get_if<WithdrawClaim>(&decision)) audience_.withdraw_claim(withdrawal->player);
}

void Room::admit(const Visitor& visitor) {
  const Viewer* viewer = audience_.admit({visitor, state_.record().seat_of(visitor.player)});
  if (viewer == nullptr) return;
  update_time();
  announcer_.tell_snapshot(*viewer, draft_);
  tell_club();
}

void Room::show_draft(const game::TableChange& draft) {
  draft_ = draft;
  announcer_.tell_draft(draft_);
}

void Room::answer(const Request& request, const v1::Error& error) {
  if (const auto* join = request.of_player(v1::Command::kJoinRoom)) audience_.forget(join->from.connection);
  request.answer(error);
}

void Room::answer_held() {
  if (const auto request = std::exchange(held_, std::nullopt)) answer(*request, {});
}

void Room::store(Change change, std::optional<Request> cause) {
  Write write = state_.write_for(change);
  write.code = code_;
  write.time = services_.clock.unix_seconds();
  writing_ = {std::move(change), std::move(cause), std::move(write)};
  commit();
}

void Room::commit() {
  if (writing_) services_.store.commit(writing_->write, lifetime_.guard([this](bool success) { committed(success); }));
}

void Room::committed(bool success) {
  if (!writing_) return;
  if (success) {
    Writing done = std::move(*writing_);
    writing_.reset();
    take_in(done.change, done.cause);
    if (done.cause) held_ = std::move(done.cause);
  } else {
    // The write may have reached the disk all the same, so it is never given up for another.
    if (!std::exchange(writing_->failing, true)) spdlog::warn("room {}: paused until it can be saved", code_);
    retry_.start(kRetryWrite);
    answer_held();
    // The others are refused now. Kept, one might be carried out after its repeat had been refused.
    for (Request& request : std::exchange(waiting_, {})) take(std::move(request));
  }
  advance();
}

void Room::take_in(const Change& change, const std::optional<Request>& cause) {
  const MatchId match_before = state_.record().match;
  const bool computer_moved = state_.computer_moves();
  state_.fold(change);
  const RoomRecord& record = state_.record();
  if (const auto* leave = cause ? cause->of_player(v1::Command::kLeaveRoom) : nullptr)
    audience_.remove(leave->from.connection);
  if (change.record) audience_.reseat(record);
  if (record.match != match_before)
    spdlog::info("room {}: {}", code_, state_.match_under_way() ? "match " + to_text(record.match) : "in the lobby");

  if (change.event || record.match != match_before) computer_.cancel();
  if (change.event || state_.computer_moves() != computer_moved || state_.phase() != play::Phase::playing) draft_ = {};
  if (const auto* turn = change.event ? std::get_if<game::Turn>(&*change.event) : nullptr) time_.count_turn(*turn);
  update_time();

  if (change.record) {
    announcer_.tell_snapshots(draft_);
    if (const auto* join = cause ? cause->of_player(v1::Command::kJoinRoom) : nullptr) admit(join->from);
  } else if (change.event) {
    announcer_.tell_event(*change.event);
  }
  if (change.record || state_.phase() != play::Phase::playing) tell_club();
}

void Room::tell_club() const {
  if (state_.record().club != ClubId::none) services_.club_table_changed(state_.record().club);
}

Situation Room::situation() const {
  return {state_, time_, audience_, services_.limits, services_.random, services_.clock, writing_.has_value()};
}

}  // namespace rummi::rooms

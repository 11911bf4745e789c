#include "rooms/room.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "wire/protocol.hpp"

namespace rummi::rooms {
namespace {

using wire::Pause;
using wire::Phase;

constexpr Duration kRetryWrite = std::chrono::seconds(2);

}  // namespace

Room::Room(std::string code, RoomState state, const Services& services, Owner& owner)
    : code_(std::move(code)),
      state_(std::move(state)),
      services_(services),
      owner_(owner),
      audience_(services.outbox),
      countdown_(services.clock, [this] { pump(); }),
      computer_(
          services, [this](const game::TableChange& draft) { show_draft(draft); }, [this] { pump(); }),
      retry_(services.clock, [this] { commit(); }) {
  reset_clock();
  settle();
}

void Room::submit(Request request) {
  if (request.command.has_join_room()) audience_.expect(request.from.connection);
  take(std::move(request));
  pump();
}

void Room::take(Request request) {
  const bool repeats_write = writing_ && writing_->change.command == request.key;
  if (writing_ && needs_no_write(request)) {
    execute(std::move(request));
  } else if (pause() == Pause::storage && !repeats_write) {
    answer(request, wire::error(v1::ERROR_STORAGE_FAILING));
  } else if (waiting_.size() >= services_.limits.waiting_commands) {
    answer(request, wire::error(v1::ERROR_TOO_MANY_MESSAGES, services_.limits.messages_per_second));
  } else {
    waiting_.push_back(std::move(request));
  }
}

void Room::disconnect(ConnectionId connection) {
  const Viewer* viewer = audience_.find(connection);
  const bool had_seat = viewer != nullptr && viewer->seat;
  audience_.remove(connection);
  if (had_seat && state_.match_under_way()) attendance_.wait_if_alone(state_.record(), audience_.connected());
  pump();
}

void Room::pump() {
  for (settle(); !writing_; settle()) {
    // A command that arrived in time counts, however long it has waited for the disk.
    if (auto change = due_change(waiting_.empty() ? services_.clock.now() : waiting_.front().arrived)) {
      store(std::move(*change), std::nullopt);
    } else if (waiting_.empty()) {
      break;
    } else {
      Request request = std::move(waiting_.front());
      waiting_.pop_front();
      execute(std::move(request));
    }
  }
  if (idle()) owner_.fell_idle(code_);
}

void Room::settle() {
  follow_clock();
  if (computer_moves() && pause() == Pause::none) {
    computer_.begin(state_.match(), state_.record().members[index(state_.match().round.mover)].level,
                    countdown_.left());
  } else {
    computer_.cancel();
  }
  tell_presence();
}

void Room::execute(Request request) {
  Outcome outcome;
  try {
    outcome = decide(request);
  } catch (const wire::Malformed&) {
    outcome = wire::error(request.command.has_set_rules() ? v1::ERROR_BAD_RULES : v1::ERROR_MALFORMED);
  }
  if (auto* change = std::get_if<Change>(&outcome)) {
    change->command = request.key;
    store(std::move(*change), std::move(request));
  } else {
    answer(request, std::get<v1::Error>(outcome));
  }
}

void Room::answer(const Request& request, const v1::Error& error) {
  if (request.command.has_join_room()) audience_.forget(request.from.connection);
  owner_.answer(request, error);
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
    const Writing done = std::move(*writing_);
    writing_.reset();
    take_in(done.change, done.cause);
    if (done.cause) answer(*done.cause, {});
  } else {
    // The write may have reached the disk all the same, so it is never given up for another.
    if (!std::exchange(writing_->failing, true)) spdlog::warn("room {}: paused until it can be saved", code_);
    retry_.start(kRetryWrite);
    // The others are refused now. Kept, one might be carried out after its repeat had been refused.
    for (Request& request : std::exchange(waiting_, {})) take(std::move(request));
  }
  pump();
}

void Room::take_in(const Change& change, const std::optional<Request>& cause) {
  const MatchId match_before = state_.record().match;
  const bool computer_moved = computer_moves();
  state_.fold(change);
  const RoomRecord& record = state_.record();
  if (cause && cause->command.has_leave_room()) audience_.remove(cause->from.connection);
  if (change.record) audience_.reseat(record);

  if (record.match != match_before) {
    attendance_ = {};
    if (state_.match_under_way()) attendance_.wait_if_alone(record, audience_.connected());
    spdlog::info("room {}: {}", code_, state_.match_under_way() ? "match " + to_text(record.match) : "in the lobby");
  }
  if (change.event || record.match != match_before) {
    attendance_.ask_again();
    computer_.cancel();
    reset_clock();
  }
  if (change.event || computer_moves() != computer_moved || state_.phase() != Phase::playing) draft_ = {};
  if (!change.event && computer_moves() != computer_moved) give_time_to_take_over();
  follow_clock();

  if (change.record) {
    told_presence_ = presence();
    for (const Viewer& viewer : audience_.viewers()) tell_snapshot(viewer);
    if (cause && cause->command.has_join_room()) admit(cause->from);
  } else if (change.event) {
    tell_event(*change.event);
  }
}

}  // namespace rummi::rooms

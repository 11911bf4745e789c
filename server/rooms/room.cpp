#include "rooms/room.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/codec.hpp"

namespace rummi::rooms {
namespace {

constexpr Duration kRetryWrite = std::chrono::seconds(2);

const Visitor* joiner_in(const Submission& submission) {
  return referee::sender_of<play::request::JoinRoom>(submission.request);
}

CommandKey key_of(const Submission& submission) {
  const auto* sent = std::get_if<referee::PlayerCommand>(&submission.request);
  return sent != nullptr ? sent->key : CommandKey::none;
}

}  // namespace

Room::Room(std::string code, referee::RoomState state, const Shared& shared, std::function<void()> on_idle)
    : shared_(shared),
      services_(shared.services),
      on_idle_(std::move(on_idle)),
      referee_(std::move(code), std::move(state), shared.setup, *this, moment()),
      computer_(
          services_,
          [this](const game::TableChange& draft) { referee_.carry_out(referee::ShowDraft{draft}, moment()); },
          [this] { advance(); }),
      alarm_(services_.clock, [this] { advance(); }),
      retry_(services_.clock, [this] { commit(); }) {}

void Room::submit(Submission submission) {
  if (const Visitor* joiner = joiner_in(submission)) referee_.expect(joiner->connection);
  take(std::move(submission));
  advance();
}

void Room::disconnect(ConnectionId connection) {
  referee_.disconnect(connection);
  std::erase_if(waiting_, [&](const Submission& each) {
    const Visitor* asker = referee::sender_of<play::request::ClaimSeat>(each.request);
    return asker != nullptr && asker->connection == connection;
  });
  tell_club();
  advance();
}

void Room::follow_club(ClubId club, const std::shared_ptr<const referee::ClubRoll>& roll) {
  if (referee_.state().record().club != club) return;
  referee_.follow_club(roll);
  advance();
}

void Room::tell(std::span<const ConnectionId> connections, const play::ServerMessage& message) {
  const std::string frame = protocol::encode(message).SerializeAsString();
  for (const ConnectionId connection : connections) services_.outbox.send(connection, frame);
}

referee::Moment Room::moment() const {
  referee::Moment now{.instant = services_.clock.now(),
                      .unix_seconds = services_.clock.unix_seconds(),
                      .running_since = shared_.uptime.running_since()};
  if (writing_) now.storage = writing_->failing ? referee::Moment::Storage::failing : referee::Moment::Storage::writing;
  return now;
}

void Room::take(Submission submission) {
  const bool repeats_write =
      writing_ && key_of(submission) != CommandKey::none && writing_->change.command == key_of(submission);
  const std::size_t most_waiting = services_.limits.waiting_commands;
  if (writing_ && needs_no_write(referee_.state(), submission.request, moment().storage)) {
    execute(std::move(submission));
  } else if (writing_ && writing_->failing && !repeats_write) {
    answer(submission, ErrorCode::storage_failing);
  } else if (waiting_.size() >= most_waiting) {
    answer(submission, {ErrorCode::too_many_messages, static_cast<int>(most_waiting)});
  } else {
    waiting_.push_back(std::move(submission));
  }
}

void Room::advance() {
  for (settle(); !writing_; settle()) {
    // A command that arrived in time counts, however long it has waited for the disk.
    const Instant instant = waiting_.empty() ? services_.clock.now() : waiting_.front().arrived;
    if (auto change = referee_.due_by(instant, computer_.move(), moment())) {
      store(std::move(*change), std::nullopt);
      continue;
    }
    answer_held();
    if (waiting_.empty()) break;
    Submission submission = std::move(waiting_.front());
    waiting_.pop_front();
    execute(std::move(submission));
  }
  review_outline();
  if (idle()) on_idle_();
}

void Room::settle() {
  std::optional<Instant> next = referee_.settle(moment());
  // What is overdue waits for the write. An alarm for it would ring again and again, and keep the write's answer out.
  if (writing_ && next <= services_.clock.now()) next.reset();
  if (std::exchange(alarm_at_, next) != next) next ? alarm_.start_at(*next) : alarm_.stop();
  referee_.waits_for_computer() ? computer_.begin(referee_) : computer_.cancel();
}

void Room::execute(Submission submission) {
  referee::Decision decision = referee_.decide(submission.request, moment());
  if (const auto* refusal = std::get_if<Error>(&decision)) return answer(submission, *refusal);
  if (auto* change = std::get_if<referee::Change>(&decision)) {
    change->command = key_of(submission);
    return store(std::move(*change), std::move(submission));
  }
  referee_.carry_out(decision, moment());
  if (std::holds_alternative<referee::Admit>(decision)) tell_club();
  if (!writing_) {
    held_ = std::move(submission);
    return;
  }
  settle();
  answer(submission, {});
}

void Room::answer(const Submission& submission, const Error& error) {
  if (const Visitor* joiner = joiner_in(submission)) referee_.stop_expecting(joiner->connection);
  submission.answer(error);
}

void Room::answer_held() {
  if (const auto submission = std::exchange(held_, std::nullopt)) answer(*submission, {});
}

void Room::store(referee::Change change, std::optional<Submission> cause) {
  change.time = services_.clock.unix_seconds();
  referee::Write write = referee_.state().write_for(change);
  write.code = referee_.code();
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
    take_in(done);
    if (done.cause) held_ = std::move(done.cause);
  } else {
    // The write may have reached the disk all the same, so it is never given up for another.
    if (!std::exchange(writing_->failing, true)) spdlog::warn("room {}: paused until it can be saved", referee_.code());
    retry_.start(kRetryWrite);
    answer_held();
    // The others are refused now. Kept, one might be carried out after its repeat had been refused.
    for (Submission& submission : std::exchange(waiting_, {})) take(std::move(submission));
  }
  advance();
}

void Room::take_in(const Writing& stored) {
  const referee::RoomState& state = referee_.state();
  const MatchId before = state.record().match;
  const bool computer_moved = state.computer_moves();
  const play::Phase phase = state.phase();
  const ClubId club = state.record().club;
  const std::vector<PlayerId> concerned = stored.write.record ? state.players_concerned() : std::vector<PlayerId>();
  referee_.take_in(stored.change, stored.cause ? &stored.cause->request : nullptr, moment());
  const MatchId match = state.record().match;
  if (match != before)
    spdlog::info("room {}: {}", referee_.code(), state.match_under_way() ? "match " + to_text(match) : "in the lobby");
  const auto* turn = stored.change.event ? std::get_if<game::Turn>(&*stored.change.event) : nullptr;
  if (const auto& wanted = computer_.move();
      turn != nullptr && wanted && computer_moved && turn->ending != wanted->ending)
    spdlog::error("room {}: the computer's play was refused", referee_.code());
  // The check for an automatic draw is not the move of a computer that has taken over meanwhile.
  if (stored.change.event || match != before || state.computer_moves() != computer_moved) computer_.cancel();
  if (!stored.write.notices.empty()) services_.notices_stored();
  if (stored.write.wake_at) shared_.waker.expect(*stored.write.wake_at);
  if (club != ClubId::none && (stored.change.record || state.phase() != play::Phase::playing))
    services_.club_table_changed(club);
  if (!stored.write.record) return;
  if (club != ClubId::none && (phase == play::Phase::lobby || state.phase() == play::Phase::lobby))
    services_.club_lobby_changed(club);
  tell_players(concerned);
  tell_players(state.players_concerned());
}

void Room::tell_players(const std::vector<PlayerId>& players) const {
  for (const PlayerId player : players)
    services_.own_room_changed(player, [this](ConnectionId connection) { return holds(connection); });
}

void Room::review_outline() {
  const referee::RoomState& state = referee_.state();
  const play::Presence& presence = referee_.presence();
  const Outline present{state.match().turn,           state.phase(),           presence.pause,
                        presence.connected,           presence.waiting_for,    presence.claims.size(),
                        state.chat().next_number({}), state.day_clock().due_at};
  if (std::exchange(outline_, present) == present) return;
  tell_players(state.players_concerned());
  if (auto notices = presence_notices_.review(referee_, services_.clock.unix_seconds()); !notices.empty())
    services_.store.add_notices(referee_.code(), std::move(notices),
                                lifetime_.guard([this](ErrorCode /*outcome*/) { services_.notices_stored(); }));
}

void Room::tell_club() const {
  const ClubId club = referee_.state().record().club;
  if (club == ClubId::none) return;
  services_.club_table_changed(club);
  if (referee_.state().phase() == play::Phase::lobby) services_.club_lobby_changed(club);
}

}  // namespace rummi::rooms

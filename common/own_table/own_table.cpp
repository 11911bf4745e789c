#include "own_table/own_table.hpp"

#include <algorithm>
#include <cstdlib>

namespace rummi::own_table {
namespace {

namespace request = play::request;

constexpr Duration kRetryWrite{2000};
/// For seeing the tile that one has drawn, before the screen is covered.
constexpr Duration kGlance{1500};

/// For what must be there by now. WebAssembly has no exception to say that it is not.
template <class Value>
Value& held(std::optional<Value>& value) {
  if (!value) std::abort();
  return *value;
}

template <class Kind>
bool is(const play::Request& request) {
  return std::holds_alternative<Kind>(request);
}

ConnectionId connection_of(PlayerId player) { return static_cast<ConnectionId>(player); }

/// Nobody comes in later, so no name can clash.
std::string as_it_is(const std::string& name, std::span<const std::string> /*taken*/) { return name; }

referee::RoomRecord room_for(const play::TitledRules& rules, const std::vector<Person>& people) {
  referee::RoomRecord record{.rules = {game::at_pace(rules, false), rules.title}, .host = PlayerId{1}, .solo = true};
  for (const Person& person : people)
    record.members.push_back({referee::Person{}, PlayerId{record.seats() + 1}, person.name, person.look});
  return record;
}

/// The mover, or the first person after the computers.
PlayerId next_person(const referee::RoomState& state) {
  game::Seat seat = state.match().round.mover;
  while (!state.record()[seat].is_held()) seat = next(seat, state.record().seats());
  return state.record()[seat].holder;
}

}  // namespace

OwnTable::OwnTable(play::Device& device, Host& host, game::Random& random, play::Sha256 sha256)
    : device_(device),
      host_(host),
      setup_{random, sha256, as_it_is, 0, 0, false, true},
      computer_(device, std::bind_front(&Host::think, &host),
                [this](const game::TableChange* draft) {
                  draft != nullptr ? held(referee_).carry_out(referee::ShowDraft{*draft}, moment()) : advance();
                }),
      alarm_(device, [this] { advance(); }),
      retry_(device, [this] { commit(); }),
      glance_(device, [this] { advance(); }) {}

void OwnTable::expect(std::string code, std::vector<Person> people) {
  match_.code = std::move(code);
  people_ = std::move(people);
}

bool OwnTable::load(play::OwnMatch match) {
  auto state = referee::state_of(match);
  if (!state) return false;
  match_ = std::move(match);
  seat_everyone(*std::move(state));
  return true;
}

void OwnTable::receive(std::uint32_t id, play::Request request) {
  Asked asked{id, std::move(request)};
  if (is<request::Hello>(asked.request)) return host_.tell({.reply = {{.id = id, .welcome = play::Welcome{}}}});
  if (const auto* wish = std::get_if<request::CreateRoom>(&asked.request); wish != nullptr && !referee_) {
    if (auto state = referee::RoomState::replayed({room_for(wish->rules, people_)})) seat_everyone(*std::move(state));
    asked.request = request::JoinRoom{};
  }
  if (!referee_) return answer(asked, ErrorCode::no_such_room);
  if (writing_ && writing_->failing) return answer(asked, ErrorCode::storage_failing);
  entered_ = entered_ || is<request::JoinRoom>(asked.request);
  // One tap on Ready speaks for everyone round the screen.
  for (const referee::Viewer& viewer : referee_->audience().viewers()) {
    if (is<request::Ready>(asked.request) && viewer.player != holder_)
      waiting_.push_back({0, asked.request, viewer.player});
  }
  waiting_.push_back(std::move(asked));
  advance();
}

void OwnTable::tell(std::span<const ConnectionId> connections, const play::ServerMessage& message) {
  if (!muted_ && std::ranges::count(connections, connection_of(holder_)) > 0) host_.tell(message);
}

referee::Moment OwnTable::moment() const {
  using Storage = referee::Moment::Storage;
  const Storage busy = writing_ && writing_->failing ? Storage::failing : Storage::writing;
  return {Instant(device_.now()), device_.unix_seconds(), writing_ ? busy : Storage::idle};
}

referee::Request OwnTable::request_of(const Asked& asked) const {
  const PlayerId player = asked.as.value_or(holder_);
  return referee::PlayerCommand{{connection_of(player), player}, asked.request, CommandKey::none};
}

void OwnTable::seat_everyone(referee::RoomState state) {
  referee::Referee& referee =
      referee_.emplace(match_.code, std::move(state), setup_, static_cast<Messenger&>(*this), moment());
  const referee::RoomRecord& record = referee.state().record();
  holder_ = record.host;
  for (const referee::Chair& chair : record.members) {
    if (!chair.is_held()) continue;
    referee.expect(connection_of(chair.holder));
    referee.carry_out(referee::Admit{{connection_of(chair.holder), chair.holder}}, moment());
  }
}

void OwnTable::advance() {
  if (!referee_ || !entered_) return;
  for (settle(); entered_ && !writing_ && !glance_.running(); settle()) {
    if (hand_over()) continue;
    if (!waiting_.empty()) {
      const Asked asked = std::move(waiting_.front());
      waiting_.pop_front();
      execute(asked);
    } else if (auto change = held(referee_).due_by(moment().instant, computer_.move(), moment())) {
      store(*std::move(change), std::nullopt);
    } else {
      break;
    }
  }
}

void OwnTable::settle() {
  referee::Referee& referee = held(referee_);
  const referee::Moment now = moment();
  const auto next = referee.settle(now);
  next && !writing_ ? alarm_.start(std::chrono::ceil<Duration>(*next - now.instant)) : alarm_.stop();
  referee.waits_for_computer() ? computer_.begin(referee, now.instant) : computer_.cancel();
}

bool OwnTable::hand_over() {
  referee::Referee& referee = held(referee_);
  const referee::RoomState& state = referee.state();
  const referee::RoomRecord& record = state.record();
  if (record.people().empty()) return false;
  const PlayerId next = state.phase() == play::Phase::playing ? next_person(state) : record.host;
  const bool stays = next == holder_ || (state.phase() > play::Phase::playing && record.seat_of(holder_));
  if (stays && !muted_) return false;
  const bool was_shown = !std::exchange(muted_, true);
  if (state.phase() == play::Phase::playing && record.people().size() > 1 && record.paused_by != record.seat_of(next)) {
    referee::RoomRecord paused = record;
    paused.paused_by = record.seat_of(next);
    store({std::move(paused)}, std::nullopt);
    if (was_shown) glance_.start(kGlance);
    return true;
  }
  // The last holder's Resume would uncover the next one's rack.
  const auto is_pause = [](const Asked& asked) { return is<request::SetPause>(asked.request); };
  for (const Asked& asked : std::exchange(waiting_, {}))
    !stays&& is_pause(asked) ? answer(asked, {}) : waiting_.push_back(asked);
  holder_ = stays ? holder_ : next;
  muted_ = false;
  referee.expect(connection_of(holder_));
  referee.carry_out(referee::Admit{{connection_of(holder_), holder_}}, moment());
  return true;
}

void OwnTable::execute(const Asked& asked) {
  referee::Referee& referee = held(referee_);
  if (is<request::JoinRoom>(asked.request)) return answer(asked, {});
  referee::Decision decision = referee.decide(request_of(asked), moment());
  if (const auto* refusal = std::get_if<Error>(&decision)) return answer(asked, *refusal);
  if (auto* change = std::get_if<referee::Change>(&decision)) return store(std::move(*change), asked);
  referee.carry_out(decision, moment());
  answer(asked, {});
}

void OwnTable::answer(const Asked& asked, const Error& error) {
  if (asked.id != 0) host_.tell({.reply = {{asked.id, error ? std::optional(error) : std::nullopt}}});
}

void OwnTable::store(referee::Change change, std::optional<Asked> cause) {
  change.time = device_.unix_seconds();
  const referee::Write write = held(referee_).state().write_for(change);
  writing_ = {std::move(change), std::move(cause), referee::after_write(match_, write)};
  // A lobby is not stored, and nor is a pause.
  const bool in_match = write.sheet || write.line;
  in_match && writing_->match != match_ ? commit() : take_in();
}

void OwnTable::commit() {
  host_.store(held(writing_).match, [this](bool stored) {
    if (stored) {
      take_in();
    } else {
      held(writing_).failing = true;
      for (const Asked& asked : std::exchange(waiting_, {})) answer(asked, ErrorCode::storage_failing);
      retry_.start(kRetryWrite);
    }
    advance();
  });
}

void OwnTable::take_in() {
  referee::Referee& referee = held(referee_);
  const Writing done = std::move(held(writing_));
  writing_.reset();
  match_ = done.match;
  // Whoever holds the screen at a deal may not be the one whose rack it last showed.
  const bool deals = done.change.event && std::holds_alternative<game::Deal>(*done.change.event);
  muted_ = muted_ || (deals && referee.state().record().people().size() > 1);
  const std::optional cause = done.cause ? std::optional(request_of(*done.cause)) : std::nullopt;
  referee.take_in(done.change, cause ? &*cause : nullptr, moment());
  if (done.change.event || !referee.state().match_under_way()) computer_.cancel();
  if (!done.cause) return;
  answer(*done.cause, {});
  // The screen goes with whoever has left. The others find their match on its list.
  entered_ = !is<request::LeaveRoom>(done.cause->request);
}

}  // namespace rummi::own_table

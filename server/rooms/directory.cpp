#include "rooms/directory.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "crypto/digest.hpp"
#include "rooms/names.hpp"

namespace rummi::rooms {

Directory::Directory(const Services& services)
    : services_(services),
      uptime_(services.clock),
      waker_(services,
             [this](const std::string& code, Finished done) {
               submit(code, referee::Wake{}, [done = std::move(done)](const Error& error) { done(error.code); });
             }),
      shared_{services,
              {services.random, crypto::sha256, distinct_name, services.limits.spectators, services.limits.seat_claims,
               services.offers_days},
              uptime_,
              waker_},
      unload_(services.clock, [this] { unload_idle(); }) {}

void Directory::submit(const std::string& code, referee::Request request, Submission::Answer answer) {
  Submission submission{std::move(request), std::move(answer), services_.clock.now()};
  if (Room* room = find(code)) {
    room->submit(std::move(submission));
    return;
  }
  const auto [queue, first] = loading_.try_emplace(code);
  queue->second.push_back(std::move(submission));
  if (!first) return;
  services_.store.load_room(code, lifetime_.guard([this, code](const auto& saved) { loaded(code, saved); }));
}

void Directory::disconnect(const std::string& code, ConnectionId connection) {
  if (Room* room = find(code)) room->disconnect(connection);
  if (const auto queue = loading_.find(code); queue != loading_.end()) {
    std::erase_if(queue->second, [&](const Submission& each) {
      const auto* sent = std::get_if<referee::PlayerCommand>(&each.request);
      return sent != nullptr && sent->from.connection == connection;
    });
  }
}

void Directory::repeat_clocks() {
  for (const auto& [code, room] : rooms_) room->repeat_clock();
}

void Directory::follow_club(ClubId club, const std::shared_ptr<const referee::ClubRoll>& roll) {
  for (const auto& [code, room] : rooms_) room->follow_club(club, roll);
}

std::vector<std::string> Directory::knowing(const referee::EraseName& erased) const {
  std::vector<std::string> codes;
  for (const auto& [code, room] : rooms_) {
    if (room->knows(erased)) codes.push_back(code);
  }
  return codes;
}

play::ListedRoom Directory::listed(const Listing& stored, PlayerId player) const {
  play::ListedRoom shown = stored.room;
  if (stored.clock.is_set())
    shown.clock_ms =
        std::chrono::seconds(std::max<std::int64_t>(stored.clock.seconds_left(services_.clock.unix_seconds()), 1));
  if (const auto room = rooms_.find(shown.code); room != rooms_.end()) room->second->describe(shown, player);
  return shown;
}

int Directory::occupied() const {
  return static_cast<int>(std::ranges::count_if(rooms_, [](const auto& entry) { return entry.second->occupied(); }));
}

Room* Directory::find(const std::string& code) {
  const auto room = rooms_.find(code);
  return room == rooms_.end() ? nullptr : room->second.get();
}

void Directory::clear() {
  lifetime_.renew();
  waker_.stop();
  loading_.clear();
  rooms_.clear();
}

void Directory::loaded(const std::string& code, const Result<referee::SavedRoom, ErrorCode>& saved) {
  std::vector<Submission> waiting = std::move(loading_.extract(code).mapped());
  if (waiting.empty()) return;
  const ErrorCode failure = saved ? open(code, *saved) : saved.error();
  for (Submission& submission : waiting) {
    if (failure == ErrorCode::none) {
      rooms_.at(code)->submit(std::move(submission));
    } else if (failure == ErrorCode::room_damaged && std::holds_alternative<referee::CloseRoom>(submission.request)) {
      services_.store.discard_room(code, services_.clock.unix_seconds(), submission.answer);
    } else {
      submission.answer(failure);
    }
  }
}

ErrorCode Directory::open(const std::string& code, const referee::SavedRoom& saved) {
  auto state = referee::RoomState::replayed(saved);
  if (!state) {
    spdlog::error("room {} is damaged, and is left as it is: its journal breaks the rules", code);
    return ErrorCode::room_damaged;
  }
  rooms_.emplace(code, std::make_unique<Room>(code, *std::move(state), shared_, [this, code] {
                   maybe_idle_.push_back(code);
                   if (!unload_.running()) unload_.start({});
                 }));
  return ErrorCode::none;
}

void Directory::unload_idle() {
  for (const std::string& code : std::exchange(maybe_idle_, {})) {
    const Room* room = find(code);
    if (room != nullptr && room->idle()) rooms_.erase(code);
  }
}

}  // namespace rummi::rooms

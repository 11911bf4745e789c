#include "rooms/directory.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/protocol.hpp"

namespace rummi::rooms {

Directory::Directory(const Services& services)
    : services_(services), unload_(services.clock, [this] { unload_idle(); }) {}

void Directory::submit(const std::string& code, Request::Content content, Request::Answer answer) {
  Request request{std::move(content), std::move(answer), services_.clock.now()};
  if (Room* room = find(code)) {
    room->submit(std::move(request));
    return;
  }
  const auto [queue, first] = loading_.try_emplace(code);
  queue->second.push_back(std::move(request));
  if (!first) return;
  services_.store.load_room(code, lifetime_.guard([this, code](const auto& saved) { loaded(code, saved); }));
}

void Directory::disconnect(const std::string& code, ConnectionId connection) {
  if (Room* room = find(code)) room->disconnect(connection);
  if (const auto queue = loading_.find(code); queue != loading_.end()) {
    std::erase_if(queue->second, [&](const Request& request) {
      return request.of_player() != nullptr && request.of_player()->from.connection == connection;
    });
  }
}

void Directory::repeat_clocks() {
  for (const auto& [code, room] : rooms_) room->repeat_clock();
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
  loading_.clear();
  rooms_.clear();
}

void Directory::loaded(const std::string& code, const Result<SavedRoom, v1::ErrorCode>& saved) {
  std::vector<Request> requests = std::move(loading_.extract(code).mapped());
  if (requests.empty()) return;
  const v1::ErrorCode failure = saved ? open(code, *saved) : saved.error();
  for (Request& request : requests) {
    if (failure == v1::ERROR_NONE) {
      rooms_.at(code)->submit(std::move(request));
    } else if (failure == v1::ERROR_ROOM_DAMAGED && std::holds_alternative<CloseRoom>(request.content)) {
      services_.store.discard_room(
          code, services_.clock.unix_seconds(),
          [answer = request.answer](v1::ErrorCode outcome) { answer(protocol::error(outcome)); });
    } else {
      request.answer(protocol::error(failure));
    }
  }
}

v1::ErrorCode Directory::open(const std::string& code, const SavedRoom& saved) {
  try {
    rooms_.emplace(code, std::make_unique<Room>(code, RoomState(saved), services_, [this, code] {
                     maybe_idle_.push_back(code);
                     if (!unload_.running()) unload_.start({});
                   }));
    return v1::ERROR_NONE;
  } catch (const protocol::Malformed& damage) {
    spdlog::error("room {} is damaged, and is left as it is: {}", code, damage.what());
    return v1::ERROR_ROOM_DAMAGED;
  }
}

void Directory::unload_idle() {
  for (const std::string& code : std::exchange(maybe_idle_, {})) {
    const Room* room = find(code);
    if (room != nullptr && room->idle()) rooms_.erase(code);
  }
}

}  // namespace rummi::rooms

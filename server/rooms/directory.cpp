#include "rooms/directory.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "wire/protocol.hpp"

namespace rummi::rooms {

Directory::Directory(const Services& services, Answer answer)
    : services_(services), answer_(std::move(answer)), unload_(services.clock, [this] { unload_idle(); }) {}

void Directory::submit(const std::string& code, Request request) {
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
    std::erase_if(queue->second, [&](const Request& request) { return request.from.connection == connection; });
  }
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

void Directory::fell_idle(const std::string& code) {
  maybe_idle_.push_back(code);
  if (!unload_.running()) unload_.start({});
}

void Directory::loaded(const std::string& code, const Result<SavedRoom, v1::ErrorCode>& saved) {
  std::vector<Request> requests = std::move(loading_.extract(code).mapped());
  if (requests.empty()) return;
  const v1::ErrorCode failure = saved ? open(code, *saved) : saved.error();
  for (Request& request : requests) {
    if (failure == v1::ERROR_NONE) {
      rooms_.at(code)->submit(std::move(request));
    } else {
      answer_(request, wire::error(failure));
    }
  }
}

v1::ErrorCode Directory::open(const std::string& code, const SavedRoom& saved) {
  try {
    Room::Owner& owner = *this;
    rooms_.emplace(code, std::make_unique<Room>(code, RoomState(saved), services_, owner));
    return v1::ERROR_NONE;
  } catch (const wire::Malformed& damage) {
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

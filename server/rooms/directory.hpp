#pragma once

#include <memory>
#include <unordered_map>

#include "rooms/room.hpp"

namespace rummi::rooms {

/// The rooms by their codes. A room is in memory only while somebody is in it: the first to ask for it has it loaded.
class Directory final : private Room::Owner {
 public:
  using Answer = std::function<void(const Request&, const v1::Error&)>;

  Directory(const Services& services, Answer answer);

  void submit(const std::string& code, Request request);
  /// Takes the connection out of the room, or out of the queue for it.
  void disconnect(const std::string& code, ConnectionId connection);

  Room* find(const std::string& code);
  int size() const { return static_cast<int>(rooms_.size()); }
  /// Drops every room without a word to anyone.
  void clear();

 private:
  void answer(const Request& request, const v1::Error& error) override { answer_(request, error); }
  void fell_idle(const std::string& code) override;
  void loaded(const std::string& code, const Result<SavedRoom, v1::ErrorCode>& saved);
  v1::ErrorCode open(const std::string& code, const SavedRoom& saved);
  void unload_idle();

  const Services& services_;
  Answer answer_;
  std::unordered_map<std::string, std::unique_ptr<Room>> rooms_;
  std::unordered_map<std::string, std::vector<Request>> loading_;
  std::vector<std::string> maybe_idle_;
  Timer unload_;
  Lifetime lifetime_;
};

}  // namespace rummi::rooms

#pragma once

#include <memory>
#include <unordered_map>

#include "rooms/listing.hpp"
#include "rooms/room.hpp"

namespace rummi::rooms {

/// The rooms by their codes. The first to ask for a room has it loaded, and it leaves memory two minutes after the last
/// player has gone, or once it has done what it was woken for.
class Directory {
 public:
  explicit Directory(const Services& services);

  void submit(const std::string& code, referee::Request request, Submission::Answer answer);
  /// Takes the connection out of the room, or out of the queue for it.
  void disconnect(const std::string& code, ConnectionId connection);
  void repeat_clocks();
  /// For the club's tables that are in memory. The others read the roll when they are loaded.
  void follow_club(ClubId club, const std::shared_ptr<const referee::ClubRoll>& roll);
  /// The codes of those in which one of these people is.
  std::vector<std::string> knowing(const referee::EraseName& erased) const;

  /// The room as it is now: from memory if it is there, since live turns do not reach the stored listing.
  play::ListedRoom listed(const Listing& stored, PlayerId player) const;

  /// Null where the room is not in memory.
  Room* find(const std::string& code);
  int size() const { return static_cast<int>(rooms_.size()); }
  int occupied() const;
  /// Drops every room without a word to anyone.
  void clear();

 private:
  void loaded(const std::string& code, const Result<referee::SavedRoom, ErrorCode>& saved);
  ErrorCode open(const std::string& code, const referee::SavedRoom& saved);
  void unload_idle();

  const Services& services_;
  Uptime uptime_;
  Waker waker_;
  Shared shared_;
  std::unordered_map<std::string, std::unique_ptr<Room>> rooms_;
  std::unordered_map<std::string, std::vector<Submission>> loading_;
  std::vector<std::string> maybe_idle_;
  Timer unload_;
  Lifetime lifetime_;
};

}  // namespace rummi::rooms

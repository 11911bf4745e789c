#pragma once

// What the rooms need of a database.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "referee/storage.hpp"
#include "runtime/done.hpp"

namespace rummi::rooms {

struct NewRoom {
  /// The first of these that is free is taken.
  std::vector<std::string> codes;
  referee::RoomRecord record;
  /// Where this command has made a room before, that room is the answer.
  CommandKey command{};
  std::optional<int> most_for_host;
  int most_in_all = 0;
  /// For a club's table, which only a member can open, and which gets the club's rules.
  int most_open_tables = 0;
  std::vector<int> invited;
  std::int64_t time = 0;
  /// Otherwise rules for play over days are made live ones.
  bool offers_days = true;
};

/// A room that must be loaded at some time. They are in the order of that time, and then of their codes.
struct Sleeper {
  std::int64_t wake_at = 0;
  std::string code;
};

class Store {
 public:
  virtual ~Store() = default;

  /// Gives the room's code.
  virtual void create_room(NewRoom room, Done<std::string> done) = 0;
  virtual void load_room(std::string code, Done<referee::SavedRoom> done) = 0;
  /// True once the write would outlast a power cut. After false it may or may not be there.
  virtual void commit(referee::Write write, std::function<void(bool)> done) = 0;
  /// For what a room has in memory only, and would find again after a crash.
  virtual void add_notices(std::string code, std::vector<referee::DueNotice> notices, Finished done) = 0;
  /// The next so many, whether they are due or not.
  virtual void list_sleepers(Sleeper after, int most, Done<std::vector<Sleeper>> done) = 0;
  /// Removes a room that cannot be loaded. The finished rounds of its match go into history.
  virtual void discard_room(std::string code, std::int64_t time, Finished done) = 0;
};

}  // namespace rummi::rooms

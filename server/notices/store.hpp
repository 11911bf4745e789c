// What notices need of a database. They are put there by the transactions that make them true.

#pragma once

#include <array>
#include <optional>
#include <vector>

#include "notices/endpoint.hpp"
#include "play/state/club_view.hpp"
#include "play/state/notice.hpp"
#include "protocol/protocol.hpp"
#include "referee/ids.hpp"
#include "rooms/listing.hpp"
#include "runtime/done.hpp"

namespace rummi::notices {

/// A club as the reader of a notice has it now.
struct ClubFacts {
  std::string name;
  play::ClubRole role = play::ClubRole::none;
  std::int64_t next_game = 0;
  std::optional<bool> coming;
  /// Only for a keeper.
  std::vector<std::string> askers;
};

/// A notice for one device whose time has come, with what is now true of its subject.
struct Pending {
  std::int64_t id = 0;
  PlayerId player{};
  DeviceId device{};
  Service service = Service::none;
  v1::Subscribe subscription;
  /// With its kind, its subject and its reader, and no more.
  play::Notice notice;
  /// The player's connections have had their chance to acknowledge it.
  bool offered = false;
  int attempts = 0;
  std::optional<rooms::Listing> room;
  ClubFacts club;
  /// How many matches over days wait for the reader's move.
  int turns_due = 0;
};

struct DueNotices {
  std::vector<Pending> due;
  /// The time of the next, of the services that were asked about.
  std::optional<std::int64_t> next_at;
};

/// What becomes of a stored notice.
struct Outcome {
  std::int64_t id = 0;
  /// With none, it is removed.
  std::optional<std::int64_t> again_at;
  bool offered = false;
  int attempts = 0;
  /// The service no longer knows this one, so every subscription with it ends.
  std::string dead_endpoint;
};

/// A count for each Service.
using ByService = std::array<int, kServiceNames.size()>;

class Store {
 public:
  virtual ~Store() = default;

  virtual void subscribe(DeviceId device, Service service, v1::Subscribe subscription, std::int64_t time,
                         Finished done) = 0;
  virtual void unsubscribe(DeviceId device, Finished done) = 0;
  /// ERROR_NOT_NOW where the device has no subscription.
  virtual void add_test(DeviceId device, std::int64_t time, Done<bool> done) = 0;
  virtual void acknowledge(PlayerId player, play::Notice notice, Finished done) = 0;

  virtual void list_due(std::int64_t time, ByService most, Done<DueNotices> done) = 0;
  virtual void settle(std::vector<Outcome> outcomes, Finished done) = 0;
};

}  // namespace rummi::notices

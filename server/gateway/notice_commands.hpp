#pragma once

#include "gateway/clients.hpp"
#include "notices/courier.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::gateway {

/// The commands with which a device asks for notices, and acknowledges one.
class NoticeCommands {
 public:
  NoticeCommands(const Clock& clock, Clients& clients, notices::Store& store, notices::Courier& courier)
      : clock_(clock), clients_(clients), store_(store), courier_(courier) {}

  /// False for a command of any other kind.
  bool carry_out(const Client& client, const Visitor& visitor, const v1::Command& command);

 private:
  void subscribe(DeviceId device, v1::Subscribe wish, const Finished& done);

  const Clock& clock_;
  Clients& clients_;
  notices::Store& store_;
  notices::Courier& courier_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway

#pragma once

#include <functional>
#include <string>

#include "notices/endpoint.hpp"

namespace rummi::notices {

struct Push {
  Endpoint endpoint;
  /// The browser's keys.
  std::string p256dh;
  std::string auth;
  std::string payload;
  /// For how long the service may keep it for a device that is off.
  std::int64_t seconds_to_live = 0;
  bool urgent = false;
  /// Where the service can learn who runs this server.
  std::string contact;
};

struct Delivery {
  enum class Kind : std::uint8_t { accepted, try_again, subscription_ended, refused };

  Kind kind = Kind::accepted;
  /// As the service has asked; 0 where it has not.
  int retry_after_seconds = 0;
  /// For the log. It holds nothing of the endpoint.
  std::string cause;
};

/// It works off the rooms' thread, and always answers, on that thread and within a bounded time.
class Sender {
 public:
  virtual ~Sender() = default;
  virtual void send(Push push, std::function<void(Delivery)> done) = 0;
};

}  // namespace rummi::notices

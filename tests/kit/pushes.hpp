#pragma once

#include <absl/strings/escaping.h>

#include <nlohmann/json.hpp>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

/// For an endpoint that ends in `device`. By the fake clock it is then just after 10:00 there, unless `more` says
/// otherwise.
inline v1::Command subscription(const std::string& device, const std::string& more = "utc_offset_minutes: 60",
                                const std::string& service = "https://fcm.googleapis.com/") {
  v1::Command command = command_of("subscribe { endpoint: '" + service + device +
                                   "' auth: '0123456789abcdef' origin: 'https://rummi.example' " + more + " }");
  absl::WebSafeBase64Unescape("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
                              command.mutable_subscribe()->mutable_p256dh());
  return command;
}

/// Lets a second pass, and gives the pushes since the last call, each as "device kind".
inline std::vector<std::string> take_pushes(World& world) {
  world.clock.advance(std::chrono::seconds(1));
  std::vector<std::string> all;
  for (const notices::Push& push : std::exchange(world.pushes, {}))
    all.push_back(push.endpoint.path.substr(1) + " " +
                  nlohmann::json::parse(push.payload).at("kind").get<std::string>());
  return all;
}

}  // namespace rummi::test

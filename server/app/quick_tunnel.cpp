#include "app/quick_tunnel.hpp"

#include <condition_variable>
#include <nlohmann/json.hpp>

#include "net/fetch.hpp"

namespace rummi::app {
namespace {

/// Empty while there is none.
std::string url_of_tunnel(const play::Address& metrics) {
  const auto answer = net::fetch({.site = metrics, .path = "/quicktunnel", .time_limit = std::chrono::seconds(1)});
  const nlohmann::json said = nlohmann::json::parse(answer ? answer->body : "", nullptr, false);
  if (!said.contains("hostname") || !said["hostname"].is_string()) return "";
  const auto address = play::read_address("https://" + said["hostname"].get<std::string>());
  return address ? address->origin() : "";
}

}  // namespace

QuickTunnel::QuickTunnel(play::Address metrics, std::function<void(std::string)> named) {
  metrics.plain = true;
  asker_ = std::jthread([metrics, named = std::move(named)](const std::stop_token& stop) {
    std::mutex idle;
    std::unique_lock lock(idle);
    std::condition_variable_any pause;
    for (std::string last; !stop.stop_requested();
         pause.wait_for(lock, stop, std::chrono::seconds(2), [] { return false; })) {
      const std::string url = url_of_tunnel(metrics);
      if (!url.empty() && url != last) named(last = url);
    }
  });
}

}  // namespace rummi::app

#include "app/tunnel.hpp"

#include <condition_variable>
#include <nlohmann/json.hpp>

#include "game/words.hpp"
#include "net/fetch.hpp"

namespace rummi::app {
namespace {

using Json = nlohmann::json;

constexpr std::chrono::seconds kTimeToAsk{1};

bool has_profile(const Settings& settings, const std::string& name) {
  std::string list = "," + game::plain_word(settings.compose_profiles) + ",";
  std::erase(list, ' ');
  return list.find("," + name + ",") != std::string::npos;
}

std::string text_at(const Json& said, const char* path) {
  const Json::json_pointer place(path);
  return said.contains(place) && said[place].is_string() ? said[place].get<std::string>() : "";
}

std::string origin_named(const std::string& name) {
  const auto address = play::read_address("https://" + name);
  return address ? address->origin() : "";
}

TunnelState ask_cloudflared(const std::string& metrics) {
  play::Address site = play::read_address(metrics).value_or(play::Address{});
  site.plain = true;
  const auto named = net::fetch({.site = site, .path = "/quicktunnel", .time_limit = kTimeToAsk});
  const auto ready = net::fetch({.site = site, .path = "/ready", .time_limit = kTimeToAsk});
  TunnelState found{origin_named(text_at(Json::parse(named ? named->body : "", nullptr, false), "/hostname"))};
  if (found.url.empty() || !ready || ready->status == 503)
    found.trouble =
        "The tunnel has no connection to Cloudflare.\nIt needs to get out on port 7844, by UDP or TCP. `docker compose "
        "logs cloudflared` says more.";
  return found;
}

TunnelState ask_tailscale(const std::string& socket) {
  const auto answer = net::fetch({.site = {"local-tailscaled.sock", 80, true},
                                  .path = "/localapi/v0/status?peers=false",
                                  .time_limit = kTimeToAsk,
                                  .socket = socket});
  return funnel_state(answer ? answer->body : "");
}

}  // namespace

Front front_of(const Settings& settings) {
  if (!settings.quick_tunnel.empty()) return Front::quick_tunnel;
  if (!settings.funnel.empty()) return Front::funnel;
  return has_profile(settings, "ip") || has_profile(settings, "domain") ? Front::caddy : Front::unknown;
}

void follow_compose_profiles(Settings& settings) {
  constexpr std::uint16_t kUnpublishedPort = 17866;
  if (has_profile(settings, "tunnel") && settings.quick_tunnel.empty()) settings.quick_tunnel = "cloudflared:20241";
  if (has_profile(settings, "funnel") && settings.funnel.empty()) settings.funnel = "/run/tailscale/tailscaled.sock";
  if (!settings.compose_profiles.empty() && front_of(settings) != Front::unknown && settings.proxy_port == 0)
    settings.proxy_port = kUnpublishedPort;
}

TunnelState funnel_state(std::string_view status) {
  const Json said = Json::parse(status, nullptr, false);
  const std::string state = text_at(said, "/BackendState");
  if (state.empty()) return {"", "Tailscale does not answer.\n`docker compose logs tailscale` says why."};
  if (state != "Running")
    return {"",
            "Tailscale has not signed in.\nPut a fresh auth key in TS_AUTHKEY, and approve the machine in Tailscale's "
            "admin console if that asks you to."};
  std::string name = text_at(said, "/Self/DNSName");
  if (name.ends_with('.')) name.pop_back();
  TunnelState found{origin_named(name)};
  if (text_at(said, "/CertDomains/0").empty()) {
    found.trouble =
        "Tailscale may not get a certificate.\nIn its admin console, turn on MagicDNS and HTTPS certificates, under "
        "DNS.";
  } else if (!said.contains(Json::json_pointer("/Self/CapMap/funnel"))) {
    found.trouble =
        "This machine may not open a Funnel.\nIn Tailscale's admin console, allow Funnel in the access controls.";
  }
  return found;
}

TunnelWatch::TunnelWatch(const Settings& settings, std::function<void(TunnelState)> changed) {
  asker_ = std::jthread([settings, changed = std::move(changed)](const std::stop_token& stop) {
    std::mutex idle;
    std::unique_lock lock(idle);
    std::condition_variable_any pause;
    for (std::optional<TunnelState> last; !stop.stop_requested();
         pause.wait_for(lock, stop, std::chrono::seconds(2), [] { return false; })) {
      const TunnelState state =
          front_of(settings) == Front::funnel ? ask_tailscale(settings.funnel) : ask_cloudflared(settings.quick_tunnel);
      if (state != last) changed(last.emplace(state));
    }
  });
}

}  // namespace rummi::app

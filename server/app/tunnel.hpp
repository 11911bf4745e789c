#pragma once

#include <functional>
#include <string>
#include <thread>

#include "app/settings.hpp"

namespace rummi::app {

/// What encrypts for the server, as far as its settings tell.
enum class Front : std::uint8_t { unknown, caddy, funnel, quick_tunnel };

Front front_of(const Settings& settings);

/// Fills in what follows from the way of hosting that Compose has started, wherever the settings are silent.
void follow_compose_profiles(Settings& settings);

struct TunnelState {
  /// Empty while it has no name.
  std::string url;
  /// Why nobody can come through it, and the next step; empty where they can.
  std::string trouble;

  bool operator==(const TunnelState&) const = default;
};

/// From the answer of tailscaled's /localapi/v0/status.
TunnelState funnel_state(std::string_view status);

/// Keeps asking cloudflared or tailscaled for its tunnel's name and state.
class TunnelWatch {
 public:
  /// `changed` runs on a thread of this object's.
  TunnelWatch(const Settings& settings, std::function<void(TunnelState)> changed);

 private:
  std::jthread asker_;
};

}  // namespace rummi::app

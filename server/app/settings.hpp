#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace rummi::app {

/// packaging/rummi.toml explains each. Text that is empty is not set.
struct Settings {
  std::string listen;
  std::uint16_t port = 0;
  std::filesystem::path data_dir = "./data";
  std::string public_address;
  std::string public_url;
  std::string quick_tunnel;
  std::string funnel;
  std::string compose_profiles;
  std::string check_via;
  std::string password;
  bool no_password = false;
  std::filesystem::path certificate;
  std::filesystem::path certificate_key;
  std::vector<std::string> trusted_proxy;
  /// 0 is none.
  std::uint16_t proxy_port = 0;
  bool allow_plain = false;
  bool allow_plain_lan = false;
  bool trust_loopback = false;
  bool no_link_in_log = false;
  bool no_solo_play = false;
  bool no_push = false;
  std::string push_origin;
  std::string metrics;
  int computer_pace_ms = 0;
  int clock_ahead_seconds = 0;
  bool on_demand = false;
};

}  // namespace rummi::app

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace rummi::app {

struct Settings {
  /// Empty for every interface.
  std::string listen;
  std::uint16_t port = 0;
  std::filesystem::path data_dir = "./data";
  int computer_pace_ms = 0;
  bool on_demand = false;
};

}  // namespace rummi::app

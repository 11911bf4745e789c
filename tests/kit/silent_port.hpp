#pragma once

#include <cstdint>
#include <vector>

namespace rummi::test {

/// Makes that port of 127.0.0.2 neither accept nor refuse a connection, as a firewall that drops packets does.
class SilentPort {
 public:
  static constexpr const char* kAddress = "127.0.0.2";

  explicit SilentPort(std::uint16_t port);
  SilentPort(const SilentPort&) = delete;
  SilentPort& operator=(const SilentPort&) = delete;
  ~SilentPort();

 private:
  std::vector<int> descriptors_;
};

}  // namespace rummi::test

#pragma once

#include <memory>

#include "kit/certificate.hpp"
#include "kit/process.hpp"

namespace rummi::test {

/// tests/kit/proxy.mjs: a stand-in for Caddy or a tunnel, on a loopback port of its own.
class TlsProxy {
 public:
  /// Each of `habits` is one that the script names.
  TlsProxy(const Authority& authority, std::uint16_t upstream, const std::vector<std::string>& habits = {}) {
    std::vector<std::string> arguments{"/usr/bin/env",          "node",          source_file("tests/kit/proxy.mjs"),
                                       authority.certificate(), authority.key(), std::to_string(upstream)};
    arguments.insert(arguments.end(), habits.begin(), habits.end());
    process_ = std::make_unique<Process>(arguments);
    if (!eventually([&] { return process_->output().ends_with('\n'); })) throw std::runtime_error(process_->errors());
  }

  std::string url() const { return "https://localhost:" + word(0); }
  /// Where it tells its name, as cloudflared or tailscaled does.
  std::string name_source() const { return word(1); }

 private:
  std::string word(int index) const {
    std::istringstream said(process_->output());
    std::string found;
    for (int at = 0; at <= index; ++at) said >> found;
    return found;
  }

  std::unique_ptr<Process> process_;
};

}  // namespace rummi::test

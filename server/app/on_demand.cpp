#include "app/on_demand.hpp"

#include <fmt/format.h>
#include <openssl/crypto.h>

#include <fstream>

#include "protocol/protocol.hpp"

namespace rummi::app {

OnDemand::OnDemand(net::EventLoop& loop, net::Site& site, const std::filesystem::path& folder, std::uint16_t port,
                   game::Random& random, std::function<void()> stop)
    : loop_(loop),
      site_(site),
      port_file_(folder / "rummi.port"),
      token_(fmt::format("{:016x}{:016x}", random.bits(), random.bits())),
      unwanted_(loop, std::move(stop)) {
  std::ofstream file(port_file_);
  if (!(file << port << ' ' << token_ << '\n' << std::flush)) {
    throw std::runtime_error(port_file_.string() + " could not be written.");
  }
  // The window that started the server may die before it takes hold.
  unwanted_.start(std::chrono::seconds(10));
}

OnDemand::~OnDemand() {
  std::error_code ignored;
  std::filesystem::remove(port_file_, ignored);
}

std::optional<net::HttpAnswer> OnDemand::route(const net::HttpRequest& request) {
  if (request.method != "POST" || request.token.size() != token_.size() ||
      CRYPTO_memcmp(request.token.data(), token_.data(), token_.size()) != 0) {
    return std::nullopt;
  }
  if (request.path == "/owner/network") return net::HttpAnswer{200, fmt::format("{}\n", open_to_network())};
  if (request.path != "/owner/hold") return std::nullopt;
  ++windows_;
  unwanted_.stop();
  return net::HttpAnswer{200, "held\n", lifetime_.guard([this] {
                           if (--windows_ == 0) unwanted_.start({});
                         })};
}

std::uint16_t OnDemand::open_to_network() {
  // Only IPv4: a phone that found a global IPv6 address under the .local name would not count as a neighbour.
  site_.allow_plain_lan = true;
  if (network_) return network_->address().port;
  try {
    return network_.emplace(loop_, site_, play::Address{"0.0.0.0", play::kDefaultPort}).address().port;
  } catch (const std::runtime_error&) {
    return network_.emplace(loop_, site_, play::Address{"0.0.0.0", 0}).address().port;
  }
}

}  // namespace rummi::app

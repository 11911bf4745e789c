#pragma once

#include <memory>
#include <string>

namespace boost::asio::ssl {
class context;  // NOLINT(readability-identifier-naming): the name is Boost's.
}

namespace rummi::net {

/// A new P-256 key and a self-signed certificate for it, together in PEM. Clients know it by its key alone, so it names
/// no host and never expires.
std::string make_certificate();

/// A certificate and its key, ready to serve with.
class Tls {
 public:
  /// Both in PEM. Throws std::runtime_error, saying which is at fault.
  Tls(const std::string& chain, const std::string& key);

  const std::string& fingerprint() const { return fingerprint_; }
  /// Whether it comes from one of the authorities that this machine trusts.
  bool publicly_trusted() const { return publicly_trusted_; }
  const std::shared_ptr<boost::asio::ssl::context>& context() const { return context_; }

 private:
  std::shared_ptr<boost::asio::ssl::context> context_;
  std::string fingerprint_;
  bool publicly_trusted_ = false;
};

}  // namespace rummi::net

// The cryptography of Web Push.

#pragma once

#include <openssl/types.h>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace rummi::notices {

/// A new key for the server, in PEM. Every subscription is bound to it.
std::string make_push_key();

/// The key with which the server signs for its posts (RFC 8292).
class PushKey {
 public:
  /// Throws std::runtime_error where it cannot be read.
  explicit PushKey(const std::string& pem);

  /// As browsers take it, in URL-safe base 64.
  std::string public_text() const;
  /// The value of the header. `audience` is the service's origin, and the time is in seconds since 1970.
  std::string authorization(const std::string& audience, const std::string& contact, std::int64_t expires_at) const;

 private:
  std::shared_ptr<EVP_PKEY> key_;
};

/// Whether they are a point of the curve P-256, and a secret of 16 bytes.
bool are_browser_keys(const std::string& p256dh, const std::string& auth);

/// The body of a post, which only the browser with these keys can read (RFC 8291). Throws std::runtime_error.
std::string encrypted(const std::string& payload, const std::string& p256dh, const std::string& auth);

}  // namespace rummi::notices

#pragma once

// Hashes, and the fingerprints by which people know a server's key.

#include <openssl/types.h>

#include <string>
#include <string_view>

namespace rummi::crypto {

/// 32 bytes.
std::string sha256(std::string_view bytes);

inline constexpr std::size_t kFingerprintLength = 32;
inline constexpr std::string_view kFingerprintLetters = "abcdefghijklmnopqrstuvwxyz234567";

/// Of a public key in DER: the first 160 bits of its SHA-256, in lower-case base 32.
std::string fingerprint(std::string_view public_key);

/// Of the certificate's key; empty where that cannot be read.
std::string fingerprint(const X509& certificate);

/// The same, for a certificate in DER.
std::string fingerprint_of_certificate(std::string_view der);

}  // namespace rummi::crypto

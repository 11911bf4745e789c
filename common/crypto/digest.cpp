#include "crypto/digest.hpp"

#include <openssl/sha.h>
#include <openssl/x509.h>

#include <memory>

namespace rummi::crypto {

std::string sha256(std::string_view bytes) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
         reinterpret_cast<unsigned char*>(digest.data()));
  return digest;
}

std::string fingerprint(std::string_view public_key) {
  std::string text;
  unsigned bits = 0;
  unsigned held = 0;
  for (const char byte : sha256(public_key).substr(0, kFingerprintLength * 5 / 8)) {
    bits = (bits << 8U) | static_cast<unsigned char>(byte);
    for (held += 8; held >= 5; held -= 5) text += kFingerprintLetters[(bits >> (held - 5)) % 32];
  }
  return text;
}

std::string fingerprint(const X509& certificate) {
  unsigned char* der = nullptr;
  const int size = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(&certificate), &der);
  if (size <= 0) return "";
  const std::string public_key(der, der + size);
  OPENSSL_free(der);
  return fingerprint(public_key);
}

std::string fingerprint_of_certificate(std::string_view der) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(der.data());
  const std::unique_ptr<X509, decltype(&X509_free)> certificate(d2i_X509(nullptr, &bytes, std::ssize(der)), X509_free);
  return certificate ? fingerprint(*certificate) : "";
}

}  // namespace rummi::crypto

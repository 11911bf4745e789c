#include "network/trust.hpp"

#include "crypto/digest.hpp"

namespace rummi::client {

std::string fingerprintOf(const QSslCertificate& certificate) {
  return crypto::fingerprint_of_certificate(certificate.toDer().toStdString());
}

bool isBlankFingerprint(const std::string& key) { return key == crypto::fingerprint(""); }

bool isPinned(const Server& server, const std::string& key) {
  return server && !server->plain && !key.empty() && key != kPubliclyTrusted && !isBlankFingerprint(key);
}

Trust trustIn(const std::string& expected, const std::string& fingerprint, bool vouchedFor) {
  if (fingerprint.empty()) return Trust::wrong;
  if (expected.empty() || isBlankFingerprint(expected)) return vouchedFor ? Trust::accepted : Trust::unknown;
  return (expected == kPubliclyTrusted ? vouchedFor : expected == fingerprint) ? Trust::accepted : Trust::wrong;
}

QString identityName(const Server& server, const std::string& key) {
  if (!server || server->plain) return serverKey(server);
  if (key != kPubliclyTrusted) return "key-" + QString::fromStdString(key);
  // Two servers of one host share its certificate, and must not share secrets.
  const bool usualPort = server->port == 443 || server->port == play::kDefaultPort;
  return "host-" + QString::fromStdString(usualPort ? server->host : server->text());
}

}  // namespace rummi::client

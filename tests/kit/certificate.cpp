#include "kit/certificate.hpp"

#include "kit/process.hpp"

namespace rummi::test {
namespace {

void run_openssl(const std::string& kind_of_key, std::vector<std::string> arguments) {
  if (kind_of_key == "ec") arguments.insert(arguments.begin(), {"-pkeyopt", "ec_paramgen_curve:P-256"});
  arguments.insert(arguments.begin(), {"/usr/bin/env", "openssl", "req", "-x509", "-newkey", kind_of_key, "-nodes"});
  Process openssl(std::move(arguments));
  if (openssl.status() != 0) throw std::runtime_error(openssl.errors());
}

}  // namespace

Authority::Authority(std::string kind_of_key) : kind_of_key_(std::move(kind_of_key)) {
  run_openssl("ec", {"-subj", "/CN=Test root", "-keyout", folder_ / "root.key", "-out", root()});
  issue();
}

void Authority::issue() const {
  run_openssl(kind_of_key_, {"-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-addext",
                             "basicConstraints=CA:FALSE", "-CA", root(), "-CAkey", folder_ / "root.key", "-keyout",
                             key(), "-out", certificate()});
}

}  // namespace rummi::test

#include "kit/certificate.hpp"

#include "kit/process.hpp"

namespace rummi::test {
namespace {

void run_openssl(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"/usr/bin/env", "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                                       "ec_paramgen_curve:P-256", "-nodes"});
  Process openssl(std::move(arguments));
  if (openssl.status() != 0) throw std::runtime_error(openssl.errors());
}

}  // namespace

Authority::Authority() {
  run_openssl({"-subj", "/CN=Test root", "-keyout", folder_ / "root.key", "-out", root()});
  issue();
}

void Authority::issue() const {
  run_openssl({"-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-addext",
               "basicConstraints=CA:FALSE", "-CA", root(), "-CAkey", folder_ / "root.key", "-keyout", key(), "-out",
               certificate()});
}

}  // namespace rummi::test

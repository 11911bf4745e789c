#pragma once

#include "kit/files.hpp"

namespace rummi::test {

/// An authority of the test's own, which signs certificates for "localhost".
class Authority {
 public:
  /// The kind of key is as `openssl req -newkey` takes it.
  explicit Authority(std::string kind_of_key = "ec");

  std::string root() const { return folder_ / "root.pem"; }
  std::string certificate() const { return folder_ / "certificate.pem"; }
  std::string key() const { return folder_ / "key.pem"; }
  /// Writes those two files again, with a new key.
  void issue() const;

 private:
  TemporaryFolder folder_;
  std::string kind_of_key_;
};

}  // namespace rummi::test

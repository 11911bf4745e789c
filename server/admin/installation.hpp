#pragma once

#include <string>

#include "protocol/codec.hpp"

namespace rummi::admin {

struct Verdict {
  v1::Reach reach = v1::REACH_NO_ADDRESS;
  /// The cause and the next step, in whole lines.
  std::string text;

  bool passes() const { return reach == v1::REACH_WORKS || reach == v1::REACH_WORKS_INSIDE; }
};

/// What running the server needs of its settings and its machine.
class Installation {
 public:
  virtual ~Installation() = default;

  /// All that is not in the database.
  virtual v1::ServerStatus status() = 0;
  /// The check of the public address. It blocks, and may run on any thread.
  virtual std::function<Verdict()> address_check() const = 0;
  /// It has been stored already.
  virtual void use_password(const std::string& password) = 0;
};

}  // namespace rummi::admin

#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace rummi::test {

struct FuzzTarget {
  /// Throws, or crashes, only where it has found a fault. Gives whether the input got past the first checks.
  std::function<bool(std::string_view)> run;
  /// Good inputs, for the fuzzer to start from.
  std::function<std::vector<std::string>()> seeds;
};

std::map<std::string, FuzzTarget> fuzz_targets();

/// These two take a series of messages, each after a byte of orders and two of length.
FuzzTarget command_handler_target();
FuzzTarget event_handler_target();

void insist(bool condition, const char* what);

}  // namespace rummi::test

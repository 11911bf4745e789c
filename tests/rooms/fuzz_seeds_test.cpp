#include <gtest/gtest.h>

#include "fuzz/targets.hpp"

namespace rummi::test {

// A fuzzer whose seeds are all turned away at the door would find nothing, and never say so.
TEST(FuzzSeeds, AllGetPastTheFirstChecks) {
  for (const auto& [name, target] : fuzz_targets()) {
    for (const std::string& seed : target.seeds())
      EXPECT_TRUE(target.run(seed)) << name << ' ' << testing::PrintToString(seed);
    EXPECT_FALSE(target.run("\xFF")) << name;
  }
}

}  // namespace rummi::test

#include <gmock/gmock.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;

}  // namespace

TEST(UntouchedTimeOut, DrawsOneTileUnlessTheDraftWasTouched) {
  Party party(2, "modern");
  party.start(rigged_deal({"", "Y11"}));
  party.world.clock.advance(60s);
  EXPECT_EQ(party[0].round().rack.size(), 15);
  party[1].draft("Y11");
  party.world.clock.advance(60s);
  EXPECT_EQ(party[1].round().rack.size(), 17);
}

}  // namespace rummi::test

#include <gmock/gmock.h>

#include "app/credentials.hpp"
#include "kit/process.hpp"
#include "net/peers.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string announced(const app::Settings& settings, const app::Machine& machine) {
  const app::OwnSecrets own{net::make_certificate(), "MADE"};
  return app::announcement(settings, own, app::server_info(settings, own, app::load_tls(settings, own), 7000, machine),
                           7000, machine);
}

}  // namespace

TEST(HostsLink, NeverHoldsAContainersOwnAddressAndSaysWhatToSet) {
  for (const char* listen : {"", "172.17.0.2"}) {
    const std::string text = announced({.listen = listen}, {true, "172.17.0.2"});
    EXPECT_THAT(text, testing::AllOf(HasSubstr("rummi://localhost:7000/?key="), Not(HasSubstr("172.17")),
                                     HasSubstr("RUMMI_PUBLIC_ADDRESS")));
  }
}

TEST(HostsLink, HoldsTheBestAddressThatIsKnown) {
  EXPECT_THAT(announced({}, {false, "192.168.1.5"}),
              testing::AllOf(HasSubstr("//192.168.1.5:7000/"), HasSubstr("only on this network")));
  EXPECT_THAT(announced({}, {false, "203.0.113.7"}),
              testing::AllOf(HasSubstr("//203.0.113.7:7000/"), Not(HasSubstr("only on"))));
  EXPECT_THAT(announced({.public_address = "casa.example"}, {true, "172.17.0.2"}),
              HasSubstr("//casa.example:7000/?key="));
  EXPECT_THAT(announced({.public_address = "casa.example", .trusted_proxy = {"10.0.0.1"}}, {}),
              HasSubstr("rummi://casa.example:443/?password=MADE\n"));
  EXPECT_THAT(announced({.no_password = true}, {}), Not(HasSubstr("password=")));
}

TEST(Peer, IsTakenFromTheForwardingHeaderOnlyAsFarAsTheProxiesGo) {
  const std::vector<std::string> proxies{"10.0.0.0/8", "::1"};
  EXPECT_EQ(net::origin_address("::ffff:10.0.0.1", "198.51.100.1, 203.0.113.9,10.0.0.2", proxies), "203.0.113.9");
  EXPECT_EQ(net::origin_address("203.0.113.9", "198.51.100.1", proxies), "203.0.113.9");
  EXPECT_EQ(net::origin_address("10.0.0.1", "nonsense", proxies), "10.0.0.1");
  EXPECT_EQ(net::origin_address("2001:db8::1:2", "", proxies), "2001:db8::/64");
}

TEST(Charter, AsksAllButLocalPeersForThePasswordThatTheServerMade) {
  const app::OwnSecrets own{net::make_certificate(), "MADE"};
  const auto may_make_rooms = app::server_info({}, own, app::load_tls({}, own), 7000, {}).may_make_rooms;
  EXPECT_FALSE(may_make_rooms("", false));
  EXPECT_FALSE(may_make_rooms("MAD", false));
  EXPECT_TRUE(may_make_rooms("MADE", false));
  EXPECT_TRUE(may_make_rooms("", true));
}

TEST(Peer, MayBeForwardedWithAPort) {
  const std::vector<std::string> proxies{"10.0.0.1"};
  EXPECT_EQ(net::origin_address("10.0.0.1", "203.0.113.9:51234", proxies), "203.0.113.9");
  EXPECT_EQ(net::origin_address("10.0.0.1", "[2001:db8::1]:51234", proxies), "2001:db8::/64");
}

TEST(Announcement, KeepsThePortOfAnHttpAddressAndNamesThisNetworkForPhones) {
  EXPECT_THAT(announced({.public_address = "http://casa.example"}, {}),
              testing::HasSubstr("rummi://casa.example:7000/"));
  const app::OwnSecrets own{net::make_certificate(), "MADE"};
  const app::Settings settings{.public_address = "casa.example:9000", .allow_plain_lan = true};
  EXPECT_EQ(app::server_info(settings, own, app::load_tls(settings, own), 7000, {false, "192.168.1.5"}).lan_url,
            "http://192.168.1.5:7000");
}

}  // namespace rummi::test

#include <gmock/gmock.h>

#include "app/checks.hpp"

namespace rummi::test {

TEST(Funnel, SaysWhatTailscaleStillLacks) {
  using testing::HasSubstr;
  const auto state = [](const std::string& capabilities, const std::string& domains) {
    return app::funnel_state(R"({"BackendState": "Running", "Self": {"DNSName": "rummi.tail1.ts.net.", "CapMap": )" +
                             capabilities + R"(}, "CertDomains": )" + domains + "}");
  };
  EXPECT_EQ(state(R"({"funnel": null})", R"(["rummi.tail1.ts.net"])"),
            (app::TunnelState{"https://rummi.tail1.ts.net", ""}));
  EXPECT_THAT(state(R"({"funnel": null})", "null").trouble, HasSubstr("HTTPS certificates"));
  EXPECT_THAT(state("null", R"(["rummi.tail1.ts.net"])").trouble, HasSubstr("allow Funnel"));
  for (const char* nonsense : {"", "[]", "7", R"({"BackendState": 1})"})
    EXPECT_THAT(app::funnel_state(nonsense).trouble, HasSubstr("does not answer"));
}

TEST(ComposeProfiles, SayWhatIsInFrontOfTheServerAndLeaveWhatIsSet) {
  const auto following = [](app::Settings settings) {
    app::follow_compose_profiles(settings);
    return std::tuple(app::front_of(settings), settings.proxy_port, settings.quick_tunnel);
  };
  EXPECT_EQ(following({.compose_profiles = "mine, domain"}), std::tuple(app::Front::caddy, 17866, ""));
  EXPECT_EQ(following({.compose_profiles = "funnel", .proxy_port = 9}), std::tuple(app::Front::funnel, 9, ""));
  EXPECT_EQ(following({.compose_profiles = "tunnel"}),
            std::tuple(app::Front::quick_tunnel, 17866, "cloudflared:20241"));
  // That port trusts every peer, so it must never open unasked.
  EXPECT_EQ(following({.compose_profiles = "zip"}), std::tuple(app::Front::unknown, 0, ""));
  EXPECT_EQ(following({.quick_tunnel = "127.0.0.1:1"}), std::tuple(app::Front::quick_tunnel, 0, "127.0.0.1:1"));
}

TEST(Check, SaysThatAPrivateAddressCannotBeCertified) {
  EXPECT_THAT(app::check_site({.url = "https://192.168.1.5", .front = app::Front::caddy}).text,
              testing::HasSubstr("cannot reach 192.168.1.5"));
}

}  // namespace rummi::test

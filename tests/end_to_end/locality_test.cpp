// Who counts as being on the server's own machine.

#include <gmock/gmock.h>

#include "callers.hpp"
#include "playing.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

class Forwarder {
 public:
  explicit Forwarder(const Server& server)
      : process_(
            {"/usr/bin/env", "node", source_file("tests/kit/forwarder.mjs"), std::to_string(server.address().port)}) {
    EXPECT_TRUE(eventually([&] { return process_.output().ends_with('\n'); }));
  }

  std::string url() const { return "ws://127.0.0.1:" + std::to_string(std::stoi(process_.output())); }

 private:
  Process process_;
};

}  // namespace

TEST(Local, IsTheCommandLineUnderAnyLoopbackName) {
  const Server server({"--trusted-proxy", "127.0.0.1"});
  EXPECT_EQ(trouble_playing(server.url()), "");
  EXPECT_EQ(trouble_playing("ws://localhost:" + std::to_string(server.address().port)), "");
}

TEST(Local, IsNobodyWhoComesThroughAForwarder) {
  const Server server;
  EXPECT_THAT(trouble_playing(Forwarder(server).url()), HasSubstr("password"));
}

TEST(Local, IsAnyLoopbackPeerButAProxyOnlyWhereThatIsAskedFor) {
  const Server trusting({"--trust-loopback"});
  EXPECT_EQ(trouble_playing(Forwarder(trusting).url()), "");
  const Server proxied({"--trust-loopback", "--trusted-proxy", "127.0.0.1"});
  EXPECT_THAT(trouble_playing(Forwarder(proxied).url()), HasSubstr("password"));
}

TEST(Local, IsNotAPeerWithAWrongProof) {
  const Server server;
  const RawSocket guesser(server);
  ASSERT_EQ(guesser.upgrade("Rummi-Local: " + std::string(32, '0') + "\r\n"), "101");
  std::string pings;
  for (int i = 0; i < 20'000; ++i) pings.append("\x82\x82\0\0\0\0\x2A\0", 8);
  guesser.write(pings);
  EXPECT_TRUE(server.logs("too many messages"));
}

#ifdef RUMMI_WEB
TEST(HostLinks, IncludeOneForABrowserOnTheServersOwnMachine) {
  const Server server;
  EXPECT_THAT(server.order({"link"}),
              HasSubstr("http://" + server.address().text() + "/#password=" + server.link().password + "\n"));
}
#endif

TEST(HostLinks, CanBeKeptOutOfAllThatTheServerPrints) {
  const TemporaryFolder data;
  const Process server({"rummi-server", "--listen", "127.0.0.1", "--port", "0", "--data-dir", data.path(), "--password",
                        "sesame", "--no-link-in-log"});
  ASSERT_TRUE(eventually([&] { return server.output().find("rummi-server link") != std::string::npos; }));
  EXPECT_THAT(server.output() + server.errors(), testing::Not(HasSubstr("sesame")));
  Process link({"rummi-server", "link", "--data-dir", data.path()});
  ASSERT_EQ(link.status(), 0);
  EXPECT_THAT(link.output(), HasSubstr("password=sesame"));
}

}  // namespace rummi::test

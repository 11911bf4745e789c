// What the real server does with connections that are not a client's.

#include <gmock/gmock.h>

#include "callers.hpp"
#include "kit/commands.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kMaskedHello("\x82\x87\0\0\0\0\x42\x05\x08\x02\x1A\x01\x41", 13);

}  // namespace

TEST(Http, RefusesAForeignOriginAndAnswersOtherRequestsPlainly) {
  const Server server;
  EXPECT_EQ(RawSocket(server).upgrade("Origin: https://elsewhere.test\r\n"), "403");
  EXPECT_EQ(RawSocket(server, "localhost").upgrade("Origin: https://localhost\r\n"), "101");
  EXPECT_EQ(RawSocket(server).get("/healthz"), "200");
  const RawSocket not_upgrading(server);
  EXPECT_EQ(not_upgrading.get("/ws"), "426");
  EXPECT_THAT(not_upgrading.rest(), HasSubstr("Upgrade: websocket\r\n"));
  EXPECT_EQ(RawSocket(server).get("/owner/hold"), "404");
}

TEST(Http, GivesEveryRequestAStatusAndADate) {
  const Server server;
  const auto cookies = [](std::size_t size) {
    return "Connection: close\r\nCookie: other=" + std::string(size, 'a') + "\r\n";
  };
  EXPECT_EQ(RawSocket(server).get("/healthz", cookies(20'000)), "200");
  EXPECT_EQ(RawSocket(server).get("/healthz", cookies(200'000)), "431");
  EXPECT_EQ(RawSocket(server).get("/healthz", "Content-Length: 4\r\n\r\nab"), "413");
  EXPECT_EQ(RawSocket(server).get("/healthz", "Content-Length: 9000000000\r\n"), "413");
  EXPECT_EQ(RawSocket(server).get("/healthz", "Transfer-Encoding: chunked\r\n"), "413");
  EXPECT_EQ(RawSocket(server).get("/two words"), "400");
  const RawSocket dated(server);
  dated.get("/nowhere");
  EXPECT_THAT(dated.rest(),
              testing::ContainsRegex("\r\nDate: [A-Z][a-z]{2}, [0-9]{2} [A-Z][a-z]{2} 2[0-9]{3} [0-9:]{8} GMT\r\n"));
}

TEST(Http, APageMayBePlainOnlyUnderALoopbackName) {
  const Server server;
  const auto page_from = [&](const std::string& host) {
    return RawSocket(server, host).upgrade("Origin: http://" + host + "\r\n");
  };
  for (const char* host : {"localhost:1", "127.0.0.1:1", "[::1]:1", "rummi.localhost"})
    EXPECT_EQ(page_from(host), "101");
  for (const char* host : {"other.example:1", "localhost.example", "127.0.0.1.example"})
    EXPECT_EQ(page_from(host), "403");
  EXPECT_EQ(RawSocket(server, "other.example").upgrade(), "101") << "a program is no page";
}

TEST(Http, PlainIsOnlyForLocalPeersAndProxiesUnlessTheHostAllowsIt) {
  const std::string forwarded = "X-Forwarded-For: 203.0.113.1\r\n";
  EXPECT_EQ(RawSocket(Server()).upgrade(forwarded), "403");
  EXPECT_EQ(RawSocket(Server({"--trusted-proxy", "10.0.0.0/8,::2"})).upgrade(forwarded), "403");
  EXPECT_EQ(RawSocket(Server({"--trusted-proxy", "127.0.0.1"})).upgrade(forwarded), "101");
  EXPECT_EQ(RawSocket(Server({"--allow-plain"})).upgrade(forwarded), "101");
}

TEST(Http, MetricsAreOnlyWhereTheyAreTurnedOn) {
  const std::uint16_t free_port = Server().address().port;
  const Server server({"--metrics", std::to_string(free_port)});
  Process play({"rummi-cli", "play", "--server", server.url()});
  ASSERT_EQ(play.status(), 0);
  EXPECT_EQ(RawSocket(server).get("/metrics"), "404");
  const RawSocket scraper(free_port);
  EXPECT_EQ(scraper.get("/metrics"), "200");
  EXPECT_THAT(scraper.rest(),
              HasSubstr("\nrummi_turns_total " + nlohmann::json::parse(play.output())["turns"].dump() + "\n"));
}

TEST(Http, AForwardedConnectionIsNotLocal) {
  const Server server({"--trusted-proxy", "127.0.0.1"});
  Caller caller(server, "203.0.113.1");
  for (int i = 0; i < 20'000; ++i) caller.link.send(protocol::command::ping().SerializeAsString());
  EXPECT_EQ(caller.reason_for_closing(), v1::ERROR_TOO_MANY_MESSAGES);
}

TEST(Http, AReaderThatFallsBehindIsDropped) {
  // Only a local program may send enough to fall so far behind.
  Server server({"--trust-loopback"});
  const RawSocket deaf(server);
  ASSERT_EQ(deaf.upgrade(), "101");
  deaf.write(std::string(kMaskedHello));
  // Masked Pings, with a long id.
  std::string pings;
  for (int i = 0; i < 10'000; ++i) pings.append("\x82\x88\0\0\0\0\x08\xFF\xFF\xFF\xFF\x0F\x2A\0", 14);
  for (int sent = 0; sent < 500 && deaf.write(pings);) ++sent;
  EXPECT_THAT(server.process().errors(), HasSubstr("does not read what it is sent"));
  EXPECT_EQ(RawSocket(server).get("/healthz"), "200");
}

TEST(Http, ASilentConnectionIsPingedAndThenDropped) {
  const Server server;
  const RawSocket silent(server);
  ASSERT_EQ(silent.upgrade(), "101");
  silent.write(std::string(kMaskedHello));
  EXPECT_THAT(silent.rest(), testing::EndsWith(std::string("\x89\0", 2)));
  EXPECT_TRUE(server.logs("dropped the connection from 127.0.0.1"));
}

}  // namespace rummi::test

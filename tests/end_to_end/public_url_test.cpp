// A server that browsers can reach, and `rummi-server check`.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "kit/tls_proxy.hpp"

namespace rummi::test {

using testing::HasSubstr;

class PublicUrl : public testing::Test {
 protected:
  void restart_with(const std::vector<std::string>& flags) {
    server_.add_flags(flags);
    server_.restart();
  }

  /// The exit status, and then all that it prints.
  static std::string run(std::vector<std::string> arguments, const Authority& trusted) {
    arguments.front() = program_file(arguments.front());
    arguments.insert(arguments.begin(), {"/usr/bin/env", "SSL_CERT_FILE=" + trusted.root()});
    Process process(arguments);
    const int status = process.status();
    return std::to_string(status) + " " + process.output() + process.errors();
  }
  std::string check() { return run({"rummi-server", "check", "--data-dir", server_.data().path()}, authority_); }
  std::string ready(int seconds) {
    return run({"rummi-server", "ready", "--wait", std::to_string(seconds), "--data-dir", server_.data().path()},
               authority_);
  }
  std::string check_through(const std::vector<std::string>& habits, bool trusted = true) {
    const TlsProxy proxy(authority_, server_.address().port, habits);
    restart_with({"--public-url", proxy.url(), "--trusted-proxy", trusted ? "127.0.0.1" : "10.0.0.1"});
    return check();
  }

  static auto fails(const char* cause) { return testing::AllOf(testing::StartsWith("1 "), HasSubstr(cause)); }

  Authority authority_;
  Server server_{{"--password", "a b", "--computer-pace-ms", "0"}};
};

#ifdef RUMMI_WEB
TEST_F(PublicUrl, ComesAfterTheAppsLinkAndCanBeDrawn) {
  restart_with({"--public-url", "HTTPS://Casa.Example/"});
  EXPECT_THAT(server_.order({"link"}), testing::ContainsRegex("rummi://casa.example:443/\\?password=a%20b\n.*"
                                                              "https://casa.example/#password=a%20b\n"));
  EXPECT_THAT(server_.order({"link", "--qr"}), HasSubstr("█▀▀▀▀▀█"));
  for (const char* url : {"http://casa.example", "casa.example", "https://casa.example/rummi"})
    EXPECT_THAT(run({"rummi-server", "--public-url", url}, authority_),
                testing::AllOf(testing::StartsWith("2 --public-url"), HasSubstr("begins with https://")));
}
#endif

TEST_F(PublicUrl, IsLearntFromAQuickTunnelThroughWhichAMatchIsPlayed) {
  const TlsProxy tunnel(authority_, server_.address().port, {"cloudflare"});
  restart_with({"--quick-tunnel", tunnel.name_source(), "--trusted-proxy", "127.0.0.1"});
  ASSERT_TRUE(server_.logs("the tunnel's address is " + tunnel.url()));
  EXPECT_EQ(check(), "0 " + tunnel.url() + " works.\nThere is no daily backup yet.\n");
  EXPECT_THAT(run({"rummi-cli", "play", "--server", tunnel.url() + "/#password=a%20b"}, authority_),
              testing::StartsWith("0 {"));
}

TEST_F(PublicUrl, WorksThroughAFunnelOnThePortForProxies) {
  std::optional<Server> spare(std::in_place);
  const std::uint16_t port = spare->address().port;
  spare.reset();
  const TlsProxy funnel(authority_, port, {"funnel"});
  restart_with(
      {"--compose-profiles", "funnel", "--funnel", funnel.name_source(), "--proxy-port", std::to_string(port)});
  ASSERT_TRUE(server_.logs("the tunnel's address is " + funnel.url()));
  EXPECT_THAT(check(), testing::StartsWith("0 "));
  EXPECT_THAT(run({"rummi-cli", "play", "--server", funnel.url()}, authority_), HasSubstr("wrong_password"));
  EXPECT_TRUE(server_.logs("203.0.113.9"));
}

#ifdef RUMMI_WEB
TEST_F(PublicUrl, ReadyWaitsForTheTunnelAndThenPrintsEveryLink) {
  const TlsProxy tunnel(authority_, server_.address().port, {"cloudflare"});
  restart_with({"--quick-tunnel", tunnel.name_source(), "--trusted-proxy", "127.0.0.1"});
  EXPECT_THAT(ready(60),
              testing::AllOf(testing::StartsWith("0 " + tunnel.url() + " works."),
                             HasSubstr(tunnel.url() + "/#password=a%20b"), HasSubstr(tunnel.url() + "/#operator=")));
}
#endif

TEST_F(PublicUrl, ATunnelsNewNameIsNeitherLookedUpNorHandedOut) {
  const TlsProxy tunnel(authority_, 1, {"cloudflare", "unknown"});
  restart_with({"--quick-tunnel", tunnel.name_source()});
  ASSERT_TRUE(server_.logs("the tunnel's address is https://new.invalid"));
  EXPECT_THAT(check(), fails("too new to try"));
  EXPECT_THAT(ready(0), testing::AllOf(fails("too new to try"), testing::Not(HasSubstr("new.invalid"))));
}

TEST_F(PublicUrl, CheckNamesATunnelThatHasNoConnection) {
  const TlsProxy tunnel(authority_, 1, {"cloudflare", "down"});
  restart_with({"--quick-tunnel", tunnel.name_source()});
  ASSERT_TRUE(server_.logs("The tunnel has no connection"));
  EXPECT_THAT(check(), fails("port 7844"));
}

TEST_F(PublicUrl, AFunnelGetsAdviceOnTailscaleAndNoneOnCaddy) {
  const Authority other;
  const TlsProxy untrusted(other, 1, {"funnel"});
  restart_with({"--funnel", untrusted.name_source()});
  ASSERT_TRUE(server_.logs("the tunnel's address is"));
  EXPECT_THAT(check(), testing::AllOf(fails("can take ten minutes"), testing::Not(HasSubstr("Caddy"))));
}

TEST_F(PublicUrl, CheckNamesAFunnelThatHasNotSignedIn) {
  const TlsProxy funnel(authority_, 1, {"funnel", "down"});
  restart_with({"--funnel", funnel.name_source()});
  ASSERT_TRUE(server_.logs("Tailscale has not signed in"));
  EXPECT_THAT(check(), fails("TS_AUTHKEY"));
}

TEST_F(PublicUrl, CheckSaysWhenThereIsNone) { EXPECT_THAT(check(), fails("has no public URL")); }

TEST_F(PublicUrl, CheckNamesNoAnswer) {
  restart_with({"--public-url", TlsProxy(authority_, 1).url()});
  EXPECT_THAT(check(), fails("There is no answer at localhost"));
}

TEST_F(PublicUrl, CheckNamesAnUntrustedCertificate) {
  restart_with({"--public-url", "https://" + server_.address().text()});
  EXPECT_THAT(check(), fails("would not trust its certificate"));
}

TEST_F(PublicUrl, CheckNamesASocketThatIsNotPassedOn) {
  EXPECT_THAT(check_through({"no-sockets"}), fails("WebSocket is not passed on"));
}

TEST_F(PublicUrl, CheckNamesAProxyThatSendsNoAddresses) {
  EXPECT_THAT(check_through({"hiding"}), fails("hides players' addresses"));
}

TEST_F(PublicUrl, CheckNamesAProxyThatIsNotTrusted) { EXPECT_THAT(check_through({}, false), fails("trusted_proxy")); }

TEST_F(PublicUrl, CheckNamesAnotherServer) {
  const Server other({"--trusted-proxy", "127.0.0.1"});
  const TlsProxy proxy(authority_, other.address().port);
  restart_with({"--public-url", proxy.url()});
  EXPECT_THAT(check(), fails("Another server answers"));
}

TEST(Systemd, IsToldOnceTheOperatorsCommandsWork) {
  const TemporaryFolder folder;
  const std::string path = folder / "notify";
  sockaddr_un address{AF_UNIX};
  path.copy(std::data(address.sun_path), sizeof address.sun_path - 1);
  const int listener = socket(AF_UNIX, SOCK_DGRAM, 0);
  ASSERT_EQ(bind(listener, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  const Server server({}, {"NOTIFY_SOCKET=" + path});
  std::string heard(64, '\0');
  heard.resize(recv(listener, heard.data(), heard.size(), 0));
  close(listener);
  EXPECT_EQ(heard, "READY=1");
  EXPECT_THAT(server.order({"link"}), HasSubstr("rummi://"));
}

}  // namespace rummi::test

// Starting, configuring and stopping the real server, and what it does with connections that are not a client's.

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

#include "kit/process.hpp"
#include "online/link.hpp"
#include "wire/commands.hpp"
#include "wire/protocol.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

/// A plain TCP connection to our own server, which reads only when it is asked to.
class RawSocket {
 public:
  explicit RawSocket(const Server& server) : RawSocket(server.address().port) {}
  explicit RawSocket(std::uint16_t port) : descriptor_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  RawSocket(const RawSocket&) = delete;
  RawSocket& operator=(const RawSocket&) = delete;
  ~RawSocket() { close(descriptor_); }

  bool write(const std::string& bytes) const { return send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) > 0; }

  /// The status of the answer.
  std::string get(const std::string& path, const std::string& headers = "") const {
    write("GET " + path + " HTTP/1.1\r\nHost: rummi.test\r\n" + headers + "\r\n");
    std::string answer(12, ' ');
    recv(descriptor_, answer.data(), answer.size(), MSG_WAITALL);
    return answer.substr(9);
  }

  std::string rest() const {
    std::string text(4096, '\0');
    text.resize(std::max<ssize_t>(0, recv(descriptor_, text.data(), text.size(), MSG_WAITALL)));
    return text;
  }

  std::string upgrade(const std::string& headers = "") const {
    return get("/ws", headers +
                          "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                          "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
  }

 private:
  int descriptor_;
};

struct Caller {
  explicit Caller(const Server& server, const std::string& forwarded_for = "")
      : link(loop, {server.address()},
             {[this] { open = true; }, [this](std::string_view frame) { wire::parse(frame, heard); },
              [this](const std::string&, bool) { open = false; }},
             forwarded_for) {
    EXPECT_TRUE(wait([&] { return open; }));
  }

  bool wait(const std::function<bool()>& condition) { return loop.run_until(condition, std::chrono::seconds(60)); }

  v1::ErrorCode reason_for_closing() {
    EXPECT_TRUE(wait([&] { return !open; }));
    return heard.closing().code();
  }

  cli::Loop loop;
  bool open = false;
  v1::ServerMessage heard;
  cli::Link link;
};

std::string config_error(const std::string& text) {
  const TemporaryFolder folder;
  write_file(folder / "rummi.toml", text);
  Process server({"rummi-server", "health", "--config", folder / "rummi.toml"});
  EXPECT_EQ(server.status(), 2);
  return server.errors();
}

}  // namespace

TEST(Operation, HealthSaysWhetherTheServerIsReady) {
  Server server;
  const std::vector<std::string> health{"rummi-server", "health", "--port", std::to_string(server.address().port)};
  EXPECT_EQ(Process(health).status(), 0);
  server.process().signal(SIGTERM);
  server.process().status();
  EXPECT_EQ(Process(health).status(), 1);
}

TEST(Operation, SigtermTellsTheClientsAndExitsCleanlyThoughOneNeverAnswers) {
  Server server;
  Caller caller(server);
  const RawSocket deaf(server);
  ASSERT_EQ(deaf.upgrade(), "101");
  server.process().signal(SIGTERM);
  EXPECT_EQ(caller.reason_for_closing(), v1::ERROR_SHUTTING_DOWN);
  EXPECT_EQ(server.process().status(), 0) << server.process().errors();
}

TEST(Operation, ASecondServerIsRefusedTheFolderByName) {
  const Server server;
  Process second({"rummi-server", "--listen", "127.0.0.1", "--port", "0", "--data-dir", server.data().path()});
  EXPECT_EQ(second.status(), 1);
  EXPECT_THAT(second.errors(), HasSubstr(server.data() / "rummi.db is held by another rummi-server"));
}

TEST(Operation, TheDatabaseIsReadableByItsOwnerAlone) {
  const Server server;
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(server.data() / "rummi.db").permissions(), perms::owner_read | perms::owner_write);
}

TEST(Operation, NoSecretReachesTheLog) {
  Server server;
  const TemporaryFolder folder;
  ASSERT_EQ(Process({"rummi-cli", "play", "--server", server.url(), "--identity", folder / "secret"}).status(), 0);
  // Whatever form a secret took in a line, the line would no longer be one of these.
  std::istringstream log(server.process().errors());
  for (std::string line; std::getline(log, line);) {
    EXPECT_THAT(line, testing::MatchesRegex("[^ ]+ info (listening on [0-9.:]+|room [A-Z0-9]{6}: match [0-9a-f]{16})"));
  }
  EXPECT_THAT(read_file(server.data() / "rummi.db-wal"), testing::Not(HasSubstr(read_file(folder / "secret"))));
}

TEST(Config, IsReadAsWindowsSavesItAndYieldsToFlags) {
  const Server server;
  const TemporaryFolder folder;
  write_file(folder / "rummi.toml", "\uFEFF# Ours\r\nport = " + std::to_string(server.address().port) + "\r\n");
  EXPECT_EQ(Process({"rummi-server", "health", "--config", folder / "rummi.toml"}).status(), 0);
  write_file(folder / "rummi.toml", "data_dir = 'nowhere'");
  EXPECT_EQ(Process({"rummi-server", "export", "--config", folder / "rummi.toml", "--data-dir", server.data().path()})
                .status(),
            0);
}

TEST(Config, NamesTheLineOfAMistake) {
  EXPECT_THAT(config_error("\ndatadir = 'x'"), HasSubstr("line 2: there is no key 'datadir'. Did you mean data_dir?"));
  EXPECT_THAT(config_error("port = 70000"), HasSubstr("line 1: bad value for port"));
  EXPECT_THAT(config_error("trusted_proxy = ['10.0.0.1', 'caddy']"), HasSubstr("'caddy' is not an IP address"));
  EXPECT_THAT(config_error("allow_plain = 'maybe'"), HasSubstr("line 1: bad value for allow_plain"));
  EXPECT_THAT(config_error("\n\nport 1"), HasSubstr("line 3"));
}

TEST(Http, RefusesAForeignOriginAndAnswersOtherRequestsPlainly) {
  const Server server;
  EXPECT_EQ(RawSocket(server).upgrade("Origin: https://elsewhere.test\r\n"), "403");
  EXPECT_EQ(RawSocket(server).upgrade("Origin: https://rummi.test\r\n"), "101");
  EXPECT_EQ(RawSocket(server).get("/healthz"), "200");
  EXPECT_EQ(RawSocket(server).get("/ws"), "426");
  EXPECT_EQ(RawSocket(server).get("/owner/hold"), "404");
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
  const Server server({"--metrics", "127.0.0.1:" + std::to_string(free_port)});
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
  for (int i = 0; i < 20'000; ++i) caller.link.send(wire::command::ping().SerializeAsString());
  EXPECT_EQ(caller.reason_for_closing(), v1::ERROR_TOO_MANY_MESSAGES);
}

TEST(Http, AReaderThatFallsBehindIsDropped) {
  Server server;
  const RawSocket deaf(server);
  ASSERT_EQ(deaf.upgrade(), "101");
  // Masked binary frames: a Hello, and then Pings with a long id.
  deaf.write(std::string("\x82\x87\0\0\0\0\x42\x05\x08\x01\x1A\x01\x41", 13));
  std::string pings;
  for (int i = 0; i < 10'000; ++i) pings.append("\x82\x88\0\0\0\0\x08\xFF\xFF\xFF\xFF\x0F\x2A\0", 14);
  for (int sent = 0; sent < 500 && deaf.write(pings);) ++sent;
  EXPECT_THAT(server.process().errors(), HasSubstr("does not read what it is sent"));
  EXPECT_EQ(RawSocket(server).get("/healthz"), "200");
}

}  // namespace rummi::test

#include <gmock/gmock.h>

#include <csignal>

#include "kit/certificate.hpp"
#include "kit/process.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

/// Nothing where the match was played, and otherwise why not.
std::string trouble_playing(const std::string& server, const std::string& authority = "/nowhere",
                            const std::string& identity = "") {
  Process play({"/usr/bin/env", "SSL_CERT_FILE=" + authority, program_file("rummi-cli"), "play", "--server", server,
                "--option", "rounds=1", "--identity", identity});
  return play.status() == 0 ? "" : play.errors();
}

bool logs(Server& server, const char* words) {
  return eventually([&] { return server.process().errors().find(words) != std::string::npos; });
}

}  // namespace

TEST(Encryption, TakesTheLinksKeyAndNoOtherOnTheSamePortAsPlain) {
  const Server server;
  EXPECT_EQ(trouble_playing(server.link().link()), "");
  EXPECT_EQ(trouble_playing(server.url()), "");
  wire::Invite other = server.link();
  other.key = Server().link().key;
  EXPECT_THAT(trouble_playing(other.link()), HasSubstr("its key is not the one in the invite"));
  EXPECT_THAT(trouble_playing("wss://" + server.address().text()), HasSubstr("not publicly trusted"));
  EXPECT_EQ(server.exported().size(), 2U);
}

TEST(Encryption, UsesAGivenCertificateAndReadsItAgainOnSighup) {
  const Authority first;
  const Authority second;
  Server server({"--certificate", first.certificate(), "--certificate-key", first.key()});
  const std::string url = "wss://localhost:" + std::to_string(server.address().port);
  EXPECT_EQ(server.link().key, "");
  EXPECT_EQ(trouble_playing(url, first.root()), "");
  EXPECT_THAT(trouble_playing("wss://" + server.address().text(), first.root()), HasSubstr("not publicly trusted"));

  write_file(first.certificate(), read_file(second.certificate()));
  server.process().signal(SIGHUP);
  ASSERT_TRUE(logs(server, "kept the old certificate"));
  EXPECT_EQ(trouble_playing(url, first.root()), "");
  write_file(first.key(), read_file(second.key()));
  server.process().signal(SIGHUP);
  ASSERT_TRUE(logs(server, "read the certificate again"));
  EXPECT_EQ(trouble_playing(url, second.root()), "");
}

TEST(Restore, KeepsTheKeyAndThePasswordSoOldLinksWork) {
  const Server old;
  ASSERT_EQ(trouble_playing(old.link().link()), "");
  Server fresh;
  ASSERT_NE(fresh.link().password, old.link().password);
  fresh.process().signal(SIGTERM);
  fresh.process().status();
  for (const auto& file : std::filesystem::directory_iterator(fresh.data().path())) std::filesystem::remove_all(file);
  EXPECT_EQ(old.order({"backup", fresh.data() / "rummi.db"}), "");
  fresh.restart();

  wire::Invite moved = old.link();
  moved.server = fresh.link().server;
  EXPECT_EQ(fresh.link(), moved);
  EXPECT_EQ(trouble_playing(moved.link()), "");
  EXPECT_EQ(fresh.exported().size(), 2U);
}

TEST(Password, ThatTheOperatorChoseBindsLocalPlayersToo) {
  const Server server({"--password", "año 2027!"});
  EXPECT_THAT(trouble_playing(server.url()), HasSubstr("wrong_password"));
  EXPECT_EQ(trouble_playing(server.link().link()), "");
}

TEST(Settings, ComeFromFlagsThenVariablesThenTheFile) {
  const TemporaryFolder folder;
  write_file(folder / "rummi.toml", "data_dir = 'from-file'");
  const auto chosen = [&](const char* variable, std::vector<std::string> flags) {
    flags.insert(flags.begin(),
                 {"/usr/bin/env", variable, program_file("rummi-server"), "export", "--config", folder / "rummi.toml"});
    Process exporting(std::move(flags));
    exporting.status();
    return exporting.errors();
  };
  EXPECT_THAT(chosen("RUMMI_DATA_DIR=", {}), HasSubstr("from-file"));
  EXPECT_THAT(chosen("RUMMI_DATA_DIR=from-variable", {}), HasSubstr("from-variable"));
  EXPECT_THAT(chosen("RUMMI_DATA_DIR=from-variable", {"--data-dir", "from-flag"}), HasSubstr("from-flag"));
}

TEST(Settings, AreAllInTheCommentedFile) {
  const std::string commented = read_file(source_file("packaging/rummi.toml"));
  Process help({"rummi-server", "--help"});
  help.status();
  std::istringstream words(help.output());
  int settings = 0;
  for (std::string word; words >> word;) {
    if (!word.starts_with("(Env:RUMMI_") || word == "(Env:RUMMI_CONFIG)") continue;
    std::string key = word.substr(11, word.size() - 12);
    for (char& letter : key) letter = static_cast<char>(std::tolower(letter));
    EXPECT_THAT(commented, HasSubstr(key + " = "));
    ++settings;
  }
  EXPECT_GE(settings, 12);
}

TEST(Operator, ListsAndClosesRoomsAndBansAPlayer) {
  const Server server;
  const TemporaryFolder folder;
  ASSERT_EQ(trouble_playing(server.url(), "", folder / "first"), "");
  EXPECT_THAT(server.order({"players"}), HasSubstr("1       1        \"Player 1\"\n"));
  EXPECT_EQ(wire::find_invite(server.order({"link"})), server.link());

  const auto slow_match = [&] {
    auto play = std::make_unique<Process>(std::vector<std::string>{
        "rummi-cli", "play", "--server", server.url(), "--think-ms", "60000", "--identity", folder / "first"});
    EXPECT_TRUE(eventually([&] { return server.order({"rooms"}).find(" match ") != std::string::npos; }));
    return play;
  };
  auto play = slow_match();
  const std::string rooms = server.order({"rooms"});
  EXPECT_THAT(rooms, HasSubstr("1 \"Player 1\", 5 \"Player 2\""));
  EXPECT_EQ(server.order({"close", rooms.substr(rooms.find('\n') + 1, 6)}), "Closed.\n");
  EXPECT_EQ(play->status(), 1);
  EXPECT_THAT(play->errors(), HasSubstr("room_closed"));

  play = slow_match();
  EXPECT_EQ(server.order({"ban", "1"}), "Banned.\n");
  EXPECT_EQ(play->status(), 1);
  EXPECT_TRUE(eventually([&] { return server.order({"rooms"}).find("computer, ") != std::string::npos; }));
  EXPECT_THAT(trouble_playing(server.url(), "", folder / "first"), HasSubstr("banned"));
  EXPECT_EQ(server.order({"unban", "1"}), "Unbanned.\n");
  EXPECT_EQ(trouble_playing(server.url(), "", folder / "first"), "");
  EXPECT_THAT(server.order({"ban", "999"}), HasSubstr("no player of that number"));
  EXPECT_THAT(server.order({"close", "AAAAAA"}), HasSubstr("no such room"));
}

TEST(Operator, ReachesAServerWhoseFolderHasALongPath) {
  const TemporaryFolder folder;
  const std::string data = folder / std::string(150, 'x');
  Process server({"rummi-server", "--listen", "127.0.0.1", "--port", "0", "--data-dir", data});
  ASSERT_TRUE(eventually([&] { return wire::find_invite(server.output()).has_value(); }));
  EXPECT_EQ(Process({"rummi-server", "rooms", "--data-dir", data}).status(), 0);
  for (const auto& file : std::filesystem::directory_iterator(data)) {
    using std::filesystem::perms;
    EXPECT_EQ(file.status().permissions() & (perms::group_all | perms::others_all), perms::none) << file;
  }
}

}  // namespace rummi::test

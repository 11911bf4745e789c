#include <gmock/gmock.h>

#include "playing.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

std::string config_error(const std::string& text) {
  const TemporaryFolder folder;
  write_file(folder / "rummi.toml", text);
  Process server({"rummi-server", "health", "--config", folder / "rummi.toml"});
  EXPECT_EQ(server.status(), 2);
  return server.errors();
}

}  // namespace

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

TEST(Config, NamesTheLineOfAMistake) {
  EXPECT_THAT(config_error("\ndatadir = 'x'"), HasSubstr("line 2: there is no key 'datadir'. Did you mean data_dir?"));
  EXPECT_THAT(config_error("port = 70000"), HasSubstr("line 1: bad value for port"));
  EXPECT_THAT(config_error("trusted_proxy = ['10.0.0.1', 'caddy']"), HasSubstr("'caddy' is not an IP address"));
  EXPECT_THAT(config_error("allow_plain = 'flase'"),
              HasSubstr("line 1: allow_plain must be true or false, and 'flase' is nearest to false"));
  EXPECT_THAT(config_error("password = false"), HasSubstr("line 1: password cannot be true or false"));
  EXPECT_THAT(config_error("\n\nport 1"), HasSubstr("line 3"));
}

TEST(Password, ThatTheOperatorChoseBindsLocalPlayersToo) {
  const Server server({"--password", "año 2027!"});
  EXPECT_THAT(trouble_playing(server.url()), HasSubstr("wrong_password"));
  EXPECT_EQ(trouble_playing(server.link().link()), "");
}

TEST(Password, IsTheSameHoweverItsAccentsAndSpacesWereTyped) {
  const Server server({"--password", "an\u0303o 2027"});
  play::Invite typed = server.link();
  typed.password = "a\u00F1o 2027 ";
  EXPECT_EQ(trouble_playing(typed.link()), "");
  typed.password = "ano 2027";
  EXPECT_THAT(trouble_playing(typed.link()), HasSubstr("wrong_password"));
}

TEST(Config, IsReadAsWindowsSavesIt) {
  const Server server;
  const TemporaryFolder folder;
  write_file(folder / "rummi.toml", "\uFEFF# Ours\r\nport = " + std::to_string(server.address().port) + "\r\n");
  EXPECT_EQ(Process({"rummi-server", "health", "--config", folder / "rummi.toml"}).status(), 0);
}

TEST(Password, OrNoneIsOneChoiceInWhichAFlagBeatsTheFile) {
  const TemporaryFolder folder;
  write_file(folder / "open.toml", "no_password = true");
  write_file(folder / "private.toml", "password = 'filed'");
  EXPECT_EQ(Server({"--config", folder / "open.toml", "--password", "flagged"}).link().password, "flagged");
  EXPECT_EQ(Server({"--config", folder / "private.toml", "--no-password"}).link().password, "");
  EXPECT_THAT(config_error("no_password = true\npassword = 'filed'"), HasSubstr("keep one"));
}

TEST(Config, BeyondItsLimitsIsRefused) {
  std::string key = "a";
  for (int part = 0; part < 50'000; ++part) key += ".a";
  EXPECT_THAT(config_error(key + " = 1"), HasSubstr("more than 1000 dots"));
  EXPECT_THAT(config_error(std::string(300'000, '#')), HasSubstr("larger than 256 KiB"));
}

TEST(Config, SaysWhatIsWrongWithAnAddress) {
  EXPECT_THAT(config_error("listen = '0.0.0.0:7866'"), HasSubstr("the port has a setting of its own"));
  EXPECT_THAT(config_error("public_address = 7866"), HasSubstr("'7866' is not an address"));
}

TEST(Config, TakesATildeForTheHomeFolder) {
  const TemporaryFolder home;
  write_file(home / "rummi.toml", "data_dir = '~/rummi'\nport = 7866.0");
  Process exporting({"/usr/bin/env", "HOME=" + home.path().string(), program_file("rummi-server"), "export", "--config",
                     "~/rummi.toml"});
  EXPECT_EQ(exporting.status(), 2);
  EXPECT_THAT(exporting.errors(), HasSubstr(home / "rummi/rummi.db does not exist"));
}

}  // namespace rummi::test

#include <gmock/gmock.h>

#include <QClipboard>
#include <QSslConfiguration>
#include <csignal>

#include "crypto/digest.hpp"
#include "kit/certificate.hpp"
#include "kit/tls_proxy.hpp"
#include "screen/user.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

void host_at(User& user, const std::string& typed, const char* password = "") {
  user.app().show(client::App::HomePage);
  user.click("host");
  user.paste("address", QString::fromStdString(typed));
  user.type("password", password);
  user.click("hostThere");
}

/// Another server, with a key of its own, takes over the address.
void replace_server(Server& server) {
  server.process().signal(SIGKILL);
  server.process().status();
  for (const auto& file : std::filesystem::directory_iterator(server.data().path())) std::filesystem::remove_all(file);
  server.restart();
}

std::int64_t players_of(const Server& server) {
  return store::open_for_reading(server.data() / "rummi.db").integer("SELECT count(*) FROM players").value_or(-1);
}

}  // namespace

TEST(Trust, ABareAddressShowsTheFingerprintOnceAndAChangedKeyStopsBeforeHello) {
  Server server;
  User ana;
  host_at(ana, server.address().text());
  ana.item("confirm");
  EXPECT_THAT(ana.text("message"), HasSubstr(play::in_fours(server.link().key)));
  EXPECT_EQ(players_of(server), 0);
  ana.click("confirm");
  ana.item("seat");

  ana.reopen();
  ana.click("host");
  ana.click("knownServer");
  ana.click("hostThere");
  ana.item("seat");

  const std::string old_link = server.link().link();
  replace_server(server);
  EXPECT_THAT(ana.notice(), HasSubstr("has changed"));
  host_at(ana, server.address().text());
  EXPECT_THAT(ana.notice(), HasSubstr("has changed"));
  host_at(ana, old_link);
  EXPECT_THAT(ana.notice(), HasSubstr("not the one that the invite is for"));
  EXPECT_EQ(players_of(server), 0);
  host_at(ana, server.link().link());
  ana.item("seat");
}

TEST(Trust, APubliclyTrustedCertificateNeedsNoFingerprintAndMayBeRenewed) {
  const Authority authority;
  QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
  ASSERT_TRUE(trusting.addCaCertificates(QString::fromStdString(authority.root())));
  QSslConfiguration::setDefaultConfiguration(trusting);
  Server server({"--certificate", authority.certificate(), "--certificate-key", authority.key()},
                {"SSL_CERT_FILE=" + authority.root()});
  User ana;
  host_at(ana, "localhost:" + std::to_string(server.address().port));
  ana.copy_invite();
  EXPECT_FALSE(QGuiApplication::clipboard()->text().contains("key="));

  authority.issue();
  server.restart();
  ana.click("addComputer");
  ana.item("seatName", 1);
  EXPECT_EQ(players_of(server), 1);
}

TEST(Trust, EveryKindOfKeyHasTheFingerprintOfTheServersLink) {
  for (const char* kind : {"ed25519", "rsa-pss", "rsa"}) {
    const Authority authority(kind);
    const Server server({"--certificate", authority.certificate(), "--certificate-key", authority.key()});
    User ana;
    host_at(ana, server.address().text());
    ana.item("confirm");
    EXPECT_THAT(ana.text("message"), HasSubstr(play::in_fours(server.link().key))) << kind;
  }
}

TEST(Trust, AnIdentityFiledUnderTheBlankFingerprintIsKeptOnceTheKeyIsConfirmed) {
  const Authority authority("ed25519");
  const Server server({"--certificate", authority.certificate(), "--certificate-key", authority.key()});
  User ana;
  ana.host_on(server);
  ana.close();
  const std::string blank = crypto::fingerprint("");
  std::filesystem::rename(ana.folder() / ("identities/key-" + server.link().key),
                          ana.folder() / ("identities/key-" + blank));
  write_file(std::filesystem::directory_iterator(ana.folder() / "servers")->path(), blank + "\n");
  ana.reopen();
  ana.click("unfinished");
  ana.click("confirm");
  ana.item("start");
  EXPECT_EQ(players_of(server), 1);
}

TEST(Trust, ARememberedPasswordIsNotSentToAServerWithAnotherKey) {
  Server server({"--password", "secreta"});
  User ana;
  ana.host_on(server);
  ana.reopen();
  replace_server(server);
  host_at(ana, play::Invite{server.link().server, "", server.link().key}.link());
  EXPECT_THAT(ana.notice(), HasSubstr("takes its password"));
}

TEST(Trust, SecretsAndPasswordsAreReadableByTheirOwnerAlone) {
  using std::filesystem::perms;
  const Server server;
  User ana;
  ana.host_on(server);
  for (const char* folder : {"identities", "servers"}) {
    const std::filesystem::directory_iterator first(ana.folder() / folder);
    ASSERT_NE(first, std::filesystem::directory_iterator()) << folder;
    EXPECT_EQ(first->status().permissions(), perms::owner_read | perms::owner_write) << folder;
  }
}

TEST(Trust, AnIdentityFollowsItsServerToANewAddress) {
  const Server server;
  User ana;
  ana.host_on(server);
  const std::string code = ana.room().code;
  ana.reopen();
  ana.app().openLink(
      QString::fromStdString(play::Invite{{"localhost", server.address().port}, code, server.link().key}.link()));
  ana.item("start");
  EXPECT_EQ(players_of(server), 1);
}

TEST(Invites, HaveThePublicAddressAndTheKeyButNotThePassword) {
  const Server server({"--password", "secreta", "--public-address", "casa.example:9000"});
  User ana;
  host_at(ana, server.url());
  EXPECT_THAT(ana.notice(), HasSubstr("takes its password"));
  host_at(ana, server.url(), "secreta");
  ana.click("invite");
  ana.click("copyInvite");
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
            "Come and play Rummi with me! rummi://casa.example:9000/" + ana.room().code + "?key=" + server.link().key);
  EXPECT_THAT(ana.text("inviteNote"), HasSubstr("Browsers cannot open"));
  host_at(ana, server.url());
  ana.item("seat");
}

TEST(Invites, OpenFromTheCommandLineOfTheRealProgram) {
  const Server server;
  User ana;
  ana.host_on(server);
  ana.copy_invite();
  const TemporaryFolder folder;
  write_file(folder / "settings.ini", "[General]\nname=Beto\n");
  const Process beto(
      {"rummi", "-platform", "xcb", "--data-dir", folder.path(), QGuiApplication::clipboard()->text().toStdString()});
  EXPECT_EQ(ana.text("seatName", 1), "Beto");
}

/// A server with a key of its own, and a second port at which it has a trusted certificate by way of a proxy.
class GainingAUrl : public testing::Test {
 protected:
  GainingAUrl() {
    QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
    EXPECT_TRUE(trusting.addCaCertificates(QString::fromStdString(authority_.root())));
    QSslConfiguration::setDefaultConfiguration(trusting);
    ana_.host_on(server_);
    server_.add_flags({"--trusted-proxy", "127.0.0.1"});
    server_.restart();
    invite_ = proxy_.url() + "/r/" + ana_.room().code;
    ana_.reopen();
  }

  void announce() {
    server_.add_flags({"--public-url", proxy_.url()});
    server_.restart();
  }
  void open_invite() {
    ana_.app().openLink(QString::fromStdString("¡Ven! " + invite_ + "?fbclid=1."));
    ana_.item("seat");
  }

  Authority authority_;
  Server server_;
  TlsProxy proxy_{authority_, server_.address().port};
  User ana_;
  std::string invite_;
};

TEST_F(GainingAUrl, KeepsThePlayerAndMakesInvitesHttps) {
  announce();
  open_invite();
  EXPECT_EQ(players_of(server_), 1);
  ana_.copy_invite();
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), "Come and play Rummi with me! " + invite_);
  ana_.click("invite");
  ana_.item("qr");
}

TEST_F(GainingAUrl, SendsNoSecretToASiteThatOnlyClaimsTheKeyAndLaterReplacesNone) {
  ana_.app().openLink(QString::fromStdString(invite_));
  ana_.choose("I am someone else");
  ana_.item("seat");
  EXPECT_EQ(players_of(server_), 2);
  ana_.reopen();
  announce();
  ana_.click("history");
  wait_for("the fetch", [&] { return !ana_.app().history()->fetching(); });
  open_invite();
  EXPECT_EQ(ana_.room().seat, game::seat_at(1));
}

TEST(Transfer, ByALinkNamesThePlayerAndAsksAndTheOthersCanBeSignedOut) {
  const Server server;
  User ana;
  ana.app().settings()->store().setValue("look", "3 5");
  ana.host_on(server);
  ana.app().show(client::App::HomePage);
  for (const char* button : {"transfer", "askCode"}) ana.click(button);
  ana.item("qr");
  ana.choose("Copy the link");
  User other("Zoe");
  other.app().openLink(QGuiApplication::clipboard()->text());
  other.choose("Continue as Ana");
  EXPECT_THAT(other.notice(), HasSubstr("now knows you"));
  EXPECT_EQ(other.app().settings()->name(), "Ana");
  EXPECT_EQ(other.app().room()->preferences->picture(), 3);
  EXPECT_EQ(other.app().room()->preferences->colour(), 5);

  for (const char* button : {"signOutOthers", "confirm"}) ana.click(button);
  EXPECT_THAT(ana.notice(), HasSubstr("signed out"));
  other.click("unfinished");
  EXPECT_THAT(other.notice(), HasSubstr("no longer knows this computer"));
}

TEST(Transfer, CarriesSeatsToAnotherComputerWithThePlayersCodeOrTheOperators) {
  const Server server;
  User old_computer;
  old_computer.host_on(server);
  old_computer.app().show(client::App::HomePage);
  old_computer.click("transfer");
  old_computer.click("askCode");
  const std::string told = old_computer.notice();
  EXPECT_THAT(told, HasSubstr(server.link().server.text()));
  const std::string own_code = told.substr(0, 14);

  const auto use = [&](User& user, const std::string& code) {
    user.click("transfer");
    user.paste("address", QString::fromStdString(server.link().link()));
    user.type("transferCode", QString::fromStdString(code).toLower().trimmed());
    user.click("useCode");
    wait_for("the answer", [&] { return !user.app().notice()->text().isEmpty(); });
    if (user.sees("confirm")) user.choose("Continue as Ana");
    wait_for("the answer to have the keys",
             [&] { return !user.app().notice()->text().isEmpty() && user.item("close").hasActiveFocus(); });
    return user.notice();
  };
  for (const bool by_operator : {false, true}) {
    User new_computer;
    EXPECT_THAT(use(new_computer, by_operator ? server.order({"transfer", "1"}) : own_code),
                HasSubstr("now knows you"));
    new_computer.click("unfinished");
    new_computer.item("start");
  }
  old_computer.click("back");
  old_computer.click("unfinished");
  EXPECT_THAT(old_computer.notice(), HasSubstr("no longer knows this computer"));
  User thief("Zoe");
  EXPECT_THAT(use(thief, own_code), HasSubstr("wrong, used or too old"));
}

}  // namespace rummi::test

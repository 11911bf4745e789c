#include <gmock/gmock.h>

#include <csignal>

#include "kit/certificate.hpp"
#include "playing.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

}  // namespace

TEST(Encryption, TakesTheLinksKeyAndNoOtherOnTheSamePortAsPlain) {
  const Server server;
  EXPECT_EQ(trouble_playing(server.link().link()), "");
  EXPECT_EQ(trouble_playing(server.url()), "");
  play::Invite other = server.link();
  other.key = Server().link().key;
  EXPECT_THAT(trouble_playing(other.link()), HasSubstr("its key is not the one in the invite"));
  EXPECT_THAT(trouble_playing("wss://" + server.address().text()), HasSubstr("not publicly trusted"));
  EXPECT_EQ(server.exported().size(), 2U);
}

TEST(Encryption, UsesAGivenCertificateAndReadsItAgainOnSighup) {
  const Authority first;
  const Authority second;
  Server server({"--certificate", first.certificate(), "--certificate-key", first.key()},
                {"SSL_CERT_FILE=" + first.root()});
  const std::string url = "wss://localhost:" + std::to_string(server.address().port);
  EXPECT_EQ(server.link().key, "");
  EXPECT_EQ(trouble_playing(url, first.root()), "");
  EXPECT_THAT(trouble_playing("wss://" + server.address().text(), first.root()), HasSubstr("not publicly trusted"));

  write_file(first.certificate(), read_file(second.certificate()));
  server.process().signal(SIGHUP);
  ASSERT_TRUE(server.logs("kept the old certificate"));
  EXPECT_EQ(trouble_playing(url, first.root()), "");
  write_file(first.key(), read_file(second.key()));
  server.process().signal(SIGHUP);
  ASSERT_TRUE(server.logs("read the certificate again"));
  EXPECT_EQ(trouble_playing(url, second.root()), "");
}

TEST(Encryption, PutsTheKeyOfAPrivateAuthoritysCertificateInTheLink) {
  const Authority authority;
  const Server server({"--certificate", authority.certificate(), "--certificate-key", authority.key()});
  EXPECT_NE(server.link().key, "");
  EXPECT_EQ(trouble_playing(server.link().link()), "");
}

}  // namespace rummi::test

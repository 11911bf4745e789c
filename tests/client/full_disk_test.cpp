#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "files/settings_file.hpp"
#include "screen/user.hpp"

namespace rummi::test {
namespace {

/// While it lives, no file of this process can grow beyond a few bytes.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    limit_to(bytes);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { limit_to(RLIM_INFINITY); }

 private:
  static void limit_to(rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
};

}  // namespace

TEST(FullDisk, LeavesAnIdentityAndAServersKeyAsTheyWere) {
  const TemporaryFolder folder;
  const client::Profile profile(QString::fromStdString(folder.path()));
  ASSERT_TRUE(profile.keepSecret("own", "the old secret") && profile.remember({}, {"the old key"}));
  std::optional<FullDisk> full(4);
  const bool kept = profile.keepSecret("own", "a new secret");
  const bool remembered = profile.remember({}, {"a new key"});
  full.reset();
  EXPECT_FALSE(kept || remembered);
  EXPECT_EQ(profile.secret("own"), "the old secret");
  EXPECT_EQ(profile.known({}).key, "the old key");
}

TEST(FullDisk, LeavesTheSettingsAsTheyWereAndSavesThemLater) {
  const TemporaryFolder folder;
  const std::string before = "[General]\nname=" + std::string(300, 'a') + "\n";
  write_file(folder / "settings.ini", before);
  client::SettingsFile settings(QString::fromStdString(folder / "settings.ini"));
  settings.setValue("language", "es");
  std::optional<FullDisk> full(200);
  const bool saved = settings.save();
  full.reset();
  EXPECT_FALSE(saved);
  EXPECT_EQ(read_file(folder / "settings.ini"), before);
  EXPECT_TRUE(settings.save());
  EXPECT_THAT(read_file(folder / "settings.ini"),
              testing::AllOf(testing::HasSubstr("language=es"), testing::HasSubstr("name=a")));
}

TEST(FullDisk, IsSaidInTheWindow) {
  User ana;
  std::optional<FullDisk> full(4);
  ana.app().settings()->set("large_tiles", true);
  wait_for("a notice", [&] { return !ana.app().notice()->text().isEmpty(); });
  full.reset();
  EXPECT_THAT(ana.notice(), testing::HasSubstr("Check that the disk is not full"));
}

}  // namespace rummi::test

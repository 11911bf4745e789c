#include "store/daily_backups.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <set>

#include "kit/fake_clock.hpp"
#include "kit/process.hpp"
#include "store/schema.hpp"

namespace rummi::test {

/// The fake clock starts on 15 January 2027.
class Backups : public testing::Test {
 protected:
  Backups() { std::filesystem::create_directory(data_ / "backups"); }

  std::string dated(const std::string& date) const { return data_ / ("backups/rummi-" + date + ".db"); }

  void leave(std::initializer_list<const char*> dates) {
    for (const char* date : dates) store::copy_database(live_, dated(date));
  }

  std::set<std::string> kept() const {
    std::set<std::string> dates;
    for (const auto& file : std::filesystem::directory_iterator(data_ / "backups"))
      dates.insert(file.path().stem().string().substr(6));
    return dates;
  }

  bool in_time(const std::function<bool()>& condition) {
    return eventually([&] { return condition() || !clock_.step(); });
  }

  store::BackupFolder on_full_disk() const {
    return store::BackupFolder(data_.path(), [](const auto&) { return 0; });
  }

  TemporaryFolder data_;
  store::Database live_ = store::open_for_writing(data_ / "rummi.db");
  FakeClock clock_;
};

TEST_F(Backups, KeepTheLastSevenDaysAndNothingElseIsRemoved) {
  write_file(dated("before-the-move"), "mine");
  {
    const store::DailyBackups backups(clock_, store::BackupFolder(data_.path()));
    ASSERT_TRUE(in_time([&] { return std::filesystem::exists(dated("2027-01-23")); }));
  }
  EXPECT_EQ(kept().size(), 8);
  EXPECT_EQ(read_file(dated("before-the-move")), "mine");
  EXPECT_EQ(store::open_for_reading(dated("2027-01-17")).integer("SELECT count(*) FROM players"), 0);
}

TEST_F(Backups, ThatAreDatedInTheFutureGoFirst) {
  leave({"2027-01-14", "2031-01-01", "2031-01-02", "2031-01-03", "2031-01-04", "2031-01-05", "2031-01-06"});
  store::BackupFolder(data_.path()).back_up(clock_.unix_seconds());
  EXPECT_THAT(kept(), testing::IsSupersetOf({"2027-01-14", "2027-01-15"}));
  EXPECT_EQ(kept().size(), 7);
}

TEST_F(Backups, MakeRoomByRemovingTheOldest) {
  leave({"2027-01-11", "2027-01-12", "2027-01-13", "2027-01-14"});
  on_full_disk().back_up(clock_.unix_seconds());
  EXPECT_THAT(kept(), testing::IsSupersetOf({"2027-01-13", "2027-01-14", "2027-01-15"}));
  EXPECT_FALSE(kept().contains("2027-01-11"));
}

TEST_F(Backups, NeverMakeRoomByRemovingTheNewestGoodOne) {
  leave({"2027-01-13", "2027-01-14"});
  std::filesystem::resize_file(dated("2027-01-14"), 5000);
  EXPECT_THAT([&] { on_full_disk().back_up(clock_.unix_seconds()); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("more room")));
  EXPECT_THAT(kept(), testing::ElementsAre("2027-01-13", "2027-01-14"));
}

TEST_F(Backups, AreTriedAgainOnTheSameDayAndSayHowTheyStand) {
  std::atomic<std::uintmax_t> room = 0;
  const store::DailyBackups backups(clock_,
                                    store::BackupFolder(data_.path(), [&](const auto&) { return room.load(); }));
  ASSERT_TRUE(in_time([&] { return !backups.trouble().empty(); }));
  EXPECT_EQ(backups.last_made(), std::nullopt);
  room = UINTMAX_MAX;
  ASSERT_TRUE(in_time([&] { return backups.trouble().empty(); }));
  EXPECT_THAT(kept(), testing::ElementsAre("2027-01-15"));
  EXPECT_NE(backups.last_made(), std::nullopt);
}

}  // namespace rummi::test

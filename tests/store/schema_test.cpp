#include "store/schema.hpp"

#include <gmock/gmock.h>

#include "kit/files.hpp"
#include "store/player_tables.hpp"

namespace rummi::test {

class Schema : public testing::Test {
 protected:
  Schema() {
    store::Database database = store::open_for_writing(file_);
    database.transaction([&] {
      for (int player = 0; player < 2000; ++player)
        EXPECT_TRUE(store::register_player(database, {.new_secret = std::to_string(player)}));
    });
  }

  void expect_refused(const std::string& cause) {
    const std::string before = read_file(file_);
    EXPECT_THAT([&] { store::open_for_writing(file_); },
                testing::ThrowsMessage<std::runtime_error>(testing::StartsWith(file_ + " " + cause)));
    EXPECT_TRUE(read_file(file_) == before);
  }

  static std::vector<std::string_view> with_migration(std::string_view sql) {
    std::vector<std::string_view> all(store::migrations().begin(), store::migrations().end());
    all.push_back(sql);
    return all;
  }

  TemporaryFolder folder_;
  std::string file_ = folder_ / "rummi.db";
};

TEST_F(Schema, FlushesEveryCommit) {
  store::Database database = store::open_for_writing(file_);
  EXPECT_EQ(database.integer("PRAGMA synchronous"), 2);
  EXPECT_EQ(database.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
  EXPECT_EQ(database.integer("PRAGMA foreign_keys"), 1);
}

TEST_F(Schema, RefusesADatabaseFromANewerVersion) {
  store::open_for_writing(file_, with_migration("CREATE TABLE later (x)"));
  expect_refused("is from a newer version");
}

TEST_F(Schema, RefusesADamagedDatabase) {
  const std::string whole = read_file(file_);
  write_file(file_, whole.substr(0, whole.size() / 2));
  expect_refused("is damaged");
  write_file(file_, whole.substr(0, whole.size() - 8192) + std::string(8192, 'x'));
  expect_refused("is damaged");
  write_file(file_, "a letter to Grandmother, saved under the wrong name");
  expect_refused("is damaged");
}

TEST_F(Schema, RefusesAnotherProgramsDatabase) {
  std::filesystem::remove(file_);
  store::Database(file_, store::Database::Access::write).run("CREATE TABLE recipes (name)");
  expect_refused("is not a Rummi database");
}

TEST_F(Schema, MigratesAfterABackup) {
  store::Database database =
      store::open_for_writing(file_, with_migration("ALTER TABLE players ADD later INTEGER DEFAULT 1"));
  EXPECT_EQ(database.integer("SELECT sum(later) FROM players"), 2000);
  store::Database backup =
      store::open_for_reading(file_ + ".v" + std::to_string(store::migrations().size()) + ".backup");
  EXPECT_TRUE(store::find_player(backup, {"1999"}));
}

TEST_F(Schema, RollsBackAMigrationThatFails) {
  EXPECT_THROW(store::open_for_writing(file_, with_migration("DELETE FROM players; nonsense")), std::runtime_error);
  EXPECT_EQ(store::open_for_reading(file_).integer("SELECT count(*) FROM players"), 2000);
}

}  // namespace rummi::test

#include <gtest/gtest.h>

#include "store/journal_tables.hpp"
#include "store/room_store.hpp"
#include "store/schema.hpp"

namespace rummi::test {

TEST(Journal, KeepsEveryEventOfSlowAndFastMatchesWhileTheRecentOnesStayFew) {
  store::Database database = store::open_for_writing(store::Database::kInMemory);
  game::SeededRandom random(3);
  std::vector<std::pair<MatchId, int>> matches;
  for (int made = 0; made < 200; ++made) {
    matches.emplace_back(new_match_id(0, random.bits()), 0);
    database.run("INSERT INTO matches (id, preset, scoring, rules, started_at) VALUES (?, '', '', x'', 0)",
                 matches.back().first);
  }
  // Each match in turn falls silent, so their last events lie at every place in the cycle of copies.
  for (int event = 0; event < 40'000; ++event) {
    auto& [match, length] = matches[199 - random.below(200 - (event / 201))];
    referee::JournalLine line{match, length++};
    line.entry.command = CommandKey{static_cast<std::uint64_t>(match) + length};
    store::append_line(database, line);
  }
  for (const auto& [match, length] : matches) {
    const std::vector<referee::JournalEntry> journal = store::read_journal(database, match);
    ASSERT_EQ(journal.size(), length);
    ASSERT_TRUE(journal.empty() || journal.back().command == CommandKey{static_cast<std::uint64_t>(match) + length});
  }
  EXPECT_LT(database.integer("SELECT count(*) FROM recent_events"), 9'000);
}

TEST(Journal, KeepsADealThatItselfSetsOffTheCopyOfItsShare) {
  store::Database database = store::open_for_writing(store::Database::kInMemory);
  const MatchId match{3};
  const referee::JournalLine another{MatchId{5}};
  for (int event = 1; event < 256; ++event) store::append_line(database, another);
  store::apply_write(database, {.sheet = referee::MatchSheet{match}, .line = referee::JournalLine{match}});
  for (int event = 0; event < 9'000; ++event) store::append_line(database, another);
  EXPECT_EQ(store::read_journal(database, match).size(), 1U);
}

}  // namespace rummi::test

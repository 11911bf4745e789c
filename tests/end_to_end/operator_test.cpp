#include <gmock/gmock.h>

#include "kit/process.hpp"
#include "playing.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

}  // namespace

TEST(Operator, ListsAndClosesRoomsAndBansAPlayer) {
  const Server server;
  const TemporaryFolder folder;
  ASSERT_EQ(trouble_playing(server.url(), "", folder / "first"), "");
  EXPECT_THAT(server.order({"players"}), HasSubstr("1       1        \"Player 1\"\n"));
  EXPECT_EQ(play::find_invite(server.order({"link"})), server.link());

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
  ASSERT_TRUE(eventually([&] { return play::find_invite(server.output()).has_value(); }));
  EXPECT_EQ(Process({"rummi-server", "rooms", "--data-dir", data}).status(), 0);
  for (const auto& file : std::filesystem::directory_iterator(data)) {
    using std::filesystem::perms;
    EXPECT_EQ(file.status().permissions() & (perms::group_all | perms::others_all), perms::none) << file;
  }
}

TEST(Operator, IsOfferedToCloseTheClubsOfAnEarlierPassword) {
  Server server;
  const auto start_club = [&](int id) {
    store::open_for_writing(server.data() / "rummi.db")
        .run(
            "INSERT INTO clubs (id, name, token, rules, time_zone, created_at) VALUES (?1, 'Familia', ?1, x'', 'UTC', "
            "0)",
            id);
    store::open_for_writing(server.data() / "rummi.db")
        .run("INSERT INTO club_members VALUES (?1, ?1, 3, 0, 'Ana', 0, 0, NULL, 0, 0)", id);
    server.restart();
  };
  start_club(1);
  EXPECT_EQ(server.order({"old-clubs"}), "");
  server.add_flags({"--password", "a new one"});
  start_club(2);
  EXPECT_TRUE(server.logs("earlier password"));
  EXPECT_THAT(server.order({"old-clubs"}),
              testing::AllOf(HasSubstr("1     \"Familia\""), testing::Not(HasSubstr("2 "))));
  EXPECT_EQ(server.order({"close-old-clubs"}), "Closed: 1.\n");
  EXPECT_THAT(server.order({"clubs"}), testing::AllOf(HasSubstr("2     \"Familia\""), testing::Not(HasSubstr("1  "))));
}

}  // namespace rummi::test

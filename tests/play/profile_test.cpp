#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fake_device.hpp"
#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "play/learn/puzzle_diary.hpp"
#include "play/player/device_list.hpp"
#include "play/player/profile_sync.hpp"
#include "play/room/room.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

/// A device with its own storage, which keeps that in step as a client does.
struct SyncedDevice {
  SyncedDevice(World& world, const play::Identity& identity) : device(world.clock), guest(world, identity) {
    device.remember("name", identity.name);
    guest.on_account = [this](const play::Welcome& account, bool changed) {
      changed ? sync.account_changed(account) : sync.welcomed(account, "agreed");
    };
    sync.welcomed(protocol::decode(guest.welcome), "agreed");
    world.settle();
  }

  std::vector<std::string> titles() const {
    std::vector<std::string> all;
    for (const play::TitledRules& saved : play::saved_rules(device)) all.push_back(saved.title);
    return all;
  }

  void save(const std::string& title) {
    std::vector<play::TitledRules> all = play::saved_rules(device);
    all.push_back({rules("boxed rounds=3"), title});
    play::keep_rules(device, all);
  }

  FakeDevice device;
  Guest guest;
  std::vector<ErrorCode> refusals;
  play::ProfileSync sync{device, guest.session(), [this](const Error& reason) { refusals.push_back(reason.code); }};
};

class TwoDevices : public testing::Test {
 protected:
  void review(SyncedDevice& which) {
    which.sync.review();
    world_.settle();
  }
  int today() const { return static_cast<int>(world_.clock.unix_seconds() / 86'400); }

  World world_;
  SyncedDevice phone_{world_, {.name = "Ana", .device = play::DeviceKind::iphone, .follows = true}};
  SyncedDevice tablet_{world_, second_device(phone_.guest)};
};

TEST_F(TwoDevices, ShareANameAndLookThatNoLaterHelloUndoes) {
  EXPECT_EQ(tablet_.device.recall("name"), "Ana");
  tablet_.guest.disconnect();
  phone_.device.remember("name", "  Ana   María");
  play::remember_look(phone_.device, {3, 2});
  review(phone_);
  tablet_.guest.connect();
  for (const SyncedDevice* each : {&phone_, &tablet_}) {
    EXPECT_EQ(each->device.recall("name"), "Ana María");
    EXPECT_EQ(play::own_look(each->device), (play::Look{3, 2}));
  }
}

TEST_F(TwoDevices, OneThatHasStoredNoNameAsksForNone) {
  tablet_.device.remember("name", "");
  review(tablet_);
  EXPECT_THAT(tablet_.refusals, testing::IsEmpty());
  EXPECT_EQ(phone_.device.recall("name"), "Ana");
}

TEST_F(TwoDevices, KeepWhatEachSavedOrDeletedWhileApart) {
  phone_.save("Domingo");
  review(phone_);
  EXPECT_THAT(tablet_.titles(), ElementsAre("Domingo"));
  tablet_.guest.disconnect();
  tablet_.save("Verano");
  play::keep_rules(phone_.device, {});
  phone_.save("Navidad");
  review(phone_);
  tablet_.guest.connect();
  EXPECT_THAT(phone_.titles(), UnorderedElementsAre("Navidad", "Verano"));
  EXPECT_EQ(play::saved_rules(tablet_.device), play::saved_rules(phone_.device));
}

TEST_F(TwoDevices, KeepBothOfTwoSetsOfRulesThatTheyHadUnderOneTitleBeforeTheyFirstMet) {
  phone_.save("Las de la abuela Begoña!");
  review(phone_);
  tablet_.device.remember("agreed", "");
  play::keep_rules(tablet_.device, {{rules("modern"), "Las de la abuela Begoña!"}});
  review(tablet_);
  EXPECT_THAT(phone_.titles(), ElementsAre("Las de la abuela Begoña!", "Las de la abuela Begoñ 2"));
}

TEST_F(TwoDevices, JoinTheirRunsOfPuzzles) {
  tablet_.guest.disconnect();
  play::keep_solved(phone_.device, {today() - 1, 60, 9});
  review(phone_);
  play::keep_solved(tablet_.device, {today(), 45, 1});
  tablet_.guest.connect();
  EXPECT_EQ(play::run_of_days(phone_.device, today()), 10);
  EXPECT_EQ(play::run_of_days(tablet_.device, today()), 10);
}

TEST_F(TwoDevices, DoNotShareAPuzzleOfADayThatHasNotCome) {
  play::keep_solved(phone_.device, {today() + 400, 60, 1});
  review(phone_);
  EXPECT_EQ(play::last_solved(tablet_.device), std::nullopt);
}

TEST_F(TwoDevices, LoseNoRulesToTheLimitOrToAServerThatHasLostThem) {
  for (int number = 0; number <= play::kMostSavedRules; ++number) phone_.save("Casa " + std::to_string(number));
  review(phone_);
  EXPECT_EQ(phone_.titles().size(), play::kMostSavedRules + 1);
  EXPECT_EQ(tablet_.titles().size(), play::kMostSavedRules);
  world_.disk.database().run("UPDATE players SET profile = x''");
  world_.restart();
  tablet_.guest.connect();
  EXPECT_EQ(tablet_.titles().size(), play::kMostSavedRules);
  EXPECT_EQ(tablet_.guest.welcome.profile().saved_rules_size(), play::kMostSavedRules);
}

TEST_F(TwoDevices, GoOnUnderTheFormerNameWhenANewOneIsRefused) {
  phone_.device.remember("name", "\u200B");
  phone_.save("Domingo");
  review(phone_);
  EXPECT_THAT(phone_.refusals, ElementsAre(ErrorCode::bad_name));
  EXPECT_EQ(phone_.device.recall("name"), "Ana");
  EXPECT_THAT(tablet_.titles(), ElementsAre("Domingo"));
}

TEST_F(TwoDevices, SitDownUnderANameThatWasChangedOffline) {
  phone_.guest.disconnect();
  phone_.device.remember("name", "Anita");
  phone_.guest.send(protocol::command::create_room({}));
  phone_.guest.connect();
  EXPECT_EQ(phone_.guest.room().players[0].name, "Anita");
  EXPECT_THAT(tablet_.guest.welcome.rooms(), ElementsAre(phone_.guest.room().code));
  phone_.guest.ask(protocol::command::leave_room());
  EXPECT_EQ(tablet_.guest.welcome.rooms_size(), 0);
}

TEST_F(TwoDevices, AreListedWithTheirKindsAndOneCanBeSignedOut) {
  world_.clock.advance(1h);
  tablet_.guest.disconnect();
  const std::int64_t put_down = world_.clock.unix_seconds();
  world_.clock.advance(24h);
  phone_.guest.ask(command_of("list_devices {}"));
  const std::vector<play::DeviceRow> rows = play::device_rows(protocol::decode(phone_.guest.replies.back().devices()));
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(outline(rows[0].kind) + " " + outline(rows[0].detail), "device.iphone device.own");
  EXPECT_EQ(outline(rows[1].kind), "device.ipad");
  EXPECT_EQ(rows[1].detail.parts.at(0).number, put_down);

  tablet_.guest.connect();
  const v1::Command sign_out = protocol::encode(play::request::SignOut{static_cast<std::int64_t>(rows[1].device)});
  Guest zoe(world_, "Zoe");
  zoe.ask(sign_out);
  EXPECT_TRUE(tablet_.guest.connected) << "it is not hers";
  EXPECT_EQ(phone_.guest.ask(sign_out), v1::ERROR_NONE);
  EXPECT_EQ(tablet_.guest.refusal.code(), v1::ERROR_IDENTITY_MOVED);
  EXPECT_TRUE(phone_.guest.connected);
}

TEST(Hello, WithANameStillRenamesThePlayer) {
  World world;
  const Guest first(world, "Ana");
  const Guest second(world, "Anita", first.secret);
  const Guest third(world, {.name = "Other", .secret = first.secret, .keeps_name = true});
  EXPECT_EQ(third.welcome.name(), "Anita");
}

}  // namespace rummi::test

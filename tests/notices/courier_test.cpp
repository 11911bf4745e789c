#include <gmock/gmock.h>

#include "kit/circle.hpp"
#include "kit/days.hpp"
#include "kit/pushes.hpp"
#include "protocol/codec.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Kind = notices::Delivery::Kind;
namespace command = protocol::command;

/// Ana is to move in a match over days, and Beto's phone has subscribed and is in his pocket.
struct Notices : testing::Test {
  explicit Notices(std::string_view rules_text = "family turn_days=1 rounds=1") : party(2, rules_text) {
    subscribe("utc_offset_minutes: 60");
  }

  void subscribe(const std::string& more) { EXPECT_EQ(party[1].ask(subscription("beto", more)), v1::ERROR_NONE); }
  std::vector<std::string> pushes() { return take_pushes(party.world); }
  void answer_with(const notices::Delivery& delivery) {
    party.world.push_service = [delivery](const notices::Push&) { return delivery; };
  }

  DaysParty party;
};

struct LiveNotices : Notices {
  LiveNotices() : Notices("family rounds=1") {}
};

TEST_F(Notices, SayInThePlayersLanguageThatItIsTheirTurnAndWhereToGo) {
  subscribe("utc_offset_minutes: 60 language: 'es-AR' cookie_slot: 3");
  party[0].ask(command::say("a secret"));
  party[0].done("Y11 Y12 Y13");
  party.world.clock.advance(1s);
  ASSERT_EQ(party.world.pushes.size(), 1);
  EXPECT_EQ(nlohmann::json::parse(party.world.pushes[0].payload),
            (nlohmann::json{{"kind", "turn"},
                            {"title", "Beto, te toca"},
                            {"body", "Con Ana"},
                            {"lang", "es-AR"},
                            {"url", "https://rummi.example/r/" + party.code + "?player=3"},
                            {"badge", 1}}));
}

TEST_F(Notices, WarnWhenAFifthOfTheTurnIsLeftThoughTheDeviceSubscribedLater) {
  party[1].ask(command_of("unsubscribe {}"));
  party[0].draw();
  subscribe("utc_offset_minutes: 480");
  party.all_go();
  party.world.clock.advance((kDay * 4 / 5) - 1h);
  EXPECT_THAT(pushes(), IsEmpty());
  party.world.clock.advance(2h);
  EXPECT_THAT(pushes(), ElementsAre("beto time_short"));
}

TEST_F(Notices, TellOfANudgeAndOfAMatchsEndAndStart) {
  party[0].draw();
  pushes();
  party[0].ask(command::say(v1::PHRASE_NUDGE));
  EXPECT_THAT(pushes(), ElementsAre("beto nudge"));
  party[0].ask(command::abandon_match());
  EXPECT_THAT(pushes(), ElementsAre("beto ended"));
  party.start();
  EXPECT_THAT(pushes(), testing::Contains("beto started"));
}

TEST_F(Notices, OfAKindThatIsTurnedOffAreNotSent) {
  subscribe("utc_offset_minutes: 60 muted: " + std::to_string(1 << v1::NOTICE_KIND_TURN));
  party[0].draw();
  party[0].ask(command::say(v1::PHRASE_NUDGE));
  EXPECT_THAT(pushes(), ElementsAre("beto nudge"));
}

TEST_F(Notices, AreHeldThroughTheDevicesNightAndDroppedIfNoLongerTrue) {
  // It is 22:00 in Auckland, and 06:00 in Buenos Aires.
  Guest tablet(party.world, second_device(party[1]));
  tablet.ask(subscription("tablet", "time_zone: 'Pacific/Auckland'"));
  tablet.disconnect();
  subscribe("time_zone: 'America/Argentina/Buenos_Aires'");
  party[0].draw();
  party.world.clock.advance(2h - 2s);
  EXPECT_THAT(pushes(), IsEmpty());
  EXPECT_THAT(pushes(), ElementsAre("beto turn"));
  party[1].draw();
  party.world.clock.advance(12h);
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Notices, OfATurnThatWouldRunOutBeforeMorningAreNotHeld) {
  // The turn begins at 08:00 there, so a fifth is left at 03:12.
  subscribe("utc_offset_minutes: -60");
  party[0].draw();
  pushes();
  party.world.clock.advance(20h);
  EXPECT_THAT(pushes(), ElementsAre("beto time_short"));
}

TEST_F(Notices, AreNotSentWhereAnyVisiblePageHasAcknowledgedThem) {
  Guest tablet(party.world, second_device(party[1]));
  tablet.on_notice = [&](const play::Notice& notice) {
    v1::Command seen;
    *seen.mutable_acknowledge() = protocol::encode(notice);
    tablet.session().send_command(seen);
  };
  party[0].draw();
  party.world.clock.advance(1h);
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Notices, GoWithinFifteenSecondsToAPhoneThatOnlyLooksConnected) {
  const Guest locked(party.world, second_device(party[1]));
  party[0].draw();
  EXPECT_THAT(pushes(), IsEmpty());
  party.world.clock.advance(12s);
  EXPECT_THAT(pushes(), ElementsAre("beto turn"));
}

TEST_F(Notices, OutlastACrashBeforeTheirPostAndDuringIt) {
  party[0].draw();
  party.world.push_service = [](const notices::Push&) { return std::nullopt; };
  party.world.restart();
  EXPECT_THAT(pushes(), ElementsAre("beto turn"));
  answer_with({});
  party.world.restart();
  party.world.clock.advance(1min);
  EXPECT_THAT(pushes(), ElementsAre("beto turn"));
  party.world.clock.advance(1h);
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Notices, AreTriedAgainWhenTheServiceSaysAndNotAfterItHasEndedTheSubscription) {
  answer_with({Kind::try_again, 120});
  party[0].draw();
  pushes();
  answer_with({Kind::subscription_ended});
  party.world.clock.advance(117s);
  EXPECT_THAT(pushes(), IsEmpty());
  EXPECT_THAT(pushes(), ElementsAre("beto turn"));
  party[0].ask(command::say(v1::PHRASE_NUDGE));
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Notices, ForOneServiceDoNotWaitForAnotherThatIsDead) {
  party.world.push_service = [](const notices::Push& push) {
    return push.endpoint.service == notices::Service::google ? std::nullopt : std::optional(notices::Delivery{});
  };
  for (int device = 0; device < 30; ++device) {
    Guest& guest = party.guests.emplace_back(party.world, second_device(party[1]));
    guest.ask(subscription("dead"));
    guest.disconnect();
  }
  party[1].ask(subscription("beto", "utc_offset_minutes: 60", "https://web.push.apple.com/"));
  party[0].draw();
  EXPECT_THAT(pushes(), testing::AllOf(testing::SizeIs(17), testing::Contains("beto turn")));
}

TEST_F(Notices, ReachNoDeviceThatIsSignedOutBannedOrErased) {
  const auto subscribed = [&] { return party.world.disk.database().integer("SELECT count(*) FROM subscriptions"); };
  Guest tablet(party.world, second_device(party[1]));
  party[0].draw();
  tablet.ask(command_of("sign_out_others {}"));
  party.world.clock.advance(1min);
  EXPECT_THAT(pushes(), IsEmpty());

  tablet.ask(subscription("tablet"));
  party[0].ask(subscription("ana"));
  EXPECT_EQ(subscribed(), 2);
  tablet.ask(command::remove_name());
  EXPECT_EQ(subscribed(), 1);
  party.world.gateway().set_banned(party.world.stored(party.code).record().host, true, [](ErrorCode) {});
  party.world.settle();
  EXPECT_EQ(subscribed(), 0);
}

TEST_F(Notices, AreOnlyForServicesThatAreKnownAndWhileTheOperatorAllows) {
  EXPECT_EQ(party[1].ask(subscription("beto", "", "https://example.org/")), v1::ERROR_UNKNOWN_PUSH_SERVICE);
  v1::Command off_the_curve = subscription("beto");
  off_the_curve.mutable_subscribe()->mutable_p256dh()->back() ^= 1;
  EXPECT_EQ(party[1].ask(off_the_curve), v1::ERROR_MALFORMED);
  party.world.gateway().set_info({});
  EXPECT_EQ(party[1].ask(subscription("beto")), v1::ERROR_NO_PUSH);
  party[0].draw();
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Notices, IncludeOneTestForTwoTapsEvenAtNight) {
  subscribe("utc_offset_minutes: -360");
  party[1].ask(command_of("test_notice {}"));
  EXPECT_THAT(pushes(), ElementsAre("beto test"));
  party[1].ask(command_of("test_notice {}"));
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Notices, ComeOverItsConnectionToADeviceWithNoEndpoint) {
  Guest app(party.world, second_device(party[1]));
  app.ask(command_of("subscribe {}"));
  std::vector<play::NoticeKind> shown;
  app.on_notice = [&](const play::Notice& notice) {
    if (notice.to_show) shown.push_back(notice.kind);
  };
  party[0].draw();
  party.world.clock.advance(1min);
  EXPECT_THAT(shown, ElementsAre(play::NoticeKind::turn));
}

TEST_F(LiveNotices, CallThePlayerToTheirTurnAndOnceToATableThatWaitsWhateverTheHour) {
  subscribe("utc_offset_minutes: -360");
  party[1].disconnect();
  party[0].draw();
  EXPECT_THAT(pushes(), ElementsAre("beto turn"));
  party.world.clock.advance(2min);
  EXPECT_THAT(pushes(), ElementsAre("beto waiting"));
  party[0].disconnect();
  party[0].connect();
  party.world.clock.advance(1min);
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(LiveNotices, TellTheHostThatSomeoneAsksForASeat) {
  party[0].ask(subscription("ana"));
  party[1].disconnect();
  Guest zoe(party.world, "Zoe");
  for (int again = 0; again < 2; ++again) zoe.ask(command_of("claim_seat { code: '" + party.code + "' seat: 1 }"));
  EXPECT_THAT(pushes(), ElementsAre("ana seat_asked"));
}

TEST(ForcedDrawNotices, CallOnlyAMoverWhoHasAPlay) {
  DaysParty party(3, "family turn_days=1 forced_draws=automatic", {"Y11 Y12 Y13", kHopelessRack, "B11 B12 B13"});
  party[1].ask(subscription("beto"));
  party[2].ask(subscription("carmen"));
  party[0].draw();
  EXPECT_THAT(take_pushes(party.world), ElementsAre("carmen turn"));
}

struct ClubNotices : testing::Test {
  ClubNotices() {
    for (const auto& [person, device] : {std::pair(0, "ana"), {1, "beto"}, {2, "carmen"}})
      club[person].ask(subscription(device));
  }
  Circle club{3};
};

TEST_F(ClubNotices, TellTheOtherMembersOfATableButNotOneWhoHasBeenRemoved) {
  club.open_table({0});
  club.deed(club[0], "REMOVE", club.member("Carmen"));
  EXPECT_THAT(take_pushes(club.world), ElementsAre("beto table"));
}

TEST_F(ClubNotices, TellOnlyThoseWhoAreChosenOfAnInvitation) {
  club[0].ask(command_of("create_room { club: " + std::to_string(club.id) +
                         " invited: " + std::to_string(club.member("Carmen")) + " }"));
  EXPECT_THAT(take_pushes(club.world), ElementsAre("carmen invited"));
}

TEST_F(ClubNotices, TellTheKeepersOfSomeoneToLetIn) {
  club.order(club[0], "needs_approval: true");
  club.deed(club[0], "MAKE_KEEPER", club.member("Beto"));
  Guest zoe(club.world, "{name} <b>Zoe");
  club.join(zoe);
  club.world.clock.advance(1s);
  EXPECT_EQ(nlohmann::json::parse(club.world.pushes.at(0).payload).at("body"), "{name} <b>Zoe · Los García");
  EXPECT_THAT(take_pushes(club.world), UnorderedElementsAre("ana let_in", "beto let_in"));
}

}  // namespace
}  // namespace rummi::test

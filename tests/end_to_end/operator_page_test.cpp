#include <absl/strings/escaping.h>
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "callers.hpp"

// An operator's link names the page, which a build without it lacks.
#ifdef RUMMI_WEB

namespace rummi::test {

/// Someone who comes from afar, and whose commands are written in protobuf's text form.
struct Person : Caller {
  Person(const Server& server, const std::string& hello, const std::string& address = "203.0.113.9")
      : Caller(server, address) {
    if (!hello.empty()) welcome = ask("hello { version: 2 " + hello + " }").welcome();
  }

  v1::Reply ask(const std::string& text) {
    v1::Command command;
    EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &command)) << text;
    command.set_id(++last_id);
    link.send(command.SerializeAsString());
    EXPECT_TRUE(wait([&] { return last_reply.id() == last_id; })) << text;
    return last_reply;
  }
  v1::ErrorCode refusal(const std::string& text) { return ask(text).error().code(); }
  v1::OperatorAnswer operate(const std::string& act) {
    EXPECT_EQ(refusal("operate { " + act + " }"), v1::ERROR_NONE) << act;
    return last_reply.operated();
  }
  /// For the hello of another connection.
  std::string secret() const { return "secret: '" + absl::CEscape(welcome.secret()) + "'"; }

  std::uint32_t last_id = 0;
  v1::Welcome welcome;
};

class OperatorPage : public testing::Test {
 protected:
  OperatorPage() { EXPECT_EQ(rosa_.refusal("operate { claim: '" + new_code() + "' }"), v1::ERROR_NONE); }

  std::string new_code() const {
    const std::string said = server_.order({"link", "--operator"});
    return said.substr(said.find("/#operator=") + 11, 24);
  }
  std::string authorize() {
    return "authorize { password: '" + rosa_.operate("status: true").status().password() + "' }";
  }
  std::string post_backup(const std::string& code, const std::string& headers = "") const {
    const RawSocket socket(server_);
    socket.write("POST /backup HTTP/1.1\r\nHost: rummi.test\r\nConnection: close\r\nAuthorization: Bearer " + code +
                 "\r\n" + headers + "\r\n");
    return socket.rest();
  }

  Server server_{{"--trusted-proxy", "127.0.0.1"}};
  Person rosa_{server_, "name: 'Rosa'"};
};

TEST_F(OperatorPage, RefusesEveryActToEveryOtherKindOfPerson) {
  Person host(server_, "name: 'Host'");
  ASSERT_EQ(host.refusal(authorize()), v1::ERROR_NONE);
  ASSERT_EQ(host.refusal("create_room {}"), v1::ERROR_NONE);
  const std::string room = rosa_.operate("find_rooms: 'host'").rooms(0).code();
  Person keeper(server_, "name: 'Keeper'");
  ASSERT_EQ(keeper.refusal(authorize()), v1::ERROR_NONE);
  ASSERT_EQ(keeper.refusal("club { start { name: 'Casa' } }"), v1::ERROR_NONE);
  Person guest(server_, "name: 'Guest'");
  ASSERT_EQ(guest.refusal("join_room { code: '" + room + "' }"), v1::ERROR_NONE);
  Person stranger(server_, "name: 'Stranger'");
  Person local(server_, "name: 'Local'", "");
  Person other_device(server_, "transfer_code: '" + rosa_.ask("ask_transfer_code {}").transfer_code() + "'");
  Person removed(server_, "name: 'Removed'");
  ASSERT_EQ(removed.refusal("operate { claim: '" + new_code() + "' }"), v1::ERROR_NONE);
  const std::string their_recovery = removed.operate("recover { player: 4 }").code();
  const std::string their_link = removed.operate("add_operator: true").code();
  rosa_.operate("remove_operator: " + std::to_string(rosa_.operate("list_operators: true").people(1).devices(0).id()));
  Person nameless(server_, "");

  const std::string log = server_.process().errors();
  const std::vector<std::string> acts{"status: true",
                                      "check_address: true",
                                      "find_people: ''",
                                      "find_rooms: ''",
                                      "find_clubs: ''",
                                      "list_operators: true",
                                      "recover { player: 1 }",
                                      "ban: 1",
                                      "unban: 1",
                                      "close_room: '" + room + "'",
                                      "close_club: 1",
                                      "name_keeper { club: 1 player: 3 }",
                                      "add_operator: true",
                                      "remove_operator: 1",
                                      "new_password: true",
                                      "close_old_clubs: true",
                                      "prepare_backup: true"};
  ASSERT_EQ(std::ssize(acts) + 1, v1::OperatorCommand::descriptor()->field_count());
  for (const std::string& act : acts) {
    for (Person* person : {&host, &keeper, &guest, &stranger, &local, &other_device, &removed})
      EXPECT_EQ(person->refusal("operate { " + act + " }"), v1::ERROR_NOT_OPERATOR)
          << person->welcome.name() << ": " << act;
    EXPECT_EQ(nameless.refusal("operate { " + act + " }"), v1::ERROR_HELLO_FIRST) << act;
  }
  EXPECT_EQ(server_.process().errors().find("by the operator", log.size()), std::string::npos);
  EXPECT_EQ(stranger.refusal("operate { claim: '" + their_link + "' }"), v1::ERROR_WRONG_OPERATOR_CODE);
  EXPECT_EQ(host.refusal("operate { claim: '" + rosa_.operate("status: true").status().password() + "' }"),
            v1::ERROR_WRONG_OPERATOR_CODE);
  EXPECT_EQ(removed.refusal("peek { transfer_code: '" + their_recovery + "' }"), v1::ERROR_WRONG_TRANSFER_CODE);
  EXPECT_EQ(removed.refusal("create_room {}"), v1::ERROR_WRONG_PASSWORD);
}

TEST_F(OperatorPage, ALinkWorksOnceAndWithinADayAndTheRightOutlastsARestart) {
  const std::string used = new_code();
  const std::string old = new_code();
  Person ana(server_, "name: 'Ana'");
  for (int tap = 0; tap < 2; ++tap) EXPECT_EQ(ana.refusal("operate { claim: '" + used + "' }"), v1::ERROR_NONE);
  EXPECT_EQ(Person(server_, "name: 'Bea'").refusal("operate { claim: '" + used + "' }"), v1::ERROR_WRONG_OPERATOR_CODE);

  const std::string needless = new_code();
  EXPECT_EQ(ana.refusal("operate { claim: '" + needless + "' }"), v1::ERROR_NONE);
  EXPECT_EQ(Person(server_, "name: 'Bea'").refusal("operate { claim: '" + needless + "' }"),
            v1::ERROR_WRONG_OPERATOR_CODE);

  server_.add_flags({"--clock-ahead", "86401"});
  server_.restart();
  EXPECT_EQ(Person(server_, "name: 'Bea'").refusal("operate { claim: '" + old + "' }"), v1::ERROR_WRONG_OPERATOR_CODE);
  EXPECT_TRUE(Person(server_, ana.secret()).welcome.operates());
  EXPECT_THAT(server_.order({"operators"}), testing::HasSubstr("2 \"Ana\""));
  EXPECT_EQ(server_.order({"remove-operator", "2"}), "Removed.\n");
  EXPECT_FALSE(Person(server_, ana.secret()).welcome.operates());
}

TEST_F(OperatorPage, GuessingAtALinkIsLimited) {
  Person guesser(server_, "name: 'Eve'", "203.0.113.66");
  for (int guess = 0; guess < 10; ++guess)
    EXPECT_EQ(guesser.refusal("operate { claim: 'x' }"), v1::ERROR_WRONG_OPERATOR_CODE);
  EXPECT_EQ(guesser.refusal("operate { claim: '" + new_code() + "' }"), v1::ERROR_TOO_MANY_GUESSES);
}

TEST_F(OperatorPage, OnlyAPlayersOtherDevicesAreToldOfARecoveryAndCanUndoIt) {
  const Person tablet(server_, "name: 'José'");
  const Person namesake(server_, "name: 'Jose Luis'");
  EXPECT_EQ(rosa_.operate("find_people: ' JOSE '").people_size(), 2);
  Person phone(server_,
               "device: DEVICE_KIND_IPHONE transfer_code: '" + rosa_.operate("recover { player: 2 }").code() + "'");
  EXPECT_EQ(phone.welcome.name(), "José");
  EXPECT_EQ(phone.welcome.news_size(), 0);
  EXPECT_EQ(phone.refusal("answer_news { id: -1 }"), v1::ERROR_NONE);

  Person second(server_, "transfer_code: '" + phone.ask("ask_transfer_code {}").transfer_code() + "'");

  Person back(server_, tablet.secret());
  ASSERT_EQ(back.welcome.news_size(), 1);
  EXPECT_EQ(back.welcome.news(0).device(), v1::DEVICE_KIND_IPHONE);
  EXPECT_EQ(back.refusal("answer_news { accept: true id: " + std::to_string(back.welcome.news(0).id()) + " }"),
            v1::ERROR_NONE);
  for (Person* added : {&phone, &second}) EXPECT_EQ(added->reason_for_closing(), v1::ERROR_IDENTITY_MOVED);
  EXPECT_EQ(Person(server_, tablet.secret()).welcome.news_size(), 0);
  EXPECT_TRUE(server_.logs("player 2: a transfer code made by the operator, on device 1"));
}

TEST_F(OperatorPage, ANewPasswordShutsOutTheOldOneAtOnceAndForGood) {
  const std::string old = authorize();
  Person host(server_, "name: 'Host'");
  ASSERT_EQ(host.refusal(old), v1::ERROR_NONE);
  ASSERT_EQ(host.refusal("club { start { name: 'Casa' } }"), v1::ERROR_NONE);
  rosa_.operate("new_password: true");
  EXPECT_EQ(host.refusal("create_room {}"), v1::ERROR_WRONG_PASSWORD);
  EXPECT_EQ(host.refusal(old), v1::ERROR_WRONG_PASSWORD);
  EXPECT_EQ(rosa_.refusal("create_room {}"), v1::ERROR_NONE);
  const v1::ServerStatus status = rosa_.operate("status: true").status();
  EXPECT_THAT(status.old_clubs(), testing::ElementsAre("Casa"));

  server_.restart();
  EXPECT_EQ(server_.link().password, status.password());
  server_.add_flags({"--password", "from the file"});
  server_.restart();
  EXPECT_EQ(Person(server_, rosa_.secret()).refusal("operate { new_password: true }"), v1::ERROR_PASSWORD_FIXED);
}

TEST_F(OperatorPage, ABackupIsFetchedOnceAndOnlyWhereNobodyElseCanReadIt) {
  const std::string code = rosa_.operate("prepare_backup: true").code();
  EXPECT_THAT(post_backup("guess"), testing::HasSubstr(" 403 "));
  EXPECT_THAT(post_backup(code, "X-Forwarded-For: 203.0.113.9\r\nX-Forwarded-Proto: http\r\n"),
              testing::HasSubstr(" 403 "));
  EXPECT_THAT(post_backup(code), testing::HasSubstr("\r\n\r\nSQLite format 3"));
  EXPECT_THAT(post_backup(code), testing::HasSubstr(" 403 "));
  EXPECT_TRUE(server_.logs("a backup downloaded by the operator, on device 1"));
  EXPECT_FALSE(std::filesystem::exists(server_.data() / "rummi.download"));

  const Server plain({"--allow-plain"});
  Person afar(plain, "name: 'Rosa'");
  const std::string said = plain.order({"link", "--operator"});
  ASSERT_EQ(afar.refusal("operate { claim: '" + said.substr(said.find("/#operator=") + 11, 24) + "' }"),
            v1::ERROR_NONE);
  EXPECT_EQ(afar.refusal("operate { prepare_backup: true }"), v1::ERROR_NOT_CONFIDENTIAL);
}

}  // namespace rummi::test

#endif

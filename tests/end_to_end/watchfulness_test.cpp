// What the real server notices, and says in its log.

#include <gmock/gmock.h>

#include <csignal>

#include "callers.hpp"
#include "kit/commands.hpp"
#include "play/state/server_message.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

const v1::Reply& ask(Caller& caller, v1::Command question) {
  const std::uint32_t id = caller.heard.reply().id() + 1;
  question.set_id(id);
  caller.link.send(question.SerializeAsString());
  EXPECT_TRUE(caller.wait([&] { return caller.heard.reply().id() == id; }));
  return caller.heard.reply();
}

v1::Command hello() {
  v1::Command message;
  message.mutable_hello()->set_version(play::kProtocolVersion);
  message.mutable_hello()->set_name("Ana");
  return message;
}

}  // namespace

TEST(Log, NamesTheAddressOfAWrongPasswordAndOfALockOut) {
  Server server({"--trusted-proxy", "127.0.0.1"});
  Caller guesser(server, "203.0.113.1:4000");
  ask(guesser, hello());
  for (int guess = 0; guess < 10; ++guess) ask(guesser, command::create_room({}, "adivinada"));
  EXPECT_TRUE(server.logs("a wrong password from 203.0.113.1"));
  EXPECT_TRUE(server.logs("locked out 203.0.113.1 for now: too many wrong passwords"));
  EXPECT_THAT(server.process().errors(), testing::Not(testing::HasSubstr("adivinada")));
}

TEST(Stall, OfTheServerCostsTheMoverNoTime) {
  Server server;
  Caller ana(server);
  for (const v1::Command& step :
       {hello(), command::create_room({.turn_seconds = 2}), command::add_computer(), command::start_match()})
    ask(ana, step);
  server.process().signal(SIGSTOP);
  ana.loop.run_for(4s);
  server.process().signal(SIGCONT);
  ASSERT_TRUE(ana.wait(
      [&] { return ana.heard.event().has_presence() || ana.heard.event().turn().ending() == v1::ENDING_TIME_OUT; }));
  EXPECT_TRUE(ana.heard.event().has_presence());
  EXPECT_GT(ana.heard.event().clock_ms(), 1U);
}

TEST(Deadline, OverDaysIsPutOffAfterAnOutageAndThenActedOn) {
  Server server({"--computer-pace-ms", "0"});
  Caller ana(server);
  for (const v1::Command& step :
       {hello(), command::create_room({.turn_days = 1}), command::add_computer(), command::start_match()})
    ask(ana, step);
  store::Database database = store::open_for_reading(server.data() / "rummi.db");
  const auto deadline_after = [&](std::int64_t time) {
    const auto stored = [&] { return database.integer("SELECT wake_at FROM rooms").value_or(0); };
    EXPECT_TRUE(eventually([&] { return stored() > time; }));
    return stored();
  };
  const auto restart_at = [&](std::int64_t time) {
    server.add_flags({"--clock-ahead", std::to_string(time - std::time(nullptr))});
    server.restart();
  };
  constexpr std::int64_t kHour = 3600;
  const std::int64_t first = deadline_after(std::time(nullptr) + kHour);
  restart_at(first + kHour);
  const std::int64_t put_off = deadline_after(first);
  EXPECT_EQ((put_off - first + 60) / kHour, 13);
  restart_at(put_off - 5);
  EXPECT_EQ((deadline_after(put_off + kHour) - put_off + 60) / kHour, 24);
}

}  // namespace rummi::test

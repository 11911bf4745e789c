// What the real server notices, and says in its log.

#include <gmock/gmock.h>

#include <csignal>

#include "callers.hpp"
#include "kit/commands.hpp"
#include "play/state/server_message.hpp"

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

}  // namespace rummi::test

#pragma once

#include "kit/fake_clock.hpp"
#include "own_table/own_table.hpp"
#include "play/session/session.hpp"

namespace rummi::test {

/// A real Session at a table of its own, with storage in memory.
class OwnScreen final : private own_table::Host, private play::Session::Listener {
 public:
  OwnScreen(play::Device& device, FakeClock& clock, std::uint64_t seed = 1);

  /// Those people, and one computer.
  void begin(const std::vector<std::string>& names, std::string_view rules_text, game::Level level);
  void resume(const play::OwnMatch& match);
  /// And lets all happen that takes no time.
  void send(const play::Request& request);
  /// Until the holder may move, or the match is over. It takes the screen whenever that is offered.
  void await_turn();
  /// As the computer would, or with `draws` by drawing.
  void take_turn(bool draws = false);
  const play::RoomView& room() const { return session_.room().value(); }

  std::optional<play::OwnMatch> stored;
  bool storage_works = true;
  std::function<void()> on_told = [] {};

 private:
  void later(std::function<void()> action);
  void tell(const play::ServerMessage& message) override;
  void store(const play::OwnMatch& match, std::function<void(bool)> done) override;
  void think(const referee::ComputerTask& task, std::function<void(bots::Plan)> done) override;
  void send_request(std::uint32_t id, const play::Request& request) override;
  void room_changed(const play::RoomView& /*room*/, const play::Update& /*update*/) override { on_told(); }
  void dismissed(const Error& /*reason*/, const std::string& /*code*/) override {}
  void turned_away(const Error& /*reason*/, bool /*lasting*/) override {}

  FakeClock& clock_;
  game::SeededRandom random_;
  own_table::OwnTable table_;
  play::Session session_{*this, 1, play::Identity{}};
  std::shared_ptr<char> alive_ = std::make_shared<char>();
};

}  // namespace rummi::test

#include "kit/own_screen.hpp"

#include <stdexcept>

#include "crypto/digest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

OwnScreen::OwnScreen(play::Device& device, FakeClock& clock, std::uint64_t seed)
    : clock_(clock), random_(seed), table_(device, *this, random_, crypto::sha256) {}

void OwnScreen::begin(const std::vector<std::string>& names, std::string_view rules_text, game::Level level) {
  std::vector<own_table::Person> people(names.size());
  for (std::size_t at = 0; at < names.size(); ++at) people[at].name = names[at];
  table_.expect("~1", people);
  session_.opened();
  send(play::request::CreateRoom{{rules(rules_text)}});
  send(play::request::AddComputer{level});
  send(play::request::StartMatch{});
}

void OwnScreen::resume(const play::OwnMatch& match) {
  stored = match;
  if (!table_.load(match)) throw std::runtime_error("the match is damaged");
  session_.opened();
  send(play::request::JoinRoom{match.code});
}

void OwnScreen::send(const play::Request& request) {
  session_.send(request, {});
  clock_.advance({});
}

void OwnScreen::await_turn() {
  const auto may_end = [&] { return room().may_move() || room().phase() == play::Phase::finished; };
  while (!may_end()) {
    if (room().presence.pause == play::Pause::by_player)
      send(play::request::SetPause{false});
    else if (room().phase() == play::Phase::between_rounds)
      send(play::request::Ready{room().match.turn});
    else if (!clock_.step())
      throw std::runtime_error("nobody can move");
  }
}

void OwnScreen::take_turn(bool draws) {
  await_turn();
  if (!room().may_move()) return;
  send(play::request::end_turn(room().match.turn,
                               draws ? game::Move{} : bots::plan_turn(room().rules, room().match.round).move));
}

void OwnScreen::later(std::function<void()> action) {
  clock_.after({}, [alive = std::weak_ptr(alive_), action = std::move(action)] {
    if (!alive.expired()) action();
  });
}

void OwnScreen::tell(const play::ServerMessage& message) {
  later([this, message] {
    if (!session_.received(message)) throw std::runtime_error("a message does not fit");
  });
}

void OwnScreen::store(const play::OwnMatch& match, std::function<void(bool)> done) {
  later([this, match, done = std::move(done)] {
    if (storage_works) stored = match;
    done(storage_works);
  });
}

void OwnScreen::think(const referee::ComputerTask& task, std::function<void(bots::Plan)> done) {
  later([task, done = std::move(done)] { done(task.think()); });
}

void OwnScreen::send_request(std::uint32_t id, const play::Request& request) {
  later([this, id, request] { table_.receive(id, request); });
}

}  // namespace rummi::test

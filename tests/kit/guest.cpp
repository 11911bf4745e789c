#include "kit/guest.hpp"

#include "kit/notation.hpp"
#include "protocol/journal.hpp"
#include "store/journal_tables.hpp"

namespace rummi::test {
namespace {

void must(v1::ErrorCode answer) {
  if (answer != v1::ERROR_NONE) throw std::runtime_error("refused: " + v1::ErrorCode_Name(answer));
}

std::uint64_t next_run() {
  static std::uint64_t last = 0;
  return ++last;
}

}  // namespace

Guest::Guest(World& world, const std::string& name, const std::string& known_secret, Peer peer)
    : Guest(world, {.name = name, .secret = known_secret}, std::move(peer)) {}

Guest::Guest(World& world, const play::Identity& identity, Peer peer)
    : secret(identity.secret),
      world_(world),
      peer_(std::move(peer)),
      name_(identity.name),
      session_(*this, next_run(), identity) {
  connect();
}

void Guest::connect() {
  world_.settle();
  const auto receive = [this](const std::string& frame) {
    frames.push_back(frame);
    if (!session_.received_frame(frame)) throw std::runtime_error("the server sent nonsense");
  };
  const auto close = [this] {
    connected = false;
    session_.closed();
  };
  id_ = world_.connect({receive, close}, peer_);
  connected = true;
  // Whoever was turned away for good tries again as a new window would.
  if (!session_.identity()) session_.switch_player({{.name = name_, .secret = secret}});
  session_.opened();
  world_.settle();
}

void Guest::disconnect() {
  world_.cut(id_);
  world_.settle();
}

v1::ErrorCode Guest::ask(v1::Command command) {
  const std::size_t before = replies.size();
  send(std::move(command));
  if (replies.size() == before) throw std::runtime_error("there is no answer");
  return replies.back().error().code();
}

void Guest::send(v1::Command command) {
  session_.send_command(std::move(command), [this](const v1::Reply& reply) { replies.push_back(reply); });
  world_.settle();
}

void Guest::send_frame(const std::string& frame) {
  transmit(frame);
  world_.settle();
}

v1::ServerMessage Guest::last_message() const {
  v1::ServerMessage message;
  message.ParseFromString(frames.back());
  return message;
}

v1::ErrorCode Guest::draw() { return ask(protocol::command::end_turn(room().match.turn, {game::Ending::draw})); }

v1::ErrorCode Guest::done(std::string_view table) {
  return ask(protocol::command::end_turn(room().match.turn,
                                         {game::Ending::done, game::change_to(round().table, sets(table))}));
}

v1::ErrorCode Guest::draft(std::string_view table) {
  return ask(protocol::command::draft(room().match.turn, game::change_to(round().table, sets(table))));
}

v1::ErrorCode Guest::ready() { return ask(protocol::command::ready(room().match.turn)); }

std::string Guest::table() const { return game::to_text(game::sets_of(game::changed(round().table, room().draft))); }

void Guest::welcomed(const play::Welcome& message) {
  welcome = protocol::encode(message);
  if (!message.secret.empty()) secret = message.secret;
  if (on_account) on_account(message, false);
}

void Guest::account_changed(const play::Welcome& account) {
  welcome = protocol::encode(account);
  if (on_account) on_account(account, true);
}

play::Identity second_device(Guest& first, play::DeviceKind kind) {
  must(first.ask(protocol::command::ask_transfer_code()));
  return {.name = "?",
          .transfer_code = first.replies.back().transfer_code(),
          .keeps_name = true,
          .device = kind,
          .follows = true};
}

Party::Party(int people, std::string_view rules_text, const Limits& limits) : world(1, limits) {
  const std::array names{"Ana", "Beto", "Carmen", "Diego", "Elena", "Félix"};
  must(guests.emplace_back(world, names[0]).ask(protocol::command::create_room(rules(rules_text))));
  code = guests[0].room().code;
  for (int seat = 1; seat < people; ++seat)
    must(guests.emplace_back(world, names.at(seat)).ask(protocol::command::join_room(code)));
}

void Party::start() { must(guests[0].ask(protocol::command::start_match())); }

void Party::start(const game::Deal& deal) {
  start();
  store::append_line(world.disk.database(), {world.stored(code).record().match, 0, {deal}});
  for (Guest& guest : guests) guest.frames.clear();
  restart_server();
}

void Party::restart_server() {
  world.restart();
  for (Guest& guest : guests) guest.connect();
}

Guest& Party::mover() { return guests.at(index(world.stored(code).match().round.mover)); }

void Party::play_round() {
  while (guests[0].room().phase() == play::Phase::playing) {
    const auto moving =
        std::ranges::find_if(guests, [](const Guest& guest) { return guest.in_room() && guest.room().may_move(); });
    if (moving != guests.end()) {
      const play::RoomView& room = moving->room();
      must(moving->ask(
          protocol::command::end_turn(room.match.turn, bots::plan_turn(room.rules, room.match.round).move)));
    } else if (!world.clock.step()) {
      throw std::runtime_error("nobody can move");
    }
  }
}

void Party::play_match() {
  for (play_round(); guests[0].room().phase() == play::Phase::between_rounds; play_round()) {
    world.clock.advance(std::chrono::seconds(30));
  }
}

}  // namespace rummi::test

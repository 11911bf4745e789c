#include "board/board.hpp"
#include "fuzz/targets.hpp"
#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "store/room_tables.hpp"

namespace rummi::test {
namespace {

namespace command = wire::command;

std::string framed(int orders, const std::string& message) {
  return std::string{static_cast<char>(orders), static_cast<char>(message.size() % 256),
                     static_cast<char>(message.size() / 256)} +
         message;
}

void for_each_frame(std::string_view input, const std::function<void(int orders, std::string_view)>& take) {
  for (int frames = 0; input.size() >= 3 && frames < 300; ++frames) {
    const auto byte = [&](int at) { return static_cast<unsigned char>(input[at]); };
    const std::string_view message = input.substr(3, byte(1) + (256 * byte(2)));
    take(byte(0), message);
    input.remove_prefix(3 + message.size());
  }
}

/// The guests' real mirrors throw at anything that does not fit, and so does loading the room afterwards.
bool fuzz_commands(std::string_view input) {
  Party party(3, "boxed rounds=1");
  party.start(rigged_deal({"Y7 Y8 Y9 Y10 Y11 Y12 Y13 B7 B8 B9 B10 B11 B12 J", "", ""}));
  bool played = false;
  party.world.disk.on_stored = [&](const rooms::Write& write) { played = played || write.line; };
  for_each_frame(input, [&](int orders, std::string_view message) {
    Guest& sender = party[orders % 3];
    if (orders / 3 == 1) party.world.clock.advance(std::chrono::seconds(61));
    if (orders / 3 == 2) sender.connected ? sender.disconnect() : sender.connect();
    if (orders / 3 == 3) party.restart_server();
    sender.send_frame(std::string(message));
  });
  const auto saved = store::find_room(party.world.disk.database(), party.code);
  insist(saved || saved.error() == v1::ERROR_NO_SUCH_ROOM, "the room is not damaged");
  insist(!saved || rooms::RoomState(*saved).record().people().size() > 0, "a stored room has somebody in it");
  return played;
}

std::vector<std::string> command_seeds() {
  const auto done = [](const char* table) { return command::end_turn({}, {game::Ending::done, {table_of(table)}}); };
  std::vector<std::string> seeds;
  for (const v1::Command& next : {command::draft(game::TurnNumber{1}, {table_of("K1")}),
                                  command::end_turn(game::TurnNumber{1}, {}),
                                  command::say("hola"),
                                  command::set_pause(true),
                                  command::leave_room(),
                                  command::lend_seat(2),
                                  command::list_history(0),
                                  command::create_room({}),
                                  command::join_room("ACD347"),
                                  command::set_rules({}),
                                  command::move_seat(0, 1),
                                  command::remove_seat(1),
                                  command::add_computer(),
                                  command::start_match(),
                                  command::ready(game::TurnNumber{1}),
                                  command::abandon_match(),
                                  command::allow_hints(true),
                                  command::take_hint(game::TurnNumber{1}),
                                  command::set_level(1, game::Level::expert),
                                  command::allow_spectators(false),
                                  command::stop_waiting(),
                                  command::take_seat_back(),
                                  command::fetch_round("0123456789abcdef", 1),
                                  command::ask_standings(),
                                  command::remove_name(),
                                  command::ask_transfer_code()}) {
    const std::string frame = next.SerializeAsString();
    seeds.push_back(framed(0, done("Y11 Y12 Y13").SerializeAsString()) + framed(1, frame) + framed(3, frame));
    seeds.push_back(framed(0, done("Y7 Y8 Y9 Y10 Y11 Y12 Y13 | B7 B8 B9 B10 B11 B12 J").SerializeAsString()) +
                    framed(0, frame));
  }
  return seeds;
}

/// Does with each update what a window would.
class Screen final : public wire::Session::Listener {
 public:
  bool saw_a_turn() const { return saw_a_turn_; }

 private:
  void transmit(std::string /*frame*/) override {}
  void welcomed(const v1::Welcome& /*welcome*/) override {}
  void dismissed(const v1::Error& /*reason*/) override {}
  void turned_away(const v1::Error& /*reason*/) override {}

  void room_changed(const wire::RoomView& room, const wire::Update& update) override {
    if (room.phase() == wire::Phase::lobby) return;
    saw_a_turn_ = saw_a_turn_ || update.kind == wire::Update::Kind::turn;
    const game::RoundView& round = room.match.round;
    game::standings(room.match.results, room.seats(), room.rules);
    board_.show(round.table, round.rack);
    board_.commit();
    board_.show(changed(round.table, room.draft), round.rack);
    board_.set_editable(room.may_move());
    if (!round.rack.empty()) board_.move_to_new_set({board_.rack().pieces().front()});
    judge(position_of(room.rules, round, round.mover), sets_of(board_.felt().table()));
    insist(game::TileCounts(faces(board_.rack().pieces())).size() + 1 >= std::ssize(round.rack), "the rack is whole");
  }

  board::Board board_;
  bool saw_a_turn_ = false;
};

bool fuzz_events(std::string_view input) {
  Screen screen;
  wire::Session session(screen, "Ana", "", 1);
  session.opened();
  session.send(command::create_room({}));
  for_each_frame(input, [&](int orders, std::string_view message) {
    if (orders == 1 || !session.received(message)) {
      session.closed();
      session.opened();
    }
  });
  return screen.saw_a_turn();
}

std::vector<std::string> event_seeds() {
  Party party(4, "boxed rounds=2 opening_points=0");
  party[0].ask(command::add_computer());
  party.start();
  party[1].ask(command::say("hola"));
  party.play_round();
  party.world.clock.advance(std::chrono::seconds(40));
  std::string seed;
  for (const std::string& frame : party[0].frames) seed += framed(0, frame);
  return {seed};
}

}  // namespace

FuzzTarget command_handler_target() { return {fuzz_commands, command_seeds}; }

FuzzTarget event_handler_target() { return {fuzz_events, event_seeds}; }

}  // namespace rummi::test

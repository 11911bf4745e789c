#include "board/board.hpp"
#include "fuzz/targets.hpp"
#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "puzzle/puzzle.hpp"
#include "store/room_tables.hpp"

namespace rummi::test {
namespace {

namespace command = protocol::command;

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

// A frame's orders are the sum of its sender, which is a seat or the stranger, and of what happens first.
constexpr int kStranger = 3;
constexpr int kSenders = 4;
constexpr int kAfterAMinute = 4;
constexpr int kAfterGoingOrComing = 8;
constexpr int kAfterARestart = 12;

void start_rigged(Party& party) {
  party.start(rigged_deal({"Y7 Y8 Y9 Y10 Y11 Y12 Y13 B7 B8 B9 B10 B11 B12 J", "", ""}));
}

/// A connection from afar, which has not said hello.
struct Outsider {
  void send(World& world, std::string_view frame) {
    if (!id) {
      id = world.connect({[this](const std::string& heard) { frames.push_back(heard); }, [this] { id.reset(); }},
                         {"203.0.113.1", false});
    }
    world.transmit(*id, std::string(frame));
    world.settle();
  }

  std::optional<ConnectionId> id;
  std::vector<std::string> frames;
};

bool hold_a_yes(std::span<const std::string> frames) {
  return std::ranges::any_of(frames, [](const std::string& frame) {
    v1::ServerMessage message;
    return protocol::parse(frame, message) && message.has_reply() && !message.reply().has_error();
  });
}

/// The first byte says whether the match has begun. The guests' real mirrors throw at anything that does not fit, and
/// so does loading the room afterwards.
bool fuzz_commands(std::string_view input) {
  if (input.empty()) return false;
  Outsider outsider;
  Party party(3, "boxed rounds=1");
  if (input.front() != 0) start_rigged(party);
  bool last_was_carried_out = false;
  for_each_frame(input.substr(1), [&](int orders, std::string_view message) {
    Guest* guest = orders % kSenders == kStranger ? nullptr : &party[orders % kSenders];
    const int first = orders - (orders % kSenders);
    if (first == kAfterAMinute) party.world.clock.advance(std::chrono::seconds(61));
    if (first == kAfterGoingOrComing && guest != nullptr) guest->connected ? guest->disconnect() : guest->connect();
    if (first == kAfterARestart) party.restart_server();
    std::vector<std::string>& heard = guest != nullptr ? guest->frames : outsider.frames;
    heard.clear();
    guest != nullptr ? guest->send_frame(std::string(message)) : outsider.send(party.world, message);
    last_was_carried_out = hold_a_yes(heard);
  });
  const auto saved = store::find_room(party.world.disk.database(), party.code);
  insist(saved || saved.error() == ErrorCode::no_such_room, "the room is not damaged");
  insist(!saved || !referee::RoomState::replayed(*saved).value().record().people().empty(),
         "a stored room has somebody in it");
  insist(!party.world.disk.database().integer(
             "SELECT id FROM clubs WHERE id NOT IN (SELECT club_id FROM club_members WHERE role = ?)",
             v1::CLUB_ROLE_KEEPER),
         "every club has a keeper");
  return last_was_carried_out;
}

/// Seat 0 starts a club in the lobby, and seat 1 joins it.
std::vector<std::string> club_seeds() {
  const auto says = [](int orders, const std::string& text) {
    return framed(orders, command_of(text).SerializeAsString());
  };
  const auto orders = [&](int from, const std::string& text) { return says(from, "club { club: 1 " + text + " }"); };
  const std::string start = "start { name: 'Club' time_zone: 'Europe/Madrid' }";
  Party party(3, "boxed rounds=1");
  party[0].send_frame(command_of("club { " + start + " }").SerializeAsString());
  party[0].ask(command_of("club { club: 1 follow: true }"));
  const std::string token = "token: '" + party[0].last_message().club().token() + "'";
  const std::string club = '\0' + orders(0, start) + orders(1, "join { " + token + " }") + orders(1, "follow: true");
  const std::string applied = club + says(kStranger, "hello { version: 2 name: 'Zoe' }") +
                              orders(0, "needs_approval: true") + orders(kStranger, "join { " + token + " }");

  v1::Command solved;
  const auto today = static_cast<puzzle::Day>(party.world.clock.unix_seconds() / 86'400);
  solved.mutable_solve_puzzle()->set_day(today);
  *solved.mutable_solve_puzzle()->mutable_sets() =
      command::draft({}, game::change_to({}, puzzle::of_day(today).solution)).draft().sets();

  std::vector<std::string> seeds{club + says(kStranger, "peek { club_" + token + " }"),
                                 club + framed(1, solved.SerializeAsString()),
                                 club + says(1, "leave_room {}") + says(1, "create_room { club: 1 }") +
                                     says(1, "add_computer {}") + says(1, "start_match {}"),
                                 applied + orders(0, "deed { deed: DEED_ADMIT member: 3 }"),
                                 applied + orders(0, "deed { deed: DEED_REFUSE member: 3 }"),
                                 club + orders(1, "deed { deed: DEED_CLAIM member: 1 }") +
                                     orders(0, "deed { deed: DEED_HAND_OVER member: 2 claimed: 1 }")};
  for (const char* text :
       {"leave {}", "history {}", "league: 2027", "next_game: 1800100000", "coming: true", "name: 'Otro'",
        "rules { preset: 'modern' }", "time_zone: 'UTC'", "replace_link {}", "close {}",
        "deed { deed: DEED_REMOVE member: 2 }", "deed { deed: DEED_MAKE_KEEPER member: 2 }"}) {
    seeds.push_back(club + orders(0, text));
  }
  return seeds;
}

std::vector<std::string> command_seeds() {
  // Every party has the same code and match, since its world has the same seed.
  Party party(3, "boxed rounds=1");
  start_rigged(party);
  const auto by = [](int orders, const v1::Command& sent) { return framed(orders, sent.SerializeAsString()); };
  const auto done = [&](const char* table) {
    return by(0, command::end_turn({}, {game::Ending::done, {table_of(table)}}));
  };
  v1::Command hello;
  hello.mutable_hello()->set_version(play::kProtocolVersion);
  hello.mutable_hello()->set_name("Zoe");

  const std::string lobby(1, '\0');
  const std::string match(1, '\1');
  const std::string greeted = lobby + by(kStranger, hello);
  const std::string opened = match + done("Y11 Y12 Y13");
  const std::string won = match + done("Y7 Y8 Y9 Y10 Y11 Y12 Y13 | B7 B8 B9 B10 B11 B12 J");
  std::string lent = match;
  for (int turn = 0; turn < 5; ++turn) lent += by(kAfterAMinute, command::ping());
  lent += by(0, command::lend_seat(1));
  const game::TurnNumber second{1};
  const auto says = [&](int orders, const std::string& text) { return by(orders, command_of(text)); };
  const std::string claimed = match + by(kAfterGoingOrComing + 1, {}) + by(kStranger, hello) +
                              says(kStranger, "claim_seat { seat: 1 code: '" + party.code + "' }");
  std::vector<std::string> seeds{
      greeted,
      lobby + says(kStranger, "peek { room: '" + party.code + "' }"),
      greeted + says(kStranger, "authorize { password: 'any' }"),
      greeted + says(kStranger, "sign_out_others {}"),
      greeted + by(kStranger, command::join_room(party.code, true)) + says(kStranger, "take_seat {}"),
      lobby + says(1, "set_look { picture: 2 colour: 3 }"),
      match + says(0, "set_handicap { seat: 1 extra_seconds: 30 may_hint: true }"),
      claimed + says(0, "give_seat { seat: 1 name: 'Zoe' }"),
      claimed + says(0, "refuse_claim { name: 'Zoe' }"),
      greeted + by(kStranger, command::create_room({})),
      greeted + by(kStranger, command::join_room(party.code)),
      greeted + by(kStranger, command::join_room(party.code, true)),
      greeted + by(kStranger, command::ask_transfer_code()),
      greeted + by(kStranger, command::join_room(party.code)) + by(kAfterARestart + kStranger, hello) +
          by(kStranger, command::remove_name()),
      lobby + by(0, command::set_rules({})),
      lobby + by(0, command::move_seat(0, 1)),
      lobby + by(0, command::remove_seat(1)),
      lobby + by(0, command::add_computer()) + by(0, command::set_level(3, game::Level::expert)),
      lobby + by(0, command::allow_spectators(false)),
      lobby + by(0, command::start_match()),
      match + by(0, command::draft({}, {table_of("Y7")})),
      match + by(0, command::allow_hints(true)) + by(0, command::take_hint({})),
      opened + by(1, command::end_turn(second, {})),
      opened + by(1, command::say("hola")),
      opened + by(1, command::set_pause(true)),
      opened + by(1, command::leave_room()),
      opened + by(0, command::abandon_match()),
      opened + by(kAfterGoingOrComing + 1, {}) + by(kAfterGoingOrComing + 2, {}) +
          by(kAfterAMinute, command::stop_waiting()),
      lent + by(1, command::take_seat_back()),
      won + by(kAfterARestart, command::ready(second)),
      won + by(0, command::list_history(0)),
      won + by(0, command::ask_standings()),
      won + says(0, "export_matches { matches: '" + party[0].room().match_id + "' }"),
      won + by(0, command::fetch_round(party[0].room().match_id, 1))};
  std::ranges::move(club_seeds(), std::back_inserter(seeds));
  return seeds;
}

/// Does with each update what a window would.
class Screen final : public protocol::Session::Listener {
 public:
  bool saw_a_turn() const { return saw_a_turn_; }

 private:
  void transmit(std::string /*frame*/) override {}
  void dismissed(const Error& /*reason*/, const std::string& /*code*/) override {}
  void turned_away(const Error& /*reason*/, bool /*lasting*/) override {}

  void room_changed(const play::RoomView& room, const play::Update& update) override {
    if (room.phase() == play::Phase::lobby) return;
    saw_a_turn_ = saw_a_turn_ || update.kind == play::Update::Kind::turn;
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
  protocol::Session session(screen, 1, {"Ana"});
  session.opened();
  session.send_command(command::create_room({}));
  for_each_frame(input, [&](int orders, std::string_view message) {
    if (orders == 1 || !session.received_frame(message)) {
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

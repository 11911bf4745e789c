#pragma once

#include "auditor.hpp"
#include "protocol/session.hpp"

namespace rummi::test {

/// What the people of one simulated match share.
struct Stage {
  /// Each try at a failing disk may leave a table behind.
  explicit Stage(std::uint64_t seed) : random(seed), world(random.bits(), {.clubs = {.open_tables = 1000}}) {}

  bool one_in(int chances) { return random.below(chances) == 0; }
  Duration up_to(Duration most) { return Duration(random.below(most.count() + 1)); }

  game::SeededRandom random;
  World world;
  Auditor auditor{world.clock};
  game::Rules rules;
  int people = 0;
  int computers = 0;
  std::string code;
  /// Whether the room is a club's table. Its players then join the club first, and follow its page.
  bool in_club = false;
  std::string club_token;
  /// A room whose making was refused for a failing disk may be there all the same, until it is cleared away.
  int doubtful_rooms = 0;
  /// Once it is false, nothing more goes wrong and everyone plays on.
  bool troubled = true;
};

/// A person at a client, on the real Session: they reconnect, dither, move at the last instant, and pause.
class Actor final : private protocol::Session::Listener {
 public:
  enum class Part : std::uint8_t { host, guest, spectator };

  Actor(Stage& stage, Part part);

  void lose_connection();
  void pause();
  void leave();
  /// If they host: from live play to days, or to another number of days, which may be none.
  void change_pace();
  /// Looks again at what there is to do.
  void wake(Duration delay);

  /// Nothing for one who has left.
  const play::RoomView* last_view() const;
  /// Nothing for one who does not follow the club.
  const v1::ClubPage* last_page() const { return following_ ? &page_ : nullptr; }

 private:
  void transmit(std::string frame) override;
  void welcomed(const play::Welcome& welcome) override;
  void club_changed(const v1::ClubPage& page) override;
  void room_changed(const play::RoomView& room, const play::Update& update) override;
  void dismissed(const Error& reason, const std::string& /*code*/) override;
  void turned_away(const Error& reason, bool /*lasting*/) override;

  void connect();
  void act();
  void enter_club();
  void enter_room();
  void act_in_lobby(const play::RoomView& room);
  void act_in_match(const play::RoomView& room);
  void take_turn(const play::RoomView& room);
  void send(v1::Command command, protocol::Session::OnMessage on_success = [](const v1::Reply&) {});

  Stage& stage_;
  Part part_;
  protocol::Session session_;
  ConnectionId id_{};
  Timer thinking_;
  Instant deadline_;
  std::optional<game::TurnNumber> dithered_;
  std::size_t events_seen_ = 0;
  int computers_added_ = 0;
  bool busy_ = false;
  /// Whether the session drops the command that is on its way if the connection goes.
  bool perishable_ = false;
  bool leaving_ = false;
  std::uint32_t club_ = 0;
  bool following_ = false;
  v1::ClubPage page_;
};

}  // namespace rummi::test

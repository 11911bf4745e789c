#pragma once

#include "play/room/catch_up.hpp"
#include "play/room/chat.hpp"
#include "play/room/club_watch.hpp"
#include "play/room/room_status.hpp"
#include "play/room/rules_form.hpp"
#include "play/room/score_table.hpp"
#include "play/room/turn.hpp"
#include "play/table/turn_clock.hpp"

namespace rummi::play {

/// The room that a client is in. It passes the room's news to the parts of the screen, and sends the requests that are
/// not moves.
class Room {
 public:
  Room(Device& device, Sha256 sha256);

  /// Gives who plays in the next other match that needs the player; empty for none.
  std::function<Text()> next_match = [] { return Text{}; };

  /// The link must last until `leave`, or the next `enter`.
  void enter(Link& link);
  /// The last view stays, for the screen that is on its way out.
  void leave();
  void follow(const RoomView& room, const Update& update);
  void hear(const ChatLine& line) { chat_.hear(line, view_); }
  /// At a club's table the client follows that club's page, and passes it on.
  void follow(const ClubView& club) { club_.take(club); }
  /// With the server's reason, where it gave one.
  void link_lost(const std::optional<Error>& reason);

  /// For a request that takes no decision. A refusal is put into words.
  void send(const Request& request);
  void add_computer();
  void set_level(int seat, int level);
  /// It is kept for later rooms too.
  void set_look(Look look);
  void perform(const Action& action);
  /// Puts away the offer on show, for as long as it stays true.
  void close_offer();
  void say_ready() { send(request::Ready{view_.match.turn}); }
  /// Such a pause outlasts any dialog.
  void set_paused(bool paused);
  /// A dialog covers the table, or no longer does. With nobody else to keep waiting, the match pauses meanwhile.
  void look_away(bool away);

  /// Whether anyone is looking at the screen. Until then, nothing on it counts as seen.
  void set_visible(bool visible);

  const RoomView& view() const { return view_; }
  RoomStatus status() const;
  bool online() const { return online_; }
  /// Why it is not online.
  Text outage() const;
  Turn& turn() { return turn_; }
  const TurnClock& clock() const { return clock_; }
  Chat& chat() { return chat_; }
  RulesForm& rules() { return rules_; }
  ScoreTable& scores() { return scores_; }

 private:
  void send(const Request& request, const std::function<void()>& then);
  void set_days(int days);
  void show_scores(const RoomView& before);
  void review_results(const Update& update);
  void acknowledge();
  void remove(const Action& action);
  void invite(game::Seat guest);
  void claim(game::Seat seat);
  void follow_claim(const RoomView& before, const Update& update);
  bool server_stopped() const { return outage_reason_ && outage_reason_->code == ErrorCode::shutting_down; }
  std::vector<Offer> standing_offers() const;
  Offer offer() const;
  void announce_round_end();
  void tell_of_change_of_match(const RoomView& before);
  void mark_seen(const request::MarkSeen& seen);
  void show_rules();

  Device& device_;
  Link* link_ = nullptr;
  RoomView view_;
  DealCheck deal_;
  ClubWatch club_{view_};
  Turn turn_;
  TurnClock clock_;
  CatchUp catch_up_;
  Timer result_timer_;
  Chat chat_;
  RulesForm rules_;
  ScoreTable scores_;
  /// As they were when the match ended: to go after that is not to quit it.
  std::vector<Player> scored_players_;
  std::vector<Text> closed_offers_;
  std::optional<Error> outage_reason_;
  /// The seat that this spectator has asked for.
  std::optional<game::Seat> claimed_;
  /// While some are on their way, the form shows the host's own last choice and not the server's echo of an earlier.
  int rules_sent_ = 0;
  bool online_ = false;
  bool visible_ = true;
  /// Over days: the player has made a move, and nothing has called them back since.
  bool moved_ = false;
  /// Over days: how many rounds' results have been put on the screen, and how many the room knows to be seen.
  int rounds_shown_ = 0;
  int rounds_marked_ = 0;
  bool paused_for_dialog_ = false;
};

/// As the player last chose it on this device.
Look own_look(const Device& device);
void remember_look(Device& device, Look look);

}  // namespace rummi::play

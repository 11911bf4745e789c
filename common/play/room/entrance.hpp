#pragma once

#include "play/room/actions.hpp"
#include "play/session/session.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

/// `told_of_club` is whether the player has been shown that a club's members will see the match.
request::JoinRoom request_to_enter(const std::string& code, Way way, bool told_of_club);

/// Whether a refusal to let someone in leaves other ways, which the room's invitation then shows.
bool leaves_other_ways(const Error& refusal);

/// For someone who has lost their place in a room, or cannot get back to it.
struct Dismissal {
  Text text;
  /// A way in that is still open, and the label of its button.
  Way way = Way::none;
  Text action;
  RUMMI_FIELDS(text, way, action)
};

Dismissal dismissal_for(const Error& reason);

struct NewRoom {
  /// With a computer player in the second seat.
  bool with_computer = false;
  /// As in CreateRoom.
  std::uint32_t club = 0;
  std::string password;
  std::vector<int> invited;
  RUMMI_FIELDS(with_computer, club, password, invited)
};

/// The ways into a room and out of it. The room itself comes through the session.
class Entrance {
 public:
  /// It gets no error where all went well.
  using Then = std::function<void(const Error&)>;
  using OnNews = std::function<void(const Text&)>;

  explicit Entrance(Device& device) : device_(device), again_(device, [this] { try_seat(); }) {}

  /// The session must last until the next call of this. Only this may be called without one.
  void attach(Session* session);

  /// With the rules that the player chose last.
  void make_room(const NewRoom& wish, const Then& then);
  void enter(const std::string& code, Way way, bool told_of_club, const Then& then);

  /// Asks for a seat again and again, until it has been given or refused. A sleep or a restart then loses nothing.
  /// `on_news` is told how things stand, whenever that changes.
  void ask_for_seat(const std::string& code, const Action& claim, OnNews on_news, Then then);
  void withdraw(const Then& then);

  /// For good. Where the server cannot take note of it, the error is `cancelled` and the seat stays the player's.
  void leave(const Then& then);

 private:
  struct Asking {
    request::ClaimSeat claim;
    OnNews on_news;
    Then then;
    Text news;
  };

  void ask(const Request& request, const Then& then);
  void repeat_claim();
  void try_seat();
  /// An outage is no reason to stop asking, and nor is a refusal that is `expected`.
  void go_on_asking(const Request& request, std::vector<ErrorCode> expected, const Session::OnAnswer& next);
  void stop_asking(const Error& outcome);

  Device& device_;
  Session* session_ = nullptr;
  /// A reply that finds another here is for a request that has ended.
  std::shared_ptr<Asking> asking_;
  Timer again_;
};

}  // namespace rummi::play

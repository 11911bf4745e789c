#pragma once

#include <deque>

#include "own_table/computer_steps.hpp"
#include "play/table/device.hpp"
#include "referee/own_match.hpp"
#include "referee/referee.hpp"

namespace rummi::own_table {

/// What a table needs beyond a Device. None of these may call it back before returning, or once it is gone.
class Host {
 public:
  virtual ~Host() = default;
  virtual void tell(const play::ServerMessage& message) = 0;
  /// `done` gets whether it is stored. A match that was abandoned with no round is to be deleted instead.
  virtual void store(const play::OwnMatch& match, std::function<void(bool)> done) = 0;
  virtual void think(const referee::ComputerTask& task, std::function<void(bots::Plan)> done) = 0;
};

struct Person {
  std::string name;
  play::Look look;
  RUMMI_FIELDS(name, look)
};

/// A table that runs on the player's own device. To a Session it is a server with one room: it stores each change
/// before it tells of it. Where several people share the screen, it shows one seat at a time, and pauses to be passed
/// on.
class OwnTable final : private referee::Messenger {
 public:
  /// It keeps the references.
  OwnTable(play::Device& device, Host& host, game::Random& random, play::Sha256 sha256);

  /// One of these comes first. CreateRoom then seats those people, and JoinRoom returns to that match.
  void expect(std::string code, std::vector<Person> people);
  /// False where it is damaged.
  bool load(play::OwnMatch match);

  void receive(std::uint32_t id, play::Request request);

 private:
  struct Asked {
    /// 0 where the table has asked for itself.
    std::uint32_t id = 0;
    play::Request request;
    /// Where it is not for the screen's present holder to ask.
    std::optional<PlayerId> as;
  };

  struct Writing {
    referee::Change change;
    std::optional<Asked> cause;
    play::OwnMatch match;
    bool failing = false;
  };

  void tell(std::span<const ConnectionId> connections, const play::ServerMessage& message) override;
  referee::Moment moment() const;
  referee::Request request_of(const Asked& asked) const;
  void seat_everyone(referee::RoomState state);
  void advance();
  void settle();
  /// Whether it has begun to pass the screen to someone else.
  bool hand_over();
  void execute(const Asked& asked);
  void answer(const Asked& asked, const Error& error);
  void store(referee::Change change, std::optional<Asked> cause);
  void commit();
  void take_in();

  play::Device& device_;
  Host& host_;
  referee::Setup setup_;
  play::OwnMatch match_;
  std::vector<Person> people_;
  std::optional<referee::Referee> referee_;
  ComputerSteps computer_;
  /// Whose rack the screen has.
  PlayerId holder_{};
  /// Nothing is told until the screen has been given to its next holder.
  bool muted_ = true;
  /// The screen is in the room. Nothing moves until then.
  bool entered_ = false;
  std::deque<Asked> waiting_;
  std::optional<Writing> writing_;
  play::Timer alarm_;
  play::Timer retry_;
  play::Timer glance_;
};

}  // namespace rummi::own_table

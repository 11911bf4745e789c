#pragma once

// What the core needs of the client that runs it. The core never says that it has changed: after every call into it,
// and after every callback that it gives out, the client asks again for the views that it shows.

#include <chrono>
#include <functional>
#include <memory>

#include "board/grids.hpp"
#include "play/state/link.hpp"
#include "play/table/play_question.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

using Milliseconds = std::chrono::milliseconds;

/// Something that happens once, for the player's eyes or ears.
struct Cue {
  enum class Kind : std::uint8_t {
    refused,
    /// A last tile, or a blocked round.
    announced,
    /// `seat` has laid their last tile.
    went_out,
    /// A verdict on a play that was only tried.
    judged,
    /// The text belongs beside `seat`, and with a `picture` is shown as that.
    seat_said,
    seat_drew,
    /// Someone reminds the player that it is their turn.
    nudged,
    /// The text is for the player to send to someone, with the room's invite.
    to_share,
    turn_began,
    time_is_short,
    tiles_moved,
    lesson_passed,
    /// In the room that the player was waiting in. News of the last match must not cover it.
    match_began,
    /// The match that the player was in has been abandoned, and not by them. They must be told.
    match_lost,
    /// It has finished or been abandoned, and so is in the server's history.
    match_ended,
    /// The score sheet is to be shown, for a round that has ended without a break.
    result_due,
    /// The player asks for the next match that needs them, or with none for their list.
    moves_on,
    /// At a table with real tiles.
    time_is_up
  };

  Kind kind;
  Text text;
  int seat = 0;
  std::string picture;
  RUMMI_FIELDS(kind, text, seat, picture)
};

/// Its name in art/sounds.json; empty for a cue that is silent.
std::string sound_of(Cue::Kind cue);

/// Where a device thinks that it is.
struct Region {
  /// The system's own tag, such as "es-419".
  std::string language;
  std::string time_zone;
  bool decimal_comma = false;
  RUMMI_FIELDS(language, time_zone, decimal_comma)
};

class Device {
 public:
  virtual ~Device() = default;

  /// Monotonic, from any start.
  virtual Milliseconds now() const = 0;
  /// The time of day, for what outlasts a run.
  virtual std::int64_t unix_seconds() const = 0;
  virtual void after(Milliseconds delay, std::function<void()> action) = 0;
  virtual void cue(Cue cue) = 0;
  virtual board::Style style() const = 0;
  virtual Region region() const = 0;

  /// What is kept from one run to the next. Empty text is the same as none.
  virtual std::string recall(const std::string& key) const = 0;
  virtual void remember(const std::string& key, const std::string& value) = 0;

  /// Works out the `answer`, in a way that does not hold up the screen.
  virtual void find_plays(const PlayQuestion& question, std::function<void(Plays)> done) = 0;
};

/// It never fires after it has been stopped, started again or destroyed.
class Timer {
 public:
  Timer(Device& device, std::function<void()> action) : device_(device), action_(std::move(action)) {}
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() = default;

  void start(Milliseconds delay);
  void stop() { token_.reset(); }
  bool running() const { return token_ != nullptr; }

 private:
  Device& device_;
  std::function<void()> action_;
  std::shared_ptr<char> token_;
};

}  // namespace rummi::play

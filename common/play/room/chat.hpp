#pragma once

#include <functional>
#include "play/state/room_view.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

struct ChatRow {
  int number = 0;
  Text name;
  bool own = false;
  Text words;
  /// Over the line: that it is the first unread one, or when it was said if that was long after the last.
  Text heading;
  RUMMI_FIELDS(number, name, own, words, heading)
};

struct ReactionRow {
  int phrase = 0;
  std::string picture;
  Text name;
  RUMMI_FIELDS(phrase, picture, name)
};

struct SpeakerRow {
  std::string name;
  bool muted = false;
  RUMMI_FIELDS(name, muted)
};

struct ChatStatus {
  std::vector<ChatRow> lines;
  /// The others who have spoken, each of whom can be muted.
  std::vector<SpeakerRow> speakers;
  std::vector<Text> phrases;
  std::vector<ReactionRow> reactions;
  bool open = false;
  bool muted = false;
  int unread = 0;
  RUMMI_FIELDS(lines, speakers, phrases, reactions, open, muted, unread)
};

/// What has been said in the room. Muting is kept on the listener's device, and nobody is told of it.
class Chat {
 public:
  /// `on_read` gets the number of the last line that the player has now read.
  Chat(Device& device, std::function<void(int)> on_read) : device_(device), on_read_(std::move(on_read)) {}

  /// In place of what has been heard so far.
  void take(const ChatLog& log);

  void hear(const ChatLine& line, const RoomView& room);
  /// Drops all that was said under that name.
  void forget(const std::string& name);
  void clear();
  void set_open(bool open);
  void mute_all(bool muted);
  void mute(const std::string& name, bool muted);

  ChatStatus status(const RoomView& room) const;
  /// It rises whenever the status may have changed.
  int revision() const { return revision_; }

 private:
  struct Heard {
    ChatRow row;
    std::string speaker;
    int number = 0;
    std::int64_t time = 0;
  };

  Heard heard_of(const ChatLine& line, bool own);
  void note_speaker(const Heard& heard);
  void mark_read();

  bool all_muted() const;
  bool is_muted(const std::string& name) const;
  bool is_unread(const Heard& heard) const {
    return heard.row.number > read_row_ && !heard.row.own && !silenced(heard);
  }
  bool silenced(const Heard& heard) const { return !heard.row.own && (all_muted() || is_muted(heard.speaker)); }

  Device& device_;
  std::function<void(int)> on_read_;
  std::vector<Heard> lines_;
  /// The others who have been heard, in a line or in a reaction.
  std::vector<std::string> speakers_;
  int revision_ = 0;
  /// Both are a ChatRow's number: the last that has been read, and the first that had not when the chat was opened.
  int read_row_ = 0;
  int first_new_row_ = 0;
  /// The last line that the room knows to be read.
  int marked_ = 0;
  bool open_ = false;
};

}  // namespace rummi::play

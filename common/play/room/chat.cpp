#include "play/room/chat.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {

void Chat::hear(const ChatLine& line, const RoomView& room) {
  constexpr std::size_t kLinesKept = 200;
  const bool seated = line.seat && index(*line.seat) < room.seats();
  const Heard heard{
      {++revision_, seated ? literal(line.name) : say("chat.spectator").with("name", line.name),
       seated && line.seat == room.seat, line.text.empty() ? phrase_words(line.phrase) : literal(line.text)},
      line.name};
  if (heard.row.words.empty()) return;
  if (line.phrase == kNudge && room.may_move() && !silenced(heard))
    device_.cue({Cue::Kind::nudged, say("seat.nudged").with("name", line.name)});
  // The lobby and the podium have no seat at which to show a reaction, so there it is a line like any other.
  const bool at_table = room.under_way() && seated;
  if (const std::string picture = phrase_picture(line.phrase); at_table && line.seat && !picture.empty()) {
    if (!silenced(heard)) device_.cue({Cue::Kind::seat_said, heard.row.words, index(*line.seat), picture});
    return;
  }
  lines_.push_back(heard);
  if (lines_.size() > kLinesKept) lines_.erase(lines_.begin());
  if (open_ || silenced(heard)) return;
  ++unread_;
  if (line.seat && seated) device_.cue({Cue::Kind::seat_said, heard.row.words, index(*line.seat)});
}

void Chat::clear() {
  lines_.clear();
  set_open(false);
}

void Chat::set_open(bool open) {
  open_ = open;
  unread_ = 0;
  ++revision_;
}

void Chat::mute_all(bool muted) {
  muted_ = muted;
  ++revision_;
}

void Chat::mute(const std::string& name, bool muted) {
  std::erase(muted_names_, name);
  if (muted) muted_names_.push_back(name);
  ++revision_;
}

ChatStatus Chat::status(const RoomView& room) const {
  ChatStatus status{.open = open_, .muted = muted_, .unread = unread_};
  for (const Heard& heard : lines_) {
    if (!silenced(heard)) status.lines.push_back(heard.row);
    if (!heard.row.own && std::ranges::count(status.speakers, heard.speaker, &SpeakerRow::name) == 0)
      status.speakers.push_back({heard.speaker, is_muted(heard.speaker)});
  }
  for (int phrase = 1; phrase <= kPhrases; ++phrase) status.phrases.push_back(phrase_words(phrase));
  for (int phrase = kFirstReaction; phrase <= kLastReaction; ++phrase)
    status.reactions.push_back({phrase, phrase_picture(phrase), phrase_words(phrase)});
  return status;
}

bool Chat::is_muted(const std::string& name) const { return std::ranges::count(muted_names_, name) > 0; }

}  // namespace rummi::play

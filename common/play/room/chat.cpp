#include "play/room/chat.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr const char* kAllMutedKey = "muted/all";
/// Each between two line ends, which no name holds.
constexpr const char* kMutedNamesKey = "muted/names";

std::string as_line(const std::string& name) { return "\n" + name + "\n"; }

}  // namespace

void Chat::hear(const ChatLine& line, const RoomView& room) {
  constexpr std::size_t kLinesKept = 200;
  const int phrase = line.said.phrase.value_or(0);
  const std::string text = line.said.text.value_or("");
  const bool seated = line.seat && index(*line.seat) < room.seats();
  const Heard heard{{++revision_, seated ? literal(line.name) : say("chat.spectator").with("name", line.name),
                     seated && line.seat == room.seat, text.empty() ? phrase_words(phrase) : literal(text)},
                    line.name};
  if (heard.row.words.empty()) return;
  if (!heard.row.own && std::ranges::count(speakers_, line.name) == 0) speakers_.push_back(line.name);
  if (phrase == kNudge && room.may_move() && !silenced(heard))
    device_.cue({Cue::Kind::nudged, say("seat.nudged").with("name", line.name)});
  // The lobby and the podium have no seat at which to show a reaction, so there it is a line like any other.
  const bool at_table = room.under_way() && seated;
  if (const std::string picture = phrase_picture(phrase); at_table && line.seat && !picture.empty()) {
    if (!silenced(heard)) device_.cue({Cue::Kind::seat_said, heard.row.words, index(*line.seat), picture});
    return;
  }
  lines_.push_back(heard);
  if (lines_.size() > kLinesKept) lines_.erase(lines_.begin());
  if (open_ || silenced(heard)) return;
  ++unread_;
  if (line.seat && seated) device_.cue({Cue::Kind::seat_said, heard.row.words, index(*line.seat)});
}

void Chat::forget(const std::string& name) {
  std::erase_if(lines_, [&](const Heard& heard) { return heard.speaker == name; });
  std::erase(speakers_, name);
  unread_ = std::min(unread_, static_cast<int>(lines_.size()));
  ++revision_;
}

void Chat::clear() {
  lines_.clear();
  speakers_.clear();
  set_open(false);
}

void Chat::set_open(bool open) {
  open_ = open;
  unread_ = 0;
  ++revision_;
}

void Chat::mute_all(bool muted) {
  device_.remember(kAllMutedKey, muted ? "true" : "");
  ++revision_;
}

void Chat::mute(const std::string& name, bool muted) {
  std::string names = device_.recall(kMutedNamesKey);
  if (const std::size_t at = names.find(as_line(name)); at != std::string::npos) names.erase(at, as_line(name).size());
  device_.remember(kMutedNamesKey, muted ? names + as_line(name) : names);
  ++revision_;
}

ChatStatus Chat::status(const RoomView& room) const {
  ChatStatus status{.open = open_, .muted = all_muted(), .unread = unread_};
  for (const Heard& heard : lines_) {
    if (!silenced(heard)) status.lines.push_back(heard.row);
  }
  std::vector<std::string> names = speakers_;
  // Someone who was muted on an earlier visit can be unmuted before they speak.
  for (const Player& player : room.players) {
    if (is_muted(player.name) && std::ranges::count(names, player.name) == 0) names.push_back(player.name);
  }
  for (const std::string& name : names) status.speakers.push_back({name, is_muted(name)});
  for (int phrase = 1; phrase <= kPhrases; ++phrase) status.phrases.push_back(phrase_words(phrase));
  for (int phrase = kFirstReaction; phrase <= kLastReaction; ++phrase)
    status.reactions.push_back({phrase, phrase_picture(phrase), phrase_words(phrase)});
  return status;
}

bool Chat::all_muted() const { return device_.recall(kAllMutedKey) == "true"; }

bool Chat::is_muted(const std::string& name) const {
  return device_.recall(kMutedNamesKey).find(as_line(name)) != std::string::npos;
}

}  // namespace rummi::play

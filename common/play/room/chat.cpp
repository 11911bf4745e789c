#include "play/room/chat.hpp"

#include <algorithm>
#include <utility>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr const char* kAllMutedKey = "muted/all";
/// Each between two line ends, which no name holds.
constexpr const char* kMutedNamesKey = "muted/names";

std::string as_line(const std::string& name) { return "\n" + name + "\n"; }

}  // namespace

void Chat::take(const ChatLog& log) {
  lines_.clear();
  marked_ = std::max(marked_, log.read);
  for (const ChatLine& line : log.lines) {
    const Heard heard = heard_of(line, std::ranges::count(log.own, line.number) > 0);
    if (heard.row.words.empty()) continue;
    note_speaker(lines_.emplace_back(heard));
    if (line.number <= marked_) read_row_ = heard.row.number;
  }
  ++revision_;
  if (open_) mark_read();
}

void Chat::hear(const ChatLine& line, const RoomView& room) {
  const int phrase = line.said.phrase.value_or(0);
  const bool seated = line.seat && index(*line.seat) < room.seats();
  const Heard heard = heard_of(line, seated && line.seat == room.seat);
  if (heard.row.words.empty()) return;
  note_speaker(heard);
  if (phrase == kNudge && room.may_move() && !silenced(heard))
    device_.cue({Cue::Kind::nudged, say("seat.nudged").with("name", line.name)});
  // The lobby and the podium have no seat at which to show a reaction, so there it is a line like any other.
  const bool at_table = room.under_way() && seated;
  if (const std::string picture = phrase_picture(phrase); at_table && line.seat && !picture.empty()) {
    if (!silenced(heard)) device_.cue({Cue::Kind::seat_said, heard.row.words, index(*line.seat), picture});
    return;
  }
  lines_.push_back(heard);
  if (std::ssize(lines_) > kChatLinesKept) lines_.erase(lines_.begin());
  if (open_) return mark_read();
  if (line.seat && seated && !silenced(heard)) device_.cue({Cue::Kind::seat_said, heard.row.words, index(*line.seat)});
}

void Chat::forget(const std::string& name) {
  std::erase_if(lines_, [&](const Heard& heard) { return heard.speaker == name; });
  std::erase(speakers_, name);
  ++revision_;
}

void Chat::clear() {
  lines_.clear();
  speakers_.clear();
  marked_ = 0;
  set_open(false);
}

void Chat::set_open(bool open) {
  open_ = open;
  const auto first_new = std::ranges::find_if(lines_, [this](const Heard& heard) { return is_unread(heard); });
  first_new_row_ = first_new == lines_.end() ? 0 : first_new->row.number;
  if (open) mark_read();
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
  constexpr std::int64_t kLongSilence = 3600;
  ChatStatus status{.open = open_, .muted = all_muted()};
  std::int64_t last_time = device_.unix_seconds();
  for (const Heard& heard : lines_) {
    if (silenced(heard)) continue;
    const bool dated = heard.time > 0 && std::abs(heard.time - std::exchange(last_time, heard.time)) > kLongSilence;
    status.lines.emplace_back(heard.row).heading = joined(
        " · ", {heard.row.number == first_new_row_ ? say("chat.new") : Text{}, dated ? date(heard.time) : Text{}});
    if (is_unread(heard)) ++status.unread;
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

Chat::Heard Chat::heard_of(const ChatLine& line, bool own) {
  const std::string text = line.said.text.value_or("");
  return {{++revision_, line.seat ? literal(line.name) : say("chat.spectator").with("name", line.name), own,
           text.empty() ? phrase_words(line.said.phrase.value_or(0)) : literal(text)},
          line.name,
          line.number,
          line.time};
}

void Chat::note_speaker(const Heard& heard) {
  if (!heard.row.own && std::ranges::count(speakers_, heard.speaker) == 0) speakers_.push_back(heard.speaker);
}

void Chat::mark_read() {
  read_row_ = revision_;
  const auto last = std::ranges::max_element(lines_, {}, &Heard::number);
  if (last != lines_.end() && last->number > marked_) on_read_(marked_ = last->number);
}

bool Chat::all_muted() const { return device_.recall(kAllMutedKey) == "true"; }

bool Chat::is_muted(const std::string& name) const {
  return device_.recall(kMutedNamesKey).find(as_line(name)) != std::string::npos;
}

}  // namespace rummi::play

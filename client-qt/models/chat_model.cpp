#include "chat_model.hpp"

#include "unicode/user_text.hpp"
#include "wording.hpp"

namespace rummi::client {
namespace {

constexpr std::size_t kLinesKept = 200;

QString cleaned(const std::string& text, int longest) {
  return QString::fromStdString(unicode::clean_text(text, longest).value_or(""));
}

}  // namespace

QString ChatModel::Line::words() const { return text.isEmpty() ? Wording::phrase(phrase) : text; }

ChatModel::ChatModel(QObject* parent)
    : QObject(parent),
      shown_(new RowModel({"number", "name", "own", "words"}, this)),
      speakers_(new RowModel({"name", "muted"}, this)) {}

void ChatModel::hear(const v1::ChatLine& line, const play::RoomView& room) {
  const bool seated = line.has_seat() && line.seat() < room.players.size();
  const Line heard{
      ++heard_, cleaned(line.name(), unicode::kLongestName),        seated && room.seat == game::seat_at(line.seat()),
      !seated,  cleaned(line.said().text(), unicode::kLongestChat), line.said().phrase()};
  if (heard.words().isEmpty()) return;
  lines_.push_back(heard);
  if (lines_.size() > kLinesKept) lines_.pop_front();
  if (!open_ && !silenced(heard)) {
    ++unread_;
    if (seated) Q_EMIT overheard(static_cast<int>(line.seat()), heard.words());
  }
  refresh();
}

void ChatModel::clear() {
  lines_.clear();
  unread_ = 0;
  open_ = false;
  refresh();
}

void ChatModel::refresh() {
  RowModel::Rows shown;
  RowModel::Rows speakers;
  QSet<QString> listed;
  for (const Line& line : lines_) {
    if (!silenced(line))
      shown.push_back(
          {line.number, line.spectator ? tr("%1 (watching)").arg(line.name) : line.name, line.own, line.words()});
    if (line.own || listed.contains(line.name)) continue;
    listed.insert(line.name);
    speakers.push_back({line.name, mutedNames_.contains(line.name)});
  }
  shown_->setRows(std::move(shown));
  speakers_->setRows(std::move(speakers));
  Q_EMIT changed();
}

QStringList ChatModel::phrases() {
  QStringList all;
  for (int phrase = v1::PHRASE_HELLO; phrase <= v1::Phrase_MAX; ++phrase)
    all.append(Wording::phrase(static_cast<v1::Phrase>(phrase)));
  return all;
}

void ChatModel::setOpen(bool open) {
  open_ = open;
  unread_ = 0;
  Q_EMIT changed();
}

void ChatModel::setMuted(bool muted) {
  muted_ = muted;
  refresh();
}

void ChatModel::say(const QString& text) {
  v1::Say said;
  said.set_text(cleaned(text.toStdString(), unicode::kLongestChat).toStdString());
  if (!said.text().empty()) Q_EMIT toSend(said);
}

void ChatModel::sayPhrase(int phrase) {
  v1::Say said;
  said.set_phrase(static_cast<v1::Phrase>(v1::PHRASE_HELLO + phrase));
  Q_EMIT toSend(said);
}

void ChatModel::setSpeakerMuted(const QString& name, bool muted) {
  mutedNames_.remove(name);
  if (muted) mutedNames_.insert(name);
  refresh();
}

}  // namespace rummi::client

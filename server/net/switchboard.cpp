#include "net/switchboard.hpp"

namespace rummi::net {
namespace {

constexpr std::size_t kCrowd = 200;
constexpr std::chrono::seconds kSilenceBeforePing{5};
constexpr std::chrono::seconds kLongestSilence{10};
/// Lines whose time comes this soon are seen to in the same round.
constexpr std::chrono::milliseconds kSoon{100};

}  // namespace

rooms::ConnectionId Switchboard::plug(Line& line) {
  const rooms::ConnectionId id{++last_id_};
  lines_.emplace(id, &line);
  loop_.set_crowded(lines_.size() >= kCrowd);
  heard_from(line);
  if (!rounds_.running()) rounds_.start(kSilenceBeforePing);
  return id;
}

void Switchboard::unplug(rooms::ConnectionId id) {
  lines_.erase(id);
  loop_.set_crowded(lines_.size() >= kCrowd);
  if (lines_.empty()) rounds_.stop();
  if (lines_.empty() && when_empty_) when_empty_();
}

void Switchboard::heard_from(Line& line) {
  line.heard_at = loop_.now();
  line.pinged = false;
}

void Switchboard::when_empty(std::function<void()> then) {
  when_empty_ = std::move(then);
  if (lines_.empty()) when_empty_();
}

void Switchboard::send(rooms::ConnectionId connection, std::string_view frame) {
  if (const auto line = lines_.find(connection); line != lines_.end()) line->second->send(frame);
}

void Switchboard::close(rooms::ConnectionId connection) {
  if (const auto line = lines_.find(connection); line != lines_.end()) line->second->close();
}

void Switchboard::check_silent() {
  const rooms::Instant soon = loop_.now() + kSoon;
  rooms::Instant next = loop_.now() + kSilenceBeforePing;
  for (const auto& [id, line] : lines_) {
    if (line->pinged && line->heard_at + kLongestSilence <= soon) {
      line->drop();
      continue;
    }
    if (!line->pinged && line->heard_at + kSilenceBeforePing <= soon) {
      // If the server itself has been held up, the line still gets its full time to answer.
      line->heard_at = std::max(line->heard_at, loop_.now() - kSilenceBeforePing);
      line->pinged = true;
      line->ping();
    }
    next = std::min(next, line->heard_at + (line->pinged ? kLongestSilence : kSilenceBeforePing));
  }
  rounds_.start_at(next);
}

}  // namespace rummi::net

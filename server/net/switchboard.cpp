#include "net/switchboard.hpp"

namespace rummi::net {

rooms::ConnectionId Switchboard::plug(Line& line) {
  const rooms::ConnectionId id{++last_id_};
  lines_.emplace(id, &line);
  return id;
}

void Switchboard::unplug(rooms::ConnectionId id) {
  lines_.erase(id);
  if (lines_.empty() && when_empty_) when_empty_();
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

}  // namespace rummi::net

#include "clubs/live_pages.hpp"

#include "clubs/club_page.hpp"

namespace rummi::clubs {

LivePages::LivePages(Clock& clock, Store& store, Outbox& outbox, rooms::Directory& rooms)
    : clock_(clock), store_(store), outbox_(outbox), rooms_(rooms), load_(clock, [this] { load_stale(); }) {}

void LivePages::follow(ConnectionId connection, PlayerId player, ClubId club) {
  stop_following(connection);
  followed_by_[connection] = club;
  clubs_[club].followers[connection] = {player};
  refresh(club);
}

void LivePages::stop_following(ConnectionId connection) {
  const auto entry = followed_by_.extract(connection);
  if (!entry) return;
  clubs_.at(entry.mapped()).followers.erase(connection);
  refresh(entry.mapped());
}

void LivePages::refresh(ClubId club) {
  const auto followed = clubs_.find(club);
  if (followed == clubs_.end()) return;
  followed->second.stale = true;
  load_.start({});
}

void LivePages::refresh_all() {
  for (const auto& [club, followed] : clubs_) refresh(club);
}

void LivePages::load_stale() {
  std::erase_if(clubs_, [](const auto& entry) { return entry.second.followers.empty() && !entry.second.loading; });
  for (auto& [club, followed] : clubs_) {
    if (followed.loading || !std::exchange(followed.stale, false)) continue;
    followed.loading = true;
    for (auto& [connection, follower] : followed.followers) follower.newer_than_load = false;
    store_.load(club, clock_.unix_seconds(),
                lifetime_.guard([this, id = club](const auto& saved) { loaded(id, saved); }));
  }
}

void LivePages::loaded(ClubId club, const Result<SavedClub, ErrorCode>& saved) {
  Followed& followed = clubs_.at(club);
  followed.loading = false;
  if (!saved && saved.error() != ErrorCode::no_such_club) {
    followed.stale = true;
    return load_.start(std::chrono::seconds(2));
  }
  tell(followed, saved ? *saved : SavedClub{{static_cast<int>(club)}});
  if (followed.stale || followed.followers.empty()) load_.start({});
}

void LivePages::tell(Followed& followed, const SavedClub& club) {
  Whereabouts whereabouts;
  for (const auto& [connection, follower] : followed.followers) whereabouts.reading.push_back(follower.player);
  for (const SavedTable& table : club.tables) {
    const rooms::Room* room = rooms_.find(table.code);
    whereabouts.connected.push_back(room != nullptr ? room->connected() : play::SeatSet());
  }
  std::vector<ConnectionId> outside;
  for (auto& [connection, follower] : followed.followers) {
    if (follower.newer_than_load) continue;
    v1::ServerMessage message;
    const play::ClubView page = page_for(follower.player, club, whereabouts);
    *message.mutable_club() = protocol::encode(page);
    // An unchanged page would still tell an applicant when something happens.
    const std::string frame = message.SerializeAsString();
    if (std::exchange(follower.page, frame) != frame) outbox_.send(connection, frame);
    if (page.role == play::ClubRole::none) outside.push_back(connection);
  }
  for (const ConnectionId connection : outside) stop_following(connection);
}

}  // namespace rummi::clubs

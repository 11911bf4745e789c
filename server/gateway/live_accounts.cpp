#include "gateway/live_accounts.hpp"

#include <ranges>

#include "protocol/codec.hpp"

namespace rummi::gateway {

play::Welcome LiveAccounts::take(Client& client, const players::Account& account) const {
  if (client.visitor) {
    client.visitor->name = account.profile.name;
    client.visitor->look = account.profile.look;
  }
  client.clubs.clear();
  for (const play::ClubName& club : account.clubs) client.clubs.push_back(ClubId{club.id});
  client.authorized = client.authorized || (!account.host_mark.empty() && account.host_mark == server_.host_mark);
  const DeviceId device = client.visitor ? client.visitor->device : DeviceId{};
  client.operates = std::ranges::count(account.operators, device) > 0;
  std::vector<play::ClubNews> news;
  for (const auto& [reader, item] : account.device_news) {
    if (reader == device) news.push_back(item);
  }
  news.insert(news.end(), account.news.begin(), account.news.end());
  const bool may_host = client.needs_no_password() || server_.may_make_rooms("", client.peer.local);
  client.may_send_matches = server_.solo_play && (may_host || account.has_sat);
  return {.name = account.profile.name,
          .rooms = account.rooms,
          .public_address = server_.public_address,
          .key = server_.key,
          .may_host = may_host,
          .may_play_solo = client.may_send_matches,
          .page_version = server_.page_version,
          .public_url = server_.public_url,
          .lan_url = server_.lan_url,
          .clubs = account.clubs,
          .profile = account.profile,
          .news = std::move(news),
          .history_revision = account.history_revision,
          .listed = listed_in(account),
          .requests = account.requests,
          .push_key = server_.push_key,
          .operates = client.operates};
}

void LiveAccounts::stop_following(const Visitor& visitor) {
  const auto [first, last] = followers_.equal_range(visitor.player);
  const auto own = std::find_if(first, last, [&](const auto& entry) { return entry.second == visitor.connection; });
  if (own != last) followers_.erase(own);
}

void LiveAccounts::refresh(PlayerId player, const std::function<bool(ConnectionId)>& is_told) {
  for (auto [entry, last] = followers_.equal_range(player); entry != last; ++entry) {
    if (is_told && is_told(entry->second)) continue;
    stale_.insert(entry->second);
    load_.start({});
  }
}

bool LiveAccounts::offer(PlayerId player, std::optional<DeviceId> device, const play::Notice& notice) {
  v1::ServerMessage message;
  *message.mutable_notice() = protocol::encode(notice);
  bool offered = false;
  for (auto [entry, last] = followers_.equal_range(player); entry != last; ++entry) {
    const Client* client = clients_.find(entry->second);
    if (client == nullptr || !client->visitor || (device && client->visitor->device != device)) continue;
    outbox_.send(entry->second, message.SerializeAsString());
    offered = true;
  }
  return offered;
}

void LiveAccounts::refresh_club(ClubId club) {
  for (const auto& [player, connection] : followers_) {
    const Client* client = clients_.find(connection);
    if (client != nullptr && std::ranges::count(client->clubs, club) > 0) stale_.insert(connection);
  }
  load_.start({});
}

void LiveAccounts::refresh_all() {
  for (const auto& [player, connection] : followers_) stale_.insert(connection);
  load_.start({});
}

std::vector<play::ListedRoom> LiveAccounts::listed_in(const players::Account& account) const {
  constexpr int kMostOpenTables = 20;
  std::vector<play::ListedRoom> listed;
  int open_tables = 0;
  for (const rooms::Listing& stored : account.listings) {
    play::ListedRoom room = rooms_.listed(stored, account.player);
    const bool open =
        stored.open_until > clock_.unix_seconds() && (room.turn_days > 0 || !room.presence.connected.empty());
    if (room.seat || room.invited || (open && ++open_tables <= kMostOpenTables)) listed.push_back(std::move(room));
  }
  return listed;
}

void LiveAccounts::load_stale() {
  for (const ConnectionId connection : std::exchange(stale_, {})) {
    const Client* client = clients_.find(connection);
    if (client == nullptr || !client->visitor) continue;
    store_.load_account(client->visitor->player,
                        lifetime_.guard([this, connection](const auto& account) { tell(connection, account); }));
  }
}

void LiveAccounts::tell(ConnectionId connection, const Result<players::Account, ErrorCode>& account) {
  Client* client = clients_.find(connection);
  if (client == nullptr || !client->visitor) return;
  if (account) {
    v1::ServerMessage message;
    *message.mutable_account() = protocol::encode(take(*client, *account));
    outbox_.send(connection, message.SerializeAsString());
  } else if (account.error() == ErrorCode::storage_failing) {
    stale_.insert(connection);
    load_.start(std::chrono::seconds(2));
  }
}

}  // namespace rummi::gateway

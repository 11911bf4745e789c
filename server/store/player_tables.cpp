#include "store/player_tables.hpp"

#include <spdlog/spdlog.h>

#include "protocol/protocol.hpp"
#include "store/device_tables.hpp"
#include "store/listing_tables.hpp"
#include "store/member_tables.hpp"
#include "store/news_tables.hpp"
#include "store/operator_tables.hpp"
#include "store/room_tables.hpp"

namespace rummi::store {
namespace {

play::Profile profile_of(Database& database, PlayerId player) {
  play::Profile profile;
  Rows row = database.query("SELECT name, picture, colour, profile FROM players WHERE id = ?", player);
  if (!row.next()) return profile;
  try {
    v1::Profile stored;
    protocol::require(protocol::parse(row.bytes(3), stored), "it cannot be read");
    profile = protocol::decode(stored);
  } catch (const protocol::Malformed& damage) {
    // With its revision at 0, the player's devices send their saved rules and puzzles again.
    spdlog::error("the profile of player {} is damaged: {}", static_cast<std::int64_t>(player), damage.what());
  }
  profile.name = row.text(0);
  profile.look = {row.count(1), row.count(2)};
  return profile;
}

play::EditProfile edit_in(const players::SignIn& sign_in) {
  return sign_in.name ? play::EditProfile{sign_in.name, sign_in.look} : play::EditProfile{};
}

Identified identity_of(Database& database, const StoredDevice& device, const players::SignIn& sign_in) {
  const auto account = account_of(database, device.player);
  if (!account) return account.error();
  // Version 0.1.0 kept a name only in matches.
  if (account->profile.name.empty() && !sign_in.name) return ErrorCode::bad_name;
  players::Identity identity{*account, device.id};
  identity.transfer_unspent = came_of_open_code(database, device.player, sign_in.secret);
  identity.use_unnoted = std::abs(sign_in.time - device.last_used) > players::kUseNotedSeconds ||
                         (sign_in.device != play::DeviceKind::unknown && sign_in.device != device.kind);
  return identity;
}

Identified redeem(Database& database, const players::SignIn& sign_in) {
  const auto owner = owner_of_code(database, sign_in);
  if (!owner) return ErrorCode::wrong_transfer_code;
  const std::vector<DeviceId> ended = redeem_code(database, *owner, sign_in);
  if (const auto saved = save_edit(database, *owner, edit_in(sign_in)); !saved) return saved.error();
  Identified identity =
      identity_of(database, device_with(database, sign_in.new_secret).value_or(StoredDevice{}), sign_in);
  if (!identity) return identity;
  identity->new_secret = sign_in.new_secret;
  identity->ended = ended;
  identity->transfer_unspent = false;
  return identity;
}

Identified write_sign_in(Database& database, const players::SignIn& sign_in) {
  if (!sign_in.transfer_code.empty()) return redeem(database, sign_in);
  // A known player who gives another name comes here too, as do two tabs that have both found their secret unknown.
  if (const auto known = device_with(database, sign_in.secret)) {
    if (const auto saved = save_edit(database, known->player, edit_in(sign_in)); !saved) return saved.error();
    return identity_of(database, *known, sign_in);
  }
  if (sign_in.must_be_known) return ErrorCode::identity_moved;
  database.run("INSERT INTO players (created_at, name) VALUES (?, ?)", sign_in.time, sign_in.name.value_or(""));
  const PlayerId player{database.last_id()};
  // Friends tend to arrive one after another, and so differ without having to choose.
  const play::Look look = sign_in.look.completed_by(play::Look::numbered(static_cast<std::uint64_t>(player) - 1));
  database.run("UPDATE players SET picture = ?, colour = ? WHERE id = ?", look.picture, look.colour, player);
  return players::Identity{
      {player, {sign_in.name.value_or(""), look}}, add_device(database, player, sign_in), sign_in.new_secret};
}

}  // namespace

std::optional<Identified> find_player(Database& database, const players::SignIn& sign_in) {
  if (!sign_in.transfer_code.empty()) return std::nullopt;
  const auto device = device_with(database, sign_in.secret);
  if (!device && sign_in.must_be_known) return ErrorCode::identity_moved;
  if (!device && !sign_in.name) return ErrorCode::bad_name;
  if (!device) return sign_in.may_be_new ? std::nullopt : std::optional<Identified>(ErrorCode::too_many_new_players);
  Identified identity = identity_of(database, *device, sign_in);
  if (identity && edited(identity->profile, edit_in(sign_in)) != identity->profile) return std::nullopt;
  if (is_switch_from_operator(database, sign_in.browser, device->id)) return std::nullopt;
  return identity;
}

Identified register_player(Database& database, const players::SignIn& sign_in) {
  Identified identity = write_sign_in(database, sign_in);
  if (identity) end_operator_at_switch(database, sign_in.browser, identity->device);
  return identity;
}

std::optional<players::NamedPlayer> find_named_player(Database& database, const players::SignIn& sign_in) {
  std::optional<PlayerId> player = sign_in.transfer_code.empty() ? std::nullopt : owner_of_code(database, sign_in);
  if (const auto device = sign_in.transfer_code.empty() ? device_with(database, sign_in.secret) : std::nullopt)
    player = device->player;
  if (!player) return std::nullopt;
  const play::Profile profile = profile_of(database, *player);
  return players::NamedPlayer{*player, profile.name, profile.look};
}

Result<players::Account, ErrorCode> account_of(Database& database, PlayerId player) {
  Rows row = database.query("SELECT banned, host_mark, has_sat, history_revision FROM players WHERE id = ?", player);
  if (!row.next() || row.integer(0) != 0) return ErrorCode::banned;
  return players::Account{player,
                          profile_of(database, player),
                          unfinished_rooms(database, player),
                          clubs_of(database, player),
                          row.text(1),
                          row.integer(2) != 0,
                          news_for(database, player),
                          static_cast<std::uint32_t>(row.integer(3)),
                          listings_for(database, player),
                          requests_for(database, player),
                          operator_devices_of(database, player),
                          device_news_for(database, player)};
}

Result<play::Profile, ErrorCode> save_edit(Database& database, PlayerId player, const play::EditProfile& edit) {
  const play::Profile before = profile_of(database, player);
  play::Profile after = edited(before, edit);
  if (after == before) return after;
  if (std::ssize(after.saved_rules) > play::kMostSavedRules) return ErrorCode::too_many_saved_rules;
  ++after.revision;
  const v1::Profile rest = protocol::encode(play::Profile{{}, {}, after.saved_rules, after.solved, after.revision});
  database.run(
      "UPDATE players SET name = ?, picture = ?, colour = ?, profile = ? WHERE id = ? AND NOT erased AND NOT banned",
      after.name, after.look.picture, after.look.colour, Blob{rest.SerializeAsString()}, player);
  if (database.integer("SELECT changes()") > 0) follow_profile(database, player, before, after);
  return after;
}

players::Traces traces_of(Database& database, PlayerId player) {
  players::Traces traces{rooms_naming(database, player)};
  for (const auto& [club, member] : members_held_by(database, player)) {
    traces.clubs.push_back(club);
    traces.members.push_back(member);
  }
  return traces;
}

Result<players::Traces, ErrorCode> set_banned(Database& database, PlayerId player, bool banned) {
  if (!database.integer("UPDATE players SET banned = ? WHERE id = ? RETURNING id", banned, player))
    return ErrorCode::not_now;
  const players::Traces traces = traces_of(database, player);
  if (!banned) return traces;
  ban_from_clubs(database, player);
  database.run("DELETE FROM subscriptions WHERE player_id = ?", player);
  for (const DeviceId device : operator_devices_of(database, player)) end_operator(database, device);
  return traces;
}

void erase_player(Database& database, PlayerId player) {
  erase_from_clubs(database, player);
  database.run("UPDATE match_seats SET name = '', picture = 0, colour = 0 WHERE player_id = ?", player);
  database.run("UPDATE match_holders SET name = '' WHERE player_id = ?", player);
  database.run("UPDATE players SET erased = 1, name = '', picture = 0, colour = 0, profile = x'' WHERE id = ?", player);
  // Those in a room that is damaged, and so could not remove them itself.
  database.run("DELETE FROM chat_lines WHERE player_id = ?", player);
  database.run("DELETE FROM devices WHERE player_id = ?", player);
  database.run("DELETE FROM transfer_codes WHERE player_id = ?", player);
}

std::vector<PlayerRow> list_players(Database& database) {
  // With max(), SQLite takes the bare column `name` from that same row.
  Rows rows = database.query(
      "SELECT id, match_seats.name, count(match_id), banned, max(match_id) FROM players LEFT JOIN match_seats ON "
      "player_id = id "
      "WHERE NOT erased GROUP BY id HAVING count(match_id) > 0 OR banned ORDER BY id");
  std::vector<PlayerRow> players;
  while (rows.next())
    players.push_back({PlayerId{rows.integer(0)}, rows.text(1), rows.integer(2), rows.integer(3) != 0});
  return players;
}

std::string server_secret(Database& database, std::string_view name, const std::function<std::string()>& make) {
  if (Rows row = database.query("SELECT value FROM server_secrets WHERE name = ?", name); row.next())
    return row.text(0);
  std::string value = make();
  database.run("INSERT INTO server_secrets VALUES (?, ?)", name, value);
  return value;
}

void replace_server_secret(Database& database, std::string_view name, std::string_view value) {
  database.run("REPLACE INTO server_secrets VALUES (?, ?)", name, value);
}

}  // namespace rummi::store

#include "store/player_tables.hpp"

#include "crypto/digest.hpp"
#include "store/member_tables.hpp"
#include "store/room_tables.hpp"

namespace rummi::store {
namespace {

constexpr std::int64_t kTransferSeconds = std::int64_t{24} * 60 * 60;

/// A secret is random, so a fast hash with no salt is as strong as any.
std::string hash_of(std::string_view secret) { return crypto::sha256(secret); }

std::optional<std::int64_t> owner_of(Database& database, const std::string& secret_hash) {
  return database.integer(
      "SELECT id FROM players WHERE secret_hash = ?1 UNION ALL SELECT player_id FROM extra_secrets WHERE secret_hash = "
      "?1",
      Blob{secret_hash});
}

std::optional<std::int64_t> owner_of_code(Database& database, const players::SignIn& sign_in) {
  return database.integer("SELECT player_id FROM transfer_codes WHERE code_hash = ? AND expires_at > ?",
                          Blob{hash_of(sign_in.transfer_code)}, sign_in.time);
}

Identified identity_of(Database& database, std::int64_t id, const players::SignIn& sign_in, bool secret_is_new) {
  players::Identity identity{PlayerId{id}, secret_is_new ? sign_in.new_secret : "",
                             unfinished_rooms(database, PlayerId{id})};
  Rows row = database.query("SELECT banned, host_mark, has_sat, name, picture, colour FROM players WHERE id = ?", id);
  if (!row.next() || row.integer(0) != 0) return ErrorCode::banned;
  identity.secret_hash = hash_of(secret_is_new ? sign_in.new_secret : sign_in.secret);
  identity.host_mark = row.bytes(1);
  identity.has_sat = row.integer(2) != 0;
  identity.clubs = clubs_of(database, identity.player);
  const play::Look look{row.count(4), row.count(5)};
  identity.profile_changed = row.bytes(3) != sign_in.name || look != sign_in.look;
  return identity;
}

Identified redeem(Database& database, const players::SignIn& sign_in) {
  const auto id = owner_of_code(database, sign_in);
  if (!id) return ErrorCode::wrong_transfer_code;
  const std::string hash = hash_of(sign_in.new_secret);
  // The secret of a browser's slot may have been another player's.
  database.run("DELETE FROM extra_secrets WHERE secret_hash = ?", Blob{hash});
  database.run("UPDATE players SET secret_hash = randomblob(32) WHERE secret_hash = ?", Blob{hash});
  const bool replaces = database.integer("SELECT replaces FROM transfer_codes WHERE player_id = ?", *id) != 0;
  if (replaces) {
    database.run("DELETE FROM extra_secrets WHERE player_id = ?", *id);
    database.run("UPDATE players SET secret_hash = ? WHERE id = ?", Blob{hash}, *id);
  } else {
    database.run(
        "DELETE FROM extra_secrets WHERE secret_hash = (SELECT secret_hash FROM transfer_codes WHERE player_id = ?)",
        *id);
    database.run("INSERT INTO extra_secrets VALUES (?, ?)", Blob{hash}, *id);
  }
  database.run("UPDATE transfer_codes SET secret_hash = ? WHERE player_id = ?", Blob{hash}, *id);
  Identified identity = identity_of(database, *id, sign_in, true);
  if (identity) identity->other_secrets_ended = replaces;
  return identity;
}

}  // namespace

std::optional<Identified> find_player(Database& database, const players::SignIn& sign_in) {
  if (!sign_in.transfer_code.empty()) return std::nullopt;
  const auto id = owner_of(database, hash_of(sign_in.secret));
  if (!id && sign_in.must_be_known) return ErrorCode::identity_moved;
  if (!id) return sign_in.may_be_new ? std::nullopt : std::optional<Identified>(ErrorCode::too_many_new_players);
  Identified identity = identity_of(database, *id, sign_in, false);
  if (identity && database.integer("SELECT 1 FROM transfer_codes WHERE player_id = ? AND secret_hash = ?", *id,
                                   Blob{hash_of(sign_in.secret)}))
    identity->transfer_unspent = true;
  return identity;
}

Identified register_player(Database& database, const players::SignIn& sign_in) {
  if (!sign_in.transfer_code.empty()) return redeem(database, sign_in);
  const std::string hash = hash_of(sign_in.new_secret);
  // Two tabs of one browser may both have found their secret unknown.
  if (const auto id = owner_of(database, hash)) return identity_of(database, *id, sign_in, true);
  database.run("INSERT INTO players (secret_hash, created_at, name, picture, colour) VALUES (?, ?, ?, ?, ?)",
               Blob{hash}, sign_in.time, sign_in.name, sign_in.look.picture, sign_in.look.colour);
  return players::Identity{
      .player = PlayerId{database.last_id()}, .new_secret = sign_in.new_secret, .secret_hash = hash};
}

std::optional<players::Profile> find_profile(Database& database, const players::SignIn& sign_in) {
  const auto id =
      sign_in.transfer_code.empty() ? owner_of(database, hash_of(sign_in.secret)) : owner_of_code(database, sign_in);
  Rows row = database.query("SELECT id, name, picture, colour FROM players WHERE id = ?", id);
  if (!row.next()) return std::nullopt;
  return players::Profile{PlayerId{row.integer(0)}, row.text(1), {row.count(2), row.count(3)}};
}

void save_profile(Database& database, PlayerId player, const players::SignIn& sign_in) {
  database.run("UPDATE players SET name = ?, picture = ?, colour = ? WHERE id = ? AND NOT erased", sign_in.name,
               sign_in.look.picture, sign_in.look.colour, player);
}

void keep_only_secret(Database& database, PlayerId player, const std::string& secret_hash) {
  if (owner_of(database, secret_hash) != static_cast<std::int64_t>(player)) return;
  database.run("DELETE FROM extra_secrets WHERE player_id = ?", player);
  database.run("DELETE FROM transfer_codes WHERE player_id = ?", player);
  database.run("UPDATE players SET secret_hash = ? WHERE id = ?", Blob{secret_hash}, player);
}

bool save_transfer(Database& database, const players::Transfer& transfer) {
  database.run("REPLACE INTO transfer_codes SELECT id, ?, ?, ?, NULL FROM players WHERE id = ? AND NOT erased",
               Blob{hash_of(transfer.code)}, transfer.time + kTransferSeconds, transfer.replaces, transfer.player);
  return database.integer("SELECT changes()") > 0;
}

bool set_banned(Database& database, PlayerId player, bool banned) {
  database.run("UPDATE players SET banned = ? WHERE id = ?", banned, player);
  return database.integer("SELECT changes()") > 0;
}

void spend_transfer(Database& database, PlayerId player) {
  database.run("DELETE FROM transfer_codes WHERE player_id = ? AND secret_hash IS NOT NULL", player);
}

void erase_player(Database& database, PlayerId player) {
  erase_from_clubs(database, player);
  database.run("UPDATE match_seats SET name = '', picture = 0, colour = 0 WHERE player_id = ?", player);
  database.run("UPDATE players SET erased = 1, name = '', secret_hash = randomblob(32) WHERE id = ?", player);
  database.run("DELETE FROM extra_secrets WHERE player_id = ?", player);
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

}  // namespace rummi::store

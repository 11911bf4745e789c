#include "store/player_tables.hpp"

#include "crypto/digest.hpp"
#include "store/room_tables.hpp"

namespace rummi::store {
namespace {

constexpr std::int64_t kTransferSeconds = std::int64_t{24} * 60 * 60;

/// A secret is random, so a fast hash with no salt is as strong as any.
std::string hash_of(std::string_view secret) { return crypto::sha256(secret); }

Identified identity_of(Database& database, std::int64_t id, const std::string& new_secret) {
  if (database.integer("SELECT banned FROM players WHERE id = ?", id) != 0) return v1::ERROR_BANNED;
  return players::Identity{PlayerId{id}, new_secret, unfinished_rooms(database, PlayerId{id})};
}

Identified redeem(Database& database, const players::Claim& claim) {
  const auto id = database.integer("SELECT player_id FROM transfer_codes WHERE code_hash = ? AND expires_at > ?",
                                   Blob{hash_of(claim.transfer_code)}, claim.time);
  if (!id) return v1::ERROR_WRONG_TRANSFER_CODE;
  const std::string hash = hash_of(claim.new_secret);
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
  Identified identity = identity_of(database, *id, claim.new_secret);
  if (identity) identity->other_secrets_ended = replaces;
  return identity;
}

}  // namespace

std::optional<Identified> find_player(Database& database, const players::Claim& claim) {
  if (!claim.transfer_code.empty()) return std::nullopt;
  const auto id = database.integer(
      "SELECT id FROM players WHERE secret_hash = ?1 UNION ALL SELECT player_id FROM extra_secrets WHERE secret_hash = "
      "?1",
      Blob{hash_of(claim.secret)});
  if (!id) return claim.may_be_new ? std::nullopt : std::optional<Identified>(v1::ERROR_TOO_MANY_NEW_PLAYERS);
  Identified identity = identity_of(database, *id, "");
  if (identity && database.integer("SELECT 1 FROM transfer_codes WHERE player_id = ? AND secret_hash = ?", *id,
                                   Blob{hash_of(claim.secret)}))
    identity->transfer_unspent = true;
  return identity;
}

Identified register_player(Database& database, const players::Claim& claim) {
  if (!claim.transfer_code.empty()) return redeem(database, claim);
  database.run("INSERT INTO players (secret_hash, created_at) VALUES (?, ?)", Blob{hash_of(claim.new_secret)},
               claim.time);
  return players::Identity{PlayerId{database.last_id()}, claim.new_secret};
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
  database.run("UPDATE match_seats SET name = '' WHERE player_id = ?", player);
  database.run("UPDATE players SET erased = 1, secret_hash = randomblob(32) WHERE id = ?", player);
  database.run("DELETE FROM extra_secrets WHERE player_id = ?", player);
  database.run("DELETE FROM transfer_codes WHERE player_id = ?", player);
}

std::vector<PlayerRow> list_players(Database& database) {
  // With max(), SQLite takes the bare column `name` from that same row.
  Rows rows = database.query(
      "SELECT id, name, count(match_id), banned, max(match_id) FROM players LEFT JOIN match_seats ON player_id = id "
      "WHERE NOT erased GROUP BY id HAVING count(match_id) > 0 OR banned ORDER BY id");
  std::vector<PlayerRow> players;
  while (rows.next())
    players.push_back({PlayerId{rows.integer(0)}, std::string(rows.bytes(1)), rows.integer(2), rows.integer(3) != 0});
  return players;
}

std::string server_secret(Database& database, std::string_view name, const std::function<std::string()>& make) {
  if (Rows row = database.query("SELECT value FROM server_secrets WHERE name = ?", name); row.next())
    return std::string(row.bytes(0));
  std::string value = make();
  database.run("INSERT INTO server_secrets VALUES (?, ?)", name, value);
  return value;
}

}  // namespace rummi::store

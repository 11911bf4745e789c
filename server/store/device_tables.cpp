#include "store/device_tables.hpp"

#include "crypto/digest.hpp"

namespace rummi::store {
namespace {

/// A secret is random, so a fast hash with no salt is as strong as any.
std::string hash_of(std::string_view secret) { return crypto::sha256(secret); }

std::vector<DeviceId> ids_in(Rows rows) {
  std::vector<DeviceId> ids;
  while (rows.next()) ids.push_back(DeviceId{rows.integer(0)});
  return ids;
}

}  // namespace

std::optional<StoredDevice> device_with(Database& database, std::string_view secret) {
  Rows row = database.query("SELECT id, player_id, kind, last_used_at FROM devices WHERE secret_hash = ?",
                            Blob{hash_of(secret)});
  if (!row.next()) return std::nullopt;
  return StoredDevice{DeviceId{row.integer(0)}, PlayerId{row.integer(1)}, static_cast<play::DeviceKind>(row.integer(2)),
                      row.integer(3)};
}

DeviceId add_device(Database& database, PlayerId player, const players::SignIn& sign_in) {
  database.run("INSERT INTO devices VALUES (NULL, ?, ?, ?, ?)", player, Blob{hash_of(sign_in.new_secret)},
               sign_in.device, sign_in.time);
  return DeviceId{database.last_id()};
}

void save_use(Database& database, DeviceId device, play::DeviceKind kind, std::int64_t time) {
  database.run("UPDATE devices SET kind = coalesce(nullif(?, 0), kind), last_used_at = ? WHERE id = ?", kind, time,
               device);
}

play::DeviceList devices_of(Database& database, PlayerId player) {
  play::DeviceList list;
  Rows rows = database.query(
      "SELECT id, kind, last_used_at FROM devices WHERE player_id = ? ORDER BY last_used_at DESC, id DESC LIMIT 200",
      player);
  while (rows.next())
    list.devices.push_back({rows.integer(0), static_cast<play::DeviceKind>(rows.integer(1)), rows.integer(2)});
  return list;
}

std::vector<DeviceId> end_device(Database& database, PlayerId player, DeviceId device) {
  const std::vector<DeviceId> ended =
      ids_in(database.query("DELETE FROM devices WHERE id = ? AND player_id = ? RETURNING id", device, player));
  if (!ended.empty()) database.run("DELETE FROM transfer_codes WHERE player_id = ? AND NOT replaces", player);
  return ended;
}

std::vector<DeviceId> end_other_devices(Database& database, PlayerId player, DeviceId kept) {
  if (!database.integer("SELECT 1 FROM devices WHERE id = ? AND player_id = ?", kept, player)) return {};
  database.run("DELETE FROM transfer_codes WHERE player_id = ?", player);
  return ids_in(database.query("DELETE FROM devices WHERE player_id = ? AND id <> ? RETURNING id", player, kept));
}

std::vector<std::pair<DeviceId, play::ClubNews>> device_news_for(Database& database, PlayerId player) {
  std::vector<std::pair<DeviceId, play::ClubNews>> news;
  Rows rows = database.query(
      "SELECT d.id, -n.id, added_kind FROM devices d JOIN device_news n ON device_id = d.id "
      "WHERE player_id = ? ORDER BY n.id LIMIT 200",
      player);
  while (rows.next())
    news.emplace_back(DeviceId{rows.integer(0)},
                      play::ClubNews{.id = rows.integer(1),
                                     .kind = play::NewsKind::recovered,
                                     .device = static_cast<play::DeviceKind>(rows.integer(2))});
  return news;
}

std::vector<DeviceId> answer_device_news(Database& database, DeviceId device, const play::request::AnswerNews& answer) {
  const auto added =
      database.integer("DELETE FROM device_news WHERE id = -? AND device_id = ? RETURNING added_id", answer.id, device);
  const auto player = database.integer("SELECT player_id FROM devices WHERE id = ?", device);
  if (!answer.accept || !added || !player) return {};
  // It may have let others in since.
  std::vector<DeviceId> ended =
      ids_in(database.query("DELETE FROM devices WHERE player_id = ? AND id >= ? RETURNING id", *player, *added));
  database.run("DELETE FROM transfer_codes WHERE player_id = ?", *player);
  return ended;
}

bool save_transfer(Database& database, const players::Transfer& transfer) {
  constexpr std::int64_t kTransferSeconds = std::int64_t{24} * 60 * 60;
  database.run("REPLACE INTO transfer_codes SELECT id, ?, ?, ?, NULL, ?, NULL FROM players WHERE id = ? AND NOT erased",
               Blob{hash_of(transfer.code)}, transfer.time + kTransferSeconds,
               transfer.kind == players::TransferKind::operators_replacing, transfer.kind != players::TransferKind::own,
               transfer.player);
  return database.integer("SELECT changes()") > 0;
}

std::optional<PlayerId> owner_of_code(Database& database, const players::SignIn& sign_in) {
  const auto owner = database.integer("SELECT player_id FROM transfer_codes WHERE code_hash = ? AND expires_at > ?",
                                      Blob{hash_of(sign_in.transfer_code)}, sign_in.time);
  return owner ? std::optional(PlayerId{*owner}) : std::nullopt;
}

std::vector<DeviceId> redeem_code(Database& database, PlayerId owner, const players::SignIn& sign_in) {
  const std::string hash = hash_of(sign_in.new_secret);
  // The secret of a browser's slot may have been another player's, and the code may have been used before.
  std::vector<DeviceId> ended = ids_in(database.query(
      "DELETE FROM devices WHERE secret_hash = ?1 OR (player_id = ?2 AND EXISTS (SELECT 1 FROM transfer_codes c "
      "WHERE c.player_id = ?2 AND (replaces OR c.secret_hash = devices.secret_hash))) RETURNING id",
      Blob{hash}, owner));
  const DeviceId added = add_device(database, owner, sign_in);
  database.run(
      "INSERT INTO device_news SELECT NULL, id, ?1, ?2 FROM devices JOIN transfer_codes USING (player_id) "
      "WHERE player_id = ?3 AND id <> ?1 AND by_operator",
      added, sign_in.device, owner);
  database.run("UPDATE transfer_codes SET secret_hash = ? WHERE player_id = ?", Blob{hash}, owner);
  return ended;
}

bool came_of_open_code(Database& database, PlayerId player, std::string_view secret) {
  return database
      .integer("SELECT 1 FROM transfer_codes WHERE player_id = ? AND secret_hash = ?", player, Blob{hash_of(secret)})
      .has_value();
}

void spend_transfer(Database& database, PlayerId player) {
  database.run("DELETE FROM transfer_codes WHERE player_id = ? AND secret_hash IS NOT NULL", player);
}

}  // namespace rummi::store

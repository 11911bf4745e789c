#include "store/operator_tables.hpp"

#include <spdlog/spdlog.h>

#include "crypto/digest.hpp"

namespace rummi::store {

bool is_operator(Database& database, DeviceId device) {
  return database.integer("SELECT 1 FROM operators WHERE device_id = ?", device).has_value();
}

std::vector<DeviceId> operator_devices_of(Database& database, PlayerId player) {
  std::vector<DeviceId> devices;
  Rows rows = database.query("SELECT id FROM devices JOIN operators ON device_id = id WHERE player_id = ?", player);
  while (rows.next()) devices.push_back(DeviceId{rows.integer(0)});
  return devices;
}

void save_operator_code(Database& database, std::string_view code, std::optional<DeviceId> made_by, std::int64_t time) {
  constexpr std::int64_t kCodeSeconds = std::int64_t{24} * 60 * 60;
  database.run("DELETE FROM operator_codes WHERE expires_at <= ?", time);
  database.run(
      "INSERT INTO operator_codes SELECT ?1, ?2, ?3 WHERE ?3 IS NULL OR ?3 IN (SELECT device_id FROM operators)",
      Blob{crypto::sha256(code)}, time + kCodeSeconds, made_by);
}

bool claim_operator(Database& database, std::string_view code, DeviceId device, std::string_view browser,
                    std::int64_t time) {
  if (!database.integer("SELECT 1 FROM devices WHERE id = ?", device)) return false;
  if (!database.integer("DELETE FROM operator_codes WHERE code_hash = ? AND expires_at > ? RETURNING 1",
                        Blob{crypto::sha256(code)}, time))
    return is_operator(database, device);
  database.run("INSERT OR IGNORE INTO operators VALUES (?, ?)", device, Blob{browser});
  return true;
}

void tie_transfer(Database& database, PlayerId player, std::optional<DeviceId> made_by) {
  database.run("UPDATE transfer_codes SET made_by = ? WHERE player_id = ?", made_by, player);
}

std::optional<PlayerId> end_operator(Database& database, DeviceId device) {
  const auto player =
      database.integer("SELECT player_id FROM devices JOIN operators ON device_id = id WHERE id = ?", device);
  database.run("DELETE FROM operators WHERE device_id = ?", device);
  return player ? std::optional(PlayerId{*player}) : std::nullopt;
}

bool is_switch_from_operator(Database& database, std::string_view browser, DeviceId device) {
  return !browser.empty() &&
         database.integer("SELECT 1 FROM operators WHERE browser = ? AND device_id <> ?", Blob{browser}, device);
}

void end_operator_at_switch(Database& database, std::string_view browser, DeviceId device) {
  if (browser.empty()) return;
  Rows ended = database.query("DELETE FROM operators WHERE browser = ? AND device_id <> ? RETURNING device_id",
                              Blob{browser}, device);
  while (ended.next())
    spdlog::info("device {}: no longer an operator's, since it has switched player", ended.integer(0));
}

}  // namespace rummi::store

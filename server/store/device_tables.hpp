// The SQL for players' devices, and for the codes that add one.
#pragma once

#include "players/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

struct StoredDevice {
  DeviceId id{};
  PlayerId player{};
  play::DeviceKind kind{};
  std::int64_t last_used = 0;
};

std::optional<StoredDevice> device_with(Database& database, std::string_view secret);
/// With the sign-in's new secret.
DeviceId add_device(Database& database, PlayerId player, const players::SignIn& sign_in);
/// A kind that is unknown leaves the stored one as it is.
void save_use(Database& database, DeviceId device, play::DeviceKind kind, std::int64_t time);
play::DeviceList devices_of(Database& database, PlayerId player);

/// Both give the devices that they have ended, and end any transfer code, which one of those may have been shown.
std::vector<DeviceId> end_device(Database& database, PlayerId player, DeviceId device);
/// Nothing changes where `kept` is no longer the player's.
std::vector<DeviceId> end_other_devices(Database& database, PlayerId player, DeviceId kept);

/// Each is for one device, so that the one which was added cannot answer it.
std::vector<std::pair<DeviceId, play::ClubNews>> device_news_for(Database& database, PlayerId player);
/// To accept ends the device that was added, and any later one. It gives those.
std::vector<DeviceId> answer_device_news(Database& database, DeviceId device, const play::request::AnswerNews& answer);

/// False where there is no such player.
bool save_transfer(Database& database, const players::Transfer& transfer);
std::optional<PlayerId> owner_of_code(Database& database, const players::SignIn& sign_in);
/// Makes the sign-in's new secret a device of the code's owner, and gives the devices that this has ended.
std::vector<DeviceId> redeem_code(Database& database, PlayerId owner, const players::SignIn& sign_in);
/// Whether the secret came of a code that has not been spent.
bool came_of_open_code(Database& database, PlayerId player, std::string_view secret);
/// Only a code that has been used.
void spend_transfer(Database& database, PlayerId player);

}  // namespace rummi::store

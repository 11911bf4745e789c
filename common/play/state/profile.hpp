// What belongs to a player on every device. proto/rummi/v1/player.proto explains the fields.
#pragma once

#include "play/state/room_view.hpp"

namespace rummi::play {

inline constexpr int kMostSavedRules = 50;

struct SolvedDay {
  int day = 0;
  int seconds = 0;
  int run = 0;
  int hints = 0;
  RUMMI_MESSAGE(SolvedDay, day, seconds, run, hints)
};

struct Profile {
  std::string name;
  Look look;
  std::vector<TitledRules> saved_rules;
  std::optional<SolvedDay> solved;
  std::uint32_t revision = 0;
  RUMMI_MESSAGE(Profile, name, look, saved_rules, solved, revision)
};

struct EditProfile {
  std::optional<std::string> name;
  std::optional<Look> look;
  std::vector<TitledRules> save;
  std::vector<std::string> forget;
  std::optional<SolvedDay> solved;
  static constexpr const char* kName = "edit_profile";
  RUMMI_MESSAGE(EditProfile, name, look, save, forget, solved)
};

/// Its revision stays as it is.
Profile edited(Profile profile, const EditProfile& edit);
EditProfile edit_between(const Profile& from, const Profile& to);

enum class DeviceKind : std::uint8_t { unknown, app, computer, iphone, ipad, android_phone, android_tablet, embedded };

struct KnownDevice {
  std::int64_t id = 0;
  DeviceKind kind = DeviceKind::unknown;
  std::int64_t last_used = 0;
  bool own = false;
  bool connected = false;
  RUMMI_MESSAGE(KnownDevice, id, kind, last_used, own, connected)
};

struct DeviceList {
  std::vector<KnownDevice> devices;
  RUMMI_MESSAGE(DeviceList, devices)
};

}  // namespace rummi::play

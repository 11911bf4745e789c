#pragma once

#include "play/session/session.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

/// Whether a change to that key of a device's storage is one to the profile.
bool is_profile_key(std::string_view key);

/// Keeps a device's copy of the name, look, saved rules and run of puzzles in step with one server's. The device also
/// keeps what the two last agreed on, and so can tell its own changes from those of the player's other devices.
class ProfileSync {
 public:
  using OnRefused = std::function<void(const Error&)>;

  /// The session must be destroyed with it.
  ProfileSync(Device& device, Session& session, OnRefused on_refused)
      : device_(device), session_(session), on_refused_(std::move(on_refused)), soon_(device, [this] { review(); }) {}

  /// `key` is where the device keeps what it has agreed with this server.
  void welcomed(const Welcome& welcome, std::string key);
  void account_changed(const Welcome& account);
  /// After the device has stored something that may be a change.
  void review_soon() { soon_.start({}); }
  void review();
  /// The session has another player. Nothing is sent until they have been welcomed.
  void reset();

 private:
  void send(EditProfile edit);

  Device& device_;
  Session& session_;
  OnRefused on_refused_;
  Timer soon_;
  std::string key_;
  std::optional<Profile> servers_;
  bool sending_ = false;
  /// The server has refused it, so it is not sent again until the next welcome.
  EditProfile refused_;
};

}  // namespace rummi::play

#pragma once

#include <functional>

#include "notices/sender.hpp"
#include "notices/store.hpp"
#include "rooms/directory.hpp"
#include "runtime/calendar.hpp"

namespace rummi::notices {

/// Takes stored notices to their readers. A notice stays on the disk until it has been delivered, acknowledged or found
/// untrue, so a crash can repeat one and lose none.
class Courier {
 public:
  struct Settings {
    bool web_push = false;
    std::optional<play::Address> own_origin;
    /// The server's public URL, if it has one.
    std::string contact;
  };
  /// To the player's connections that follow them, or only to those of one device. It gives whether there were any.
  using Offer = std::function<bool(PlayerId, std::optional<DeviceId>, const play::Notice&)>;

  Courier(Clock& clock, Store& store, Sender& sender, const rooms::Directory& rooms, Offer offer);

  void configure(Settings settings) { settings_ = std::move(settings); }
  const Settings& settings() const { return settings_; }
  /// For when some may have been stored. Many calls in a row make one look.
  void look_soon();

 private:
  struct Parcel {
    Outcome outcome;
    /// Nothing where it is not to be posted now.
    std::optional<Push> push;
    std::string address;
  };

  void look();
  void take(const DueNotices& found);
  Parcel prepare(const Pending& pending);
  void post(const Parcel& parcel);
  void finish_look(ErrorCode outcome);

  Clock& clock_;
  Store& store_;
  Sender& sender_;
  const rooms::Directory& rooms_;
  Offer offer_;
  Settings settings_;
  Timer soon_;
  CalendarTimer alarm_;
  ByService under_way_{};
  bool looking_ = false;
  bool look_again_ = false;
  Lifetime lifetime_;
};

}  // namespace rummi::notices

#pragma once

#include "admin/installation.hpp"
#include "gateway/gateway.hpp"
#include "store/executor.hpp"

namespace rummi::admin {

/// The operator's device that acts; nothing for the command line.
using Actor = std::optional<DeviceId>;

/// Each act of an operator's, for the page and the commands alike. It logs those that succeed, and trusts its caller.
/// ERROR_NOT_NOW is no such player, device or member.
class Operations {
 public:
  Operations(const Clock& clock, game::Random& random, store::Executor& store, gateway::Gateway& gateway,
             Installation& installation)
      : clock_(clock), random_(random), store_(store), gateway_(gateway), installation_(installation) {}

  void close_room(Actor actor, std::string_view typed_code, const Finished& done);
  void ban(Actor actor, PlayerId player, bool banned, const Finished& done);
  /// Gives a transfer code. The player's other devices are signed out where it `replaces` them, and otherwise told.
  void recover(Actor actor, PlayerId player, bool replaces, const Done<std::string>& done);
  void close_club(Actor actor, ClubId club, const Finished& done);
  void name_keeper(Actor actor, ClubId club, PlayerId player, const Finished& done);
  /// For those that were started with an earlier password. It gives their count.
  void settle_old_clubs(Actor actor, bool close, const Done<std::size_t>& done);
  /// Gives the code for an operator's link.
  void add_operator(Actor actor, const Done<std::string>& done);
  void remove_operator(Actor actor, DeviceId device, const Finished& done);
  void renew_password(Actor actor, const Finished& done);

 private:
  void change_club(ClubId club, std::function<ErrorCode(store::Database&)> change, const Finished& done);

  const Clock& clock_;
  game::Random& random_;
  store::Executor& store_;
  gateway::Gateway& gateway_;
  Installation& installation_;
  Lifetime lifetime_;
};

/// As "player 7: banned by the operator, on device 3".
void log_act(Actor actor, std::string_view act);

}  // namespace rummi::admin

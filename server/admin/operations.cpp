#include "admin/operations.hpp"

#include <spdlog/spdlog.h>

#include "play/links/room_code.hpp"
#include "store/club_tables.hpp"
#include "store/device_tables.hpp"
#include "store/member_tables.hpp"
#include "store/operator_tables.hpp"
#include "store/player_tables.hpp"

namespace rummi::admin {
namespace {

constexpr auto kWrite = store::Database::Access::write;

std::int64_t number(auto id) { return static_cast<std::int64_t>(id); }

Finished logging(Actor actor, std::string act, Finished done) {
  return [actor, act = std::move(act), done = std::move(done)](ErrorCode outcome) {
    if (outcome == ErrorCode::none) log_act(actor, act);
    done(outcome);
  };
}

}  // namespace

void log_act(Actor actor, std::string_view act) {
  spdlog::info("{} by the operator{}", act, actor ? fmt::format(", on device {}", number(*actor)) : "");
}

void Operations::close_room(Actor actor, std::string_view typed_code, const Finished& done) {
  const auto code = play::read_room_code(typed_code);
  if (!code) return done(ErrorCode::no_such_room);
  gateway_.rooms().submit(
      *code, referee::CloseRoom{},
      [finish = logging(actor, "room " + *code + ": closed", done)](const Error& refusal) { finish(refusal.code); });
}

void Operations::ban(Actor actor, PlayerId player, bool banned, const Finished& done) {
  gateway_.set_banned(
      player, banned,
      logging(actor, fmt::format("player {}: {}", number(player), banned ? "banned" : "unbanned"), done));
}

void Operations::recover(Actor actor, PlayerId player, bool replaces, const Done<std::string>& done) {
  using enum players::TransferKind;
  const players::Transfer transfer{player, play::new_code(random_, play::kTransferCodeLength),
                                   replaces ? operators_replacing : operators_telling, clock_.unix_seconds()};
  const auto work = [=](store::Database& database) -> Result<std::string, ErrorCode> {
    if (actor && !store::is_operator(database, *actor)) return ErrorCode::not_operator;
    if (!store::save_transfer(database, transfer)) return ErrorCode::not_now;
    store::tie_transfer(database, player, actor);
    return transfer.code;
  };
  store_.run<std::string>(kWrite, work, [=](const Result<std::string, ErrorCode>& code) {
    if (code) log_act(actor, fmt::format("player {}: a transfer code made", number(player)));
    done(code);
  });
}

void Operations::close_club(Actor actor, ClubId club, const Finished& done) {
  const auto close = [=](store::Database& database) {
    return store::close_club(database, club) ? ErrorCode::none : ErrorCode::no_such_club;
  };
  change_club(club, close, logging(actor, fmt::format("club {}: closed", number(club)), done));
}

void Operations::name_keeper(Actor actor, ClubId club, PlayerId player, const Finished& done) {
  const auto name = [=](store::Database& database) {
    return store::make_keeper(database, club, player) ? ErrorCode::none : ErrorCode::not_now;
  };
  change_club(club, name,
              logging(actor, fmt::format("club {}: player {} named a keeper", number(club), number(player)), done));
}

void Operations::change_club(ClubId club, std::function<ErrorCode(store::Database&)> change, const Finished& done) {
  const auto work = [club, change = std::move(change)](store::Database& database) -> Result<ClubId, ErrorCode> {
    if (const ErrorCode refusal = change(database); refusal != ErrorCode::none) return refusal;
    return club;
  };
  store_.run<ClubId>(kWrite, work, lifetime_.guard([=, this](const Result<ClubId, ErrorCode>& changed) {
    if (changed) gateway_.club_changes().spread({club});
    done(changed ? ErrorCode::none : changed.error());
  }));
}

void Operations::settle_old_clubs(Actor actor, bool close, const Done<std::size_t>& done) {
  const auto work = [close, mark = gateway_.info().host_mark](store::Database& database) {
    std::vector<ClubId> clubs;
    for (const play::ClubName& club : store::clubs_of_earlier_passwords(database, mark))
      clubs.push_back(ClubId{club.id});
    store::mark_clubs(database, mark, true);
    for (const ClubId club : close ? clubs : std::vector<ClubId>()) store::close_club(database, club);
    return clubs;
  };
  store_.run<std::vector<ClubId>>(
      kWrite, work, lifetime_.guard([=, this](const Result<std::vector<ClubId>, ErrorCode>& clubs) {
        if (!clubs) return done(clubs.error());
        gateway_.club_changes().spread(*clubs);
        log_act(actor, fmt::format("clubs of an earlier password: {} {}", clubs->size(), close ? "closed" : "kept"));
        done(clubs->size());
      }));
}

void Operations::add_operator(Actor actor, const Done<std::string>& done) {
  const std::string code = play::new_code(random_, play::kOperatorCodeLength);
  store_.write([=, time = clock_.unix_seconds()](
                   store::Database& database) { store::save_operator_code(database, code, actor, time); },
               logging(actor, "an operator's link made",
                       [=](ErrorCode outcome) { outcome == ErrorCode::none ? done(code) : done(outcome); }));
}

void Operations::remove_operator(Actor actor, DeviceId device, const Finished& done) {
  const auto work = [=](store::Database& database) -> Result<PlayerId, ErrorCode> {
    if (const auto player = store::end_operator(database, device)) return *player;
    return ErrorCode::not_now;
  };
  store_.run<PlayerId>(kWrite, work, lifetime_.guard([=, this](const Result<PlayerId, ErrorCode>& player) {
    if (!player) return done(player.error());
    gateway::Clients& clients = gateway_.clients();
    const auto is_on_it = [&](const gateway::Client& client) {
      return client.visitor && client.visitor->device == device;
    };
    for (const ConnectionId id : clients.find_all(is_on_it)) clients.find(id)->operates = false;
    gateway_.accounts().refresh(*player);
    log_act(actor, fmt::format("device {}: removed as an operator's", number(device)));
    done(ErrorCode::none);
  }));
}

void Operations::renew_password(Actor actor, const Finished& done) {
  if (installation_.status().password_fixed()) return done(ErrorCode::password_fixed);
  const std::string password = play::new_code(random_, play::kPasswordLength);
  store_.write([=](store::Database& database) { store::replace_server_secret(database, "password", password); },
               logging(actor, "the host's password changed", lifetime_.guard([=, this](ErrorCode outcome) {
                 if (outcome == ErrorCode::none) installation_.use_password(password);
                 done(outcome);
               })));
}

}  // namespace rummi::admin

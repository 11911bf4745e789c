#include "admin/page_commands.hpp"

#include <spdlog/spdlog.h>

#include "play/links/room_code.hpp"
#include "store/operator_searches.hpp"
#include "store/operator_tables.hpp"

namespace rummi::admin {
namespace {

using Access = store::Database::Access;
using gateway::reply_with;

v1::OperatorAnswer status_from(const v1::ServerStatus& known, const std::string& host_mark, bool confidential,
                               store::Database& database) {
  v1::OperatorAnswer answer;
  v1::ServerStatus& status = *answer.mutable_status() = known;
  status.set_confidential(confidential);
  store::complete_status(database, host_mark, status);
  return answer;
}

v1::Reply reply_of(const Verdict& verdict) {
  v1::Reply reply;
  reply.mutable_operated()->set_reach(verdict.reach);
  reply.mutable_operated()->set_diagnosis(verdict.text);
  return reply;
}

}  // namespace

PageCommands::PageCommands(net::EventLoop& loop, store::Executor& store, gateway::Gateway& gateway,
                           Installation& installation, Operations& operations, Downloads& downloads)
    : clock_(loop),
      store_(store),
      gateway_(gateway),
      installation_(installation),
      operations_(operations),
      downloads_(downloads),
      checking_(loop) {
  gateway.route_operators(lifetime_.guard(std::bind_front(&PageCommands::admit, this)));
}

void PageCommands::admit(const Peer& peer, const Visitor& visitor, const v1::OperatorCommand& command,
                         const Respond& respond) {
  if (command.has_claim()) return claim(peer, visitor, command.claim(), respond);
  store_.run<bool>(
      Access::read,
      [device = visitor.device](store::Database& database) { return store::is_operator(database, device); },
      lifetime_.guard([=, this](const Result<bool, ErrorCode>& has_right) {
        if (has_right && *has_right) return carry_out(peer, visitor, command, respond);
        respond(reply_with(has_right ? ErrorCode::not_operator : has_right.error()));
      }));
}

void PageCommands::claim(const Peer& peer, const Visitor& visitor, const std::string& typed, const Respond& respond) {
  constexpr auto kGuess = gateway::Limited::wrong_guess;
  if (!gateway_.address_limits().may(peer, kGuess)) return respond(reply_with(ErrorCode::too_many_guesses));
  gateway_.address_limits().count(peer, kGuess);
  const auto work = [code = play::read_code(typed, play::kOperatorCodeLength).value_or(""), device = visitor.device,
                     browser = players::browser_of_cookie(peer.device_key),
                     time = clock_.unix_seconds()](store::Database& database) {
    return store::claim_operator(database, code, device, browser, time);
  };
  store_.run<bool>(Access::write, work, lifetime_.guard([=, this](const Result<bool, ErrorCode>& claimed) {
    if (claimed && !*claimed) {
      spdlog::warn("a wrong operator's code from {}", peer.address);
      return respond(reply_with(ErrorCode::wrong_operator_code));
    }
    gateway_.address_limits().give_back(peer, kGuess);
    if (!claimed) return respond(reply_with(claimed.error()));
    spdlog::info("device {} of player {}: an operator's, from {}", static_cast<std::int64_t>(visitor.device),
                 static_cast<std::int64_t>(visitor.player), peer.address);
    gateway::Client* client = gateway_.clients().find(visitor.connection);
    if (client != nullptr && client->visitor && client->visitor->device == visitor.device) client->operates = true;
    gateway_.accounts().refresh(visitor.player);
    respond({});
  }));
}

void PageCommands::carry_out(const Peer& peer, const Visitor& visitor, const v1::OperatorCommand& command,
                             const Respond& respond) {
  using Command = v1::OperatorCommand;
  const Actor actor = visitor.device;
  const Finished finish = [respond](ErrorCode outcome) { respond(reply_with(outcome)); };
  const Done<std::string> give_code = [respond](const Result<std::string, ErrorCode>& code) {
    v1::Reply reply = reply_with(code ? ErrorCode::none : code.error());
    if (code) reply.mutable_operated()->set_code(*code);
    respond(std::move(reply));
  };
  const auto search = [&](auto find, const std::string& typed) {
    look_up(visitor, [=](store::Database& database) { return find(database, typed); }, respond);
  };
  switch (command.kind_case()) {
    case Command::kStatus:
      log_act(actor, "the status and the host's password seen");
      return look_up(visitor,
                     std::bind_front(status_from, installation_.status(), gateway_.info().host_mark, peer.confidential),
                     respond);
    case Command::kCheckAddress:
      return checking_.run(installation_.address_check(),
                           [respond](const Verdict& verdict) { respond(reply_of(verdict)); });
    case Command::kFindPeople: return search(store::find_people, command.find_people());
    case Command::kFindRooms: return search(store::find_rooms, command.find_rooms());
    case Command::kFindClubs: return search(store::find_clubs, command.find_clubs());
    case Command::kListOperators: return look_up(visitor, store::list_operators, respond);
    case Command::kRecover:
      return operations_.recover(actor, PlayerId{command.recover().player()}, command.recover().replaces(), give_code);
    case Command::kBan:
      if (PlayerId{command.ban()} == visitor.player) return finish(ErrorCode::not_now);
      return operations_.ban(actor, PlayerId{command.ban()}, true, finish);
    case Command::kUnban: return operations_.ban(actor, PlayerId{command.unban()}, false, finish);
    case Command::kCloseRoom: return operations_.close_room(actor, command.close_room(), finish);
    case Command::kCloseClub: return operations_.close_club(actor, ClubId{command.close_club()}, finish);
    case Command::kNameKeeper:
      return operations_.name_keeper(actor, ClubId{command.name_keeper().club()},
                                     PlayerId{command.name_keeper().player()}, finish);
    case Command::kAddOperator: return operations_.add_operator(actor, give_code);
    case Command::kRemoveOperator:
      return operations_.remove_operator(actor, DeviceId{command.remove_operator()}, finish);
    case Command::kNewPassword: return operations_.renew_password(actor, finish);
    case Command::kCloseOldClubs:
      return operations_.settle_old_clubs(
          actor, command.close_old_clubs(),
          [finish](const Result<std::size_t, ErrorCode>& count) { finish(count ? ErrorCode::none : count.error()); });
    case Command::kPrepareBackup: return downloads_.prepare(peer, visitor.device, give_code);
    case Command::kClaim:
    case Command::KIND_NOT_SET: break;
  }
  finish(ErrorCode::unknown_command);
}

void PageCommands::look_up(const Visitor& visitor, std::function<v1::OperatorAnswer(store::Database&)> search,
                           const Respond& respond) {
  store_.run<v1::OperatorAnswer>(Access::read, std::move(search),
                                 lifetime_.guard([=](Result<v1::OperatorAnswer, ErrorCode> answer) {
                                   if (!answer) return respond(reply_with(answer.error()));
                                   for (v1::FoundPerson& person : *answer->mutable_people()) {
                                     person.set_own(PlayerId{person.player()} == visitor.player);
                                     for (v1::KnownDevice& device : *person.mutable_devices())
                                       device.set_own(DeviceId{device.id()} == visitor.device);
                                   }
                                   v1::Reply reply;
                                   *reply.mutable_operated() = *std::move(answer);
                                   respond(std::move(reply));
                                 }));
}

}  // namespace rummi::admin

#include "app/admin_commands.hpp"

#include <fmt/chrono.h>

#include <fmt/ranges.h>
#include <iostream>
#include <ranges>

#include "game/words.hpp"
#include "play/links/invite.hpp"
#include "protocol/protocol.hpp"
#include "store/club_tables.hpp"
#include "store/member_tables.hpp"
#include "store/operator_searches.hpp"
#include "store/player_tables.hpp"
#include "store/room_tables.hpp"

namespace rummi::app {
namespace {

using Access = store::Database::Access;

/// An answer is the exit status, as one digit, and then the text.
std::string success(const std::string& text) { return "0" + text; }
std::string failure(const std::string& cause) { return "1rummi-server: " + cause + ".\n"; }

constexpr const char* kNoSuchPlayer = "There is no player of that number; `rooms` and `players` list them";

/// `not_found` is for ERROR_NOT_NOW.
std::string failure(ErrorCode code, const char* not_found = "") {
  switch (code) {
    case ErrorCode::not_now: return failure(not_found);
    case ErrorCode::no_such_room: return failure("There is no such room");
    case ErrorCode::no_such_club: return failure("There is no club of that number; `clubs` lists them");
    case ErrorCode::password_fixed: return failure("The configuration sets password or no_password: change it there");
    default: return failure("The server cannot use its database just now");
  }
}

Finished answering(const net::ControlSocket::Answer& answer, const char* done, const char* not_found) {
  return [=](ErrorCode outcome) { answer(outcome == ErrorCode::none ? success(done) : failure(outcome, not_found)); };
}

Done<std::string> giving_code(const net::ControlSocket::Answer& answer, bool to_be_typed) {
  return [=](const Result<std::string, ErrorCode>& code) {
    if (!code) return answer(failure(code.error(), kNoSuchPlayer));
    answer(success(to_be_typed ? play::in_fours(*code) + "\n" : *code));
  };
}

Done<std::size_t> counting(const net::ControlSocket::Answer& answer, const char* done) {
  return [=](const Result<std::size_t, ErrorCode>& count) {
    answer(count ? success(fmt::format("{}: {}.\n", done, *count)) : failure(count.error()));
  };
}

std::string table_of_operators(store::Database& database) {
  std::string text = "device  last used (UTC)   player\n";
  const v1::OperatorAnswer found = store::list_operators(database);
  for (const v1::FoundPerson& person : found.people()) {
    for (const v1::KnownDevice& device : person.devices())
      text += fmt::format("{:<6}  {:%F %R}  {} {:?}\n", device.id(), fmt::gmtime(device.last_used()), person.player(),
                          person.name());
  }
  return text;
}

std::string table_of_rooms(store::Database& database) {
  std::string text = "code    phase     changed (UTC)     players\n";
  const std::vector<store::RoomRow> rooms = store::list_rooms(database);
  for (const store::RoomRow& room : std::views::reverse(rooms)) {
    std::vector<std::string> seats;
    seats.reserve(room.members.size());
    for (const referee::Chair& member : room.members) {
      seats.push_back(member.is_held() ? fmt::format("{} {:?}", static_cast<std::int64_t>(member.holder), member.name)
                                       : "computer");
    }
    text += fmt::format("{}  {:<8}  {:%F %R}  {}\n", room.code, room.phase, fmt::gmtime(room.updated_at),
                        fmt::join(seats, ", "));
  }
  return text;
}

std::string numbers_of(const std::vector<PlayerId>& players) {
  std::string text;
  for (const PlayerId player : players)
    text += (text.empty() ? "" : "+") + std::to_string(static_cast<std::int64_t>(player));
  return text;
}

std::string table_of_clubs(store::Database& database) {
  constexpr std::array kRoles{"", " (applicant)", "", " (keeper)"};
  std::string text = "club  name and members\n";
  for (const play::ClubName& club : store::list_clubs(database)) {
    std::vector<std::string> members;
    const clubs::Roster roster = store::roster_of(database, ClubId{club.id});
    const std::vector<play::Player> shown = clubs::shown_players(roster);
    for (std::size_t at = 0; at < roster.size(); ++at) {
      if (roster[at].role != play::ClubRole::none)
        members.push_back(fmt::format("{} {:?}{}", numbers_of(roster[at].players()), shown[at].name,
                                      kRoles.at(static_cast<std::size_t>(roster[at].role))));
    }
    text += fmt::format("{:<4}  {:?}: {}\n", club.id, club.name, fmt::join(members, ", "));
  }
  return text;
}

std::string table_of_players(store::Database& database) {
  std::string text = "player  matches  name\n";
  for (const store::PlayerRow& player : store::list_players(database)) {
    text += fmt::format("{:<6}  {:<7}  {:?}{}\n", static_cast<std::int64_t>(player.id), player.matches, player.name,
                        player.banned ? " (banned)" : "");
  }
  return text;
}

}  // namespace

int send_admin_command(const std::filesystem::path& folder, const std::string& line) {
  const std::string answer = net::ask_control_socket(folder, line);
  if (answer.empty()) throw std::runtime_error("The server stopped before it answered.");
  (answer[0] == '0' ? std::cout : std::cerr) << answer.substr(1);
  return answer[0] - '0';
}

std::string ask_fact(const std::filesystem::path& folder, const std::string& order) {
  const std::string answer = net::ask_control_socket(folder, order);
  if (!answer.starts_with('0'))
    throw std::runtime_error("The running server did not answer that. If it is older than this program, restart it.");
  return answer.substr(1);
}

std::string offer_to_close_old_clubs(store::Database& database, const std::string& host_mark) {
  std::string list;
  for (const play::ClubName& club : store::clubs_of_earlier_passwords(database, host_mark))
    list += fmt::format("{:<4}  {:?}\n", club.id, club.name);
  if (list.empty()) return list;
  return "These clubs were started with an earlier password, and their members can still open tables:\n" + list +
         "`rummi-server close-old-clubs` closes them for good, `close-club` closes one, and `keep-old-clubs` keeps "
         "them.\n";
}

AdminCommands::AdminCommands(net::EventLoop& loop, const std::filesystem::path& folder, store::Executor& store,
                             const gateway::ServerInfo& info, admin::Operations& operations, Facts facts)
    : store_(store),
      info_(info),
      operations_(operations),
      facts_(std::move(facts)),
      socket_(loop, folder, [this](const std::string& line, const Answer& answer) { dispatch(line, answer); }) {}

void AdminCommands::dispatch(const std::string& line, const Answer& answer) {
  const std::string order = line.substr(0, line.find(' '));
  const std::string argument = game::plain_word(line.substr(order.size()));
  const std::size_t gap = argument.find(' ');
  const PlayerId player{game::whole_number(argument.substr(order == "keeper" ? gap + 1 : 0)).value_or(0)};
  const auto club = static_cast<ClubId>(game::whole_number(argument.substr(0, gap)).value_or(0));
  const auto saying = [&](const char* done, const char* not_found = "") { return answering(answer, done, not_found); };
  if (const auto fact = facts_(order)) return answer(success(*fact));
  if (order == "rooms") return list(table_of_rooms, answer);
  if (order == "players") return list(table_of_players, answer);
  if (order == "clubs") return list(table_of_clubs, answer);
  if (order == "operators") return list(table_of_operators, answer);
  if (order == "old-clubs")
    return list(
        [mark = info_.host_mark](store::Database& database) { return offer_to_close_old_clubs(database, mark); },
        answer);
  if (order == "close") return operations_.close_room({}, argument, saying("Closed.\n"));
  if (order == "ban") return operations_.ban({}, player, true, saying("Banned.\n", kNoSuchPlayer));
  if (order == "unban") return operations_.ban({}, player, false, saying("Unbanned.\n", kNoSuchPlayer));
  if (order == "transfer") return operations_.recover({}, player, true, giving_code(answer, true));
  if (order == "close-club") return operations_.close_club({}, club, saying("Closed.\n"));
  if (order == "keeper")
    return operations_.name_keeper(
        {}, club, player,
        saying("They are a keeper now.\n", "No club of that number has that player; `clubs` lists them"));
  if (order == "add-operator") return operations_.add_operator({}, giving_code(answer, false));
  if (order == "remove-operator")
    return operations_.remove_operator({}, DeviceId{game::whole_number(argument).value_or(0)},
                                       saying("Removed.\n", "No operator has that device; `operators` lists them"));
  if (order == "new-password")
    return operations_.renew_password(
        {}, saying("Changed. `link` prints the new links, and `old-clubs` the clubs of the old one.\n"));
  if (order == "close-old-clubs") return operations_.settle_old_clubs({}, true, counting(answer, "Closed"));
  if (order == "keep-old-clubs") return operations_.settle_old_clubs({}, false, counting(answer, "Kept"));
  answer(failure("The running server is too old to know that command"));
}

void AdminCommands::list(const std::function<std::string(store::Database&)>& table, const Answer& answer) {
  store_.run<std::string>(Access::read, table,
                          [answer](const auto& text) { answer(text ? success(*text) : failure(text.error())); });
}

}  // namespace rummi::app

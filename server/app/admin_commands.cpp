#include "app/admin_commands.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <fmt/ranges.h>
#include <iostream>

#include "game/words.hpp"
#include "play/links/invite.hpp"
#include "play/links/room_code.hpp"
#include "protocol/protocol.hpp"
#include "store/club_tables.hpp"
#include "store/member_tables.hpp"
#include "store/player_tables.hpp"
#include "store/room_tables.hpp"

namespace rummi::app {
namespace {

using Access = store::Database::Access;

/// An answer is the exit status, as one digit, and then the text.
std::string success(const std::string& text) { return "0" + text; }
std::string failure(const std::string& cause) { return "1rummi-server: " + cause + ".\n"; }

std::string failure(ErrorCode code) {
  if (code == ErrorCode::no_such_room) return failure("There is no such room");
  return failure("The server cannot use its database just now");
}

std::string no_such_player() { return failure("There is no player of that number; `rooms` and `players` list them"); }

std::string table_of_rooms(store::Database& database) {
  std::string text = "code    phase     changed (UTC)     players\n";
  for (const store::RoomRow& room : store::list_rooms(database)) {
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
  if (!answer.starts_with('0')) throw std::runtime_error("The running server is too old for that: restart it.");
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
                             gateway::Gateway& gateway, Facts facts)
    : store_(store),
      gateway_(gateway),
      facts_(std::move(facts)),
      socket_(loop, folder, [this](const std::string& line, const Answer& answer) { dispatch(line, answer); }) {}

void AdminCommands::dispatch(const std::string& line, const Answer& answer) {
  const std::string order = line.substr(0, line.find(' '));
  const std::string argument = game::plain_word(line.substr(order.size()));
  const std::size_t gap = argument.find(' ');
  const PlayerId player{game::whole_number(argument.substr(order == "keeper" ? gap + 1 : 0)).value_or(0)};
  const auto club = static_cast<ClubId>(game::whole_number(argument.substr(0, gap)).value_or(0));
  if (const auto fact = facts_(order)) return answer(success(*fact));
  if (order == "rooms") return list(table_of_rooms, answer);
  if (order == "players") return list(table_of_players, answer);
  if (order == "close") return close_room(argument, answer);
  if (order == "ban" || order == "unban") return ban(player, order == "ban", answer);
  if (order == "transfer") return transfer(player, answer);
  if (order == "clubs") return list(table_of_clubs, answer);
  if (order == "close-club") return change_club(club, std::nullopt, answer);
  if (order == "keeper") return change_club(club, player, answer);
  if (order == "old-clubs")
    return list([mark = gateway_.info().host_mark](
                    store::Database& database) { return offer_to_close_old_clubs(database, mark); },
                answer);
  if (order == "close-old-clubs" || order == "keep-old-clubs")
    return settle_old_clubs(order == "close-old-clubs", answer);
  answer(failure("The running server is too old to know that command"));
}

void AdminCommands::list(const std::function<std::string(store::Database&)>& table, const Answer& answer) {
  store_.run<std::string>(Access::read, table,
                          [answer](const auto& text) { answer(text ? success(*text) : failure(text.error())); });
}

void AdminCommands::close_room(const std::string& typed, const Answer& answer) {
  const auto code = play::read_room_code(typed);
  if (!code) return answer(failure(ErrorCode::no_such_room));
  gateway_.rooms().submit(*code, referee::CloseRoom{}, [answer, code = *code](const Error& refusal) {
    if (refusal) return answer(failure(refusal.code));
    spdlog::info("room {}: closed by the operator", code);
    answer(success("Closed.\n"));
  });
}

void AdminCommands::ban(PlayerId player, bool banned, const Answer& answer) {
  gateway_.set_banned(player, banned, [=](ErrorCode outcome) {
    if (outcome != ErrorCode::none) return answer(outcome == ErrorCode::not_now ? no_such_player() : failure(outcome));
    spdlog::info("player {}: {} by the operator", static_cast<std::int64_t>(player), banned ? "banned" : "unbanned");
    answer(success(banned ? "Banned.\n" : "Unbanned.\n"));
  });
}

void AdminCommands::settle_old_clubs(bool close, const Answer& answer) {
  const auto work = [close, mark = gateway_.info().host_mark](store::Database& database) {
    std::vector<ClubId> clubs;
    for (const play::ClubName& club : store::clubs_of_earlier_passwords(database, mark))
      clubs.push_back(ClubId{club.id});
    store::mark_clubs(database, mark, true);
    for (const ClubId club : close ? clubs : std::vector<ClubId>()) store::close_club(database, club);
    return clubs;
  };
  store_.run<std::vector<ClubId>>(
      Access::write, work, lifetime_.guard([=, this](const Result<std::vector<ClubId>, ErrorCode>& clubs) {
        if (!clubs) return answer(failure(clubs.error()));
        gateway_.club_changes().spread(*clubs);
        spdlog::info("clubs of an earlier password: {} {} by the operator", clubs->size(), close ? "closed" : "kept");
        answer(success(fmt::format("{}: {}.\n", close ? "Closed" : "Kept", clubs->size())));
      }));
}

void AdminCommands::transfer(PlayerId player, const Answer& answer) {
  gateway_.identities().offer_transfer(player, true, [=](const Result<std::string, ErrorCode>& code) {
    if (code) return answer(success(play::in_fours(*code) + "\n"));
    answer(code.error() == ErrorCode::not_now ? no_such_player() : failure(code.error()));
  });
}

void AdminCommands::change_club(ClubId club, std::optional<PlayerId> keeper, const Answer& answer) {
  const auto work = [=](store::Database& database) {
    return keeper ? store::make_keeper(database, club, *keeper) : store::close_club(database, club);
  };
  store_.run<bool>(Access::write, work, lifetime_.guard([=, this](const Result<bool, ErrorCode>& changed) {
    if (!changed) return answer(failure(changed.error()));
    if (!*changed)
      return answer(failure(keeper ? "No club of that number has that player; `clubs` lists them"
                                   : "There is no club of that number; `clubs` lists them"));
    gateway_.club_changes().spread({club});
    spdlog::info("club {}: {} by the operator", static_cast<std::uint32_t>(club), keeper ? "a keeper named" : "closed");
    answer(success(keeper ? "They are a keeper now.\n" : "Closed.\n"));
  }));
}

}  // namespace rummi::app

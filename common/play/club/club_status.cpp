#include "play/club/club_status.hpp"
#include "play/words/wording.hpp"

#include <algorithm>
#include "play/room/club_watch.hpp"

namespace rummi::play {
namespace {

constexpr std::size_t kLeadersShown = 3;

SeatSet others_at(const ClubTable& table) {
  SeatSet others;
  for (int seat = 0; seat < std::ssize(table.players); ++seat) {
    if (table.seat != game::seat_at(seat)) others.add(game::seat_at(seat));
  }
  return others;
}

/// The others', or the player's own where they sit alone.
std::vector<Face> faces_at(const ClubTable& table) {
  const SeatSet others = others_at(table);
  std::vector<Face> faces;
  for (const game::Seat seat : game::all_seats(static_cast<int>(table.players.size()))) {
    if (others.has(seat) || others.empty()) faces.push_back(face_at(table.players, seat));
  }
  return faces;
}

ClubTableRow row_of(const ClubTable& table, const ClubView& club) {
  const auto seats = static_cast<int>(table.players.size());
  const SeatSet others = others_at(table);
  const auto about = [&](const char* id) {
    return say(id).with("names", player_names(table.players, others)).with("count", others.size());
  };
  const bool lobby = table.round == 0;
  ClubTableRow row{table.code,
                   {},
                   about(lobby ? "club.table_waits" : "club.table_plays"),
                   lobby ? say("club.free_seats").with("count", game::kMostSeats - seats)
                         : say("table.round_of").with("round", table.round).with("rounds", table.rounds)};
  row.faces = faces_at(table);

  if (club.role == ClubRole::keeper)
    row.close_warning = say(lobby ? "club.close_lobby_warning" : "club.close_match_warning");
  if (table.over_days) row.detail = joined(" · ", {say("push.over_days"), row.detail});
  if (table.connected.empty() && !table.over_days) row.title = about(lobby ? "club.table_left" : "club.table_paused");
  if (table.seat) {
    row.title = others.empty() ? say("club.own_table") : about(lobby ? "club.own_table_with" : "club.unfinished_with");
    row.way = Way::go_back;
    row.label = say("club.go_on");
  } else if (lobby && seats < game::kMostSeats) {
    // The club knows its members, so a namesake at its table is someone else.
    row.way = Way::sit_beside_namesake;
    row.label = table.is_waiting() ? sit_down_words(table) : say("join.sit");
    if (table.invited) row.title = about("club.table_invites");
  } else if (table.spectators_allowed) {
    row.way = Way::watch;
    row.label = say("notice.watch");
  }
  return row;
}

const ClubTable* main_table_of(const ClubView& club) {
  const auto rank = [](const ClubTable& table) {
    if (table.is_waiting() && !table.seat) return 1 + table.connected.size();
    if (!table.seat || table.over_days) return 0;
    // Others are waiting for the player at their own.
    return (table.connected & others_at(table)).empty() ? 1 : 1 + game::kMostSeats;
  };
  const auto best = std::ranges::max_element(club.tables, {}, rank);
  return best == club.tables.end() || rank(*best) == 0 ? nullptr : &*best;
}

/// The message with the names of those members; nothing where there are none.
Text about_those(const ClubView& club, const char* id, const auto& counts) {
  std::vector<Text> names;
  for (const ClubMember& member : club.members) {
    if (member.role != ClubRole::applicant && counts(member)) names.push_back(literal(member.player.name));
  }
  const auto count = static_cast<int>(names.size());
  return names.empty() ? Text{} : say(id).with("names", list_of(std::move(names))).with("count", count);
}

NextGame next_game_of(const ClubView& club) {
  const GameSchedule& schedule = club.schedule;
  const Text called_off = schedule.called_off == 0 ? Text{}
                                                   : say("club.called_off")
                                                         .with("name", name_or_former(schedule.called_off_by))
                                                         .with("date", date(schedule.called_off));
  if (club.next_game == 0) return {.called_off = called_off};
  NextGame game{
      static_cast<double>(club.next_game),
      joined(" · ", {date(club.next_game), schedule.weekly ? say("club.weekly") : Text{}}),
      sentences(about_those(club, "club.are_coming", [](const ClubMember& member) { return member.coming == true; }),
                about_those(club, "club.cannot_come", [](const ClubMember& member) { return member.coming == false; })),
      -1,
      schedule.weekly,
      called_off,
      say("club.call_off_warning").with("date", date(club.next_game))};
  for (const ClubMember& member : club.members) {
    if (member.own && member.coming) game.answer = *member.coming ? 0 : 1;
  }
  return game;
}

Text puzzle_news(const ClubView& club, int today) {
  std::vector<std::tuple<int, int, std::string>> best_first;
  for (const ClubMember& member : club.members) {
    const auto solved = std::ranges::find(member.puzzles, today, &SolvedPuzzle::day);
    if (solved == member.puzzles.end() || member.role == ClubRole::applicant) continue;
    const std::tuple entry(solved->hints, solved->seconds, member.player.name);
    best_first.insert(std::ranges::upper_bound(best_first, entry), entry);
  }
  std::vector<Text> solvers;
  solvers.reserve(best_first.size());
  for (const auto& [hints, seconds, name] : best_first)
    solvers.push_back(joined("", {literal(name + " ("), puzzle_time(seconds, hints), literal(")")}));
  return solvers.empty() ? Text{} : say("club.puzzle_solved").with("names", list_of(std::move(solvers)));
}

Text let_in_words(const ClubView& club) {
  std::vector<Text> lines;
  lines.reserve(club.let_in.size());
  for (const DeviceLetIn& each : club.let_in)
    lines.push_back(joined(" · ", {let_in_story(each.by, literal(each.member)), date(each.time)}));
  return lines.empty() ? Text{} : joined("\n", std::move(lines));
}

Text leave_warning(const ClubView& club) {
  const auto others_at_least = [&](ClubRole role) {
    return std::ranges::any_of(club.members,
                               [&](const ClubMember& member) { return !member.own && member.role >= role; });
  };
  if (!others_at_least(ClubRole::member)) return say("club.last_member_warning");
  return sentences(say("club.leave_warning"),
                   others_at_least(ClubRole::keeper) ? Text{} : say("club.last_keeper_warning"));
}

}  // namespace

Text standing_words(ClubRole role) {
  if (role == ClubRole::applicant) return say("home.club_waiting");
  return say(role == ClubRole::keeper ? "home.club_kept" : "home.club_detail");
}

ClubStatus status_of(const ClubView& club, int today) {
  ClubStatus status{.id = club.id,
                    .name = club.name,
                    .admitted = club.role >= ClubRole::member,
                    .keeper = club.role == ClubRole::keeper,
                    .token = club.token,
                    .time_zone = club.time_zone,
                    .needs_approval = club.needs_approval,
                    .here_words = about_those(club, "club.are_here",
                                              [](const ClubMember& member) { return member.here && !member.own; }),
                    .requests = request_rows(club),
                    .next_game = next_game_of(club),
                    .puzzle_news = puzzle_news(club, today),
                    .period = club.month.period,
                    .leaders = league_rows(club.month, club),
                    .members = member_rows(club),
                    .leave_warning = leave_warning(club),
                    .let_in = let_in_words(club)};
  if (status.here_words.empty()) status.here_words = say("club.nobody_here");
  status.leaders.resize(std::min(status.leaders.size(), kLeadersShown));
  for (const ClubMember& member : club.members) {
    if (!member.own && !member.no_device && member.role != ClubRole::applicant)
      status.partners.push_back({member.id, member.player.name});
    if (member.here && member.role != ClubRole::applicant) status.here.push_back(face_of(member.player));
  }
  const ClubTable* main = main_table_of(club);
  if (main != nullptr) status.main_table = row_of(*main, club);
  for (const Way way : {Way::go_back, Way::sit_beside_namesake, Way::watch, Way::none}) {
    for (const ClubTable& table : club.tables) {
      if (ClubTableRow row = row_of(table, club); row.way == way && &table != main)
        status.tables.push_back(std::move(row));
    }
  }
  return status;
}

}  // namespace rummi::play

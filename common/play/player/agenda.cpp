#include "play/player/agenda.hpp"

#include <algorithm>
#include <climits>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

using Group = AgendaRow::Group;

/// 0 where there is no clock.
int seconds_left(const ListedRoom& room, Milliseconds age) {
  if (room.clock_ms == Milliseconds{} || room.presence.pause != Pause::none || !room.progress.mover) return 0;
  return std::max(1, static_cast<int>(std::chrono::ceil<std::chrono::seconds>(room.clock_ms - age).count()));
}

/// The lowest comes first. People who wait at a live table, and a result that is unseen, come before any clock.
int urgency_of(const ListedRoom& room, int left) {
  if (room.progress.finished || (room.turn_days == 0 && !room.presence.connected.empty())) return 0;
  return left > 0 ? left : INT_MAX;
}

Text others_in(const ListedRoom& room) {
  const SeatSet others = SeatSet((1U << room.players.size()) - 1) - (room.seat ? SeatSet(*room.seat) : SeatSet());
  return others.empty() ? say("club.own_table") : player_names(room.players, others);
}

Text pace_of(const ListedRoom& room) {
  return room.turn_days > 0 ? say("summary.days").with("count", room.turn_days) : say("pace.live");
}

Text last_news(const ListedRoom& room) {
  const Presence& presence = room.presence;
  if (presence.host == room.seat && !presence.claims.empty()) return say("push.seat_asked");
  if (room.in_lobby())
    return presence.invited.empty() ? say("unfinished.not_started")
                                    : say("agenda.awaiting").with("names", list_of(literals(presence.invited)));
  if (room.progress.finished)
    return presence.ready.empty() ? say("agenda.over")
                                  : say("agenda.rematch").with("names", player_names(room.players, presence.ready));
  if (!room.progress.last_turn)
    return say("table.round_of").with("round", room.progress.round).with("rounds", room.rounds);
  const TurnOutline& last = *room.progress.last_turn;
  return turn_story({last.seat, last.ending, {}, last.drawn, last.automatic}, last.laid, {room.players, room.seat});
}

Text whose_time(const ListedRoom& room, int left) {
  if (!room.under_way()) return {};
  if (room.presence.pause == Pause::by_player) return say("agenda.paused");
  if (room.presence.pause == Pause::waiting)
    return room.needs_player() ? say("agenda.awaited") : say("unfinished.go_on").with("round", room.progress.round);
  const bool others = room.progress.mover && room.progress.mover != room.seat;
  return joined(
      " · ",
      {others ? say("turn.other").with("name", player_name(room.players, room.progress.mover.value_or(game::Seat{})))
              : Text{},
       left > 0 ? say("agenda.left").with("time", long_time(left)) : Text{}});
}

AgendaRow own_row(const ListedRoom& room, int left) {
  return {.group = room.needs_player() ? Group::own_turn : Group::waiting,
          .title = others_in(room),
          .detail = joined("\n", {last_news(room), whose_time(room, left)}),
          .unread = room.unread,
          .code = room.code,
          .way = Way::go_back};
}

AgendaRow strangers_row(const ListedRoom& room) {
  return {.group = room.invited ? Group::invited : Group::open,
          .title = say(room.invited ? "agenda.accept" : "agenda.sit").with("names", others_in(room)),
          .detail = joined(" · ", {literal(room.club_name), pace_of(room)}),
          .code = room.code,
          .way = Way::sit_beside_namesake,
          .decline_warning = room.invited ? say("agenda.decline_warning").with("names", others_in(room)) : Text{}};
}

}  // namespace

void Agenda::take(const std::string& server, const Welcome& account) {
  forget(server);
  heard_.push_back({server, device_.now(), account.listed, account.rooms, account.requests});
  keep_ticking();
}

void Agenda::forget(const std::string& server) {
  std::erase_if(heard_, [&](const Heard& heard) { return heard.server == server; });
}

std::vector<AgendaRow> Agenda::rows() const {
  std::vector<AgendaRow> rows;
  std::vector<std::pair<Group, int>> ranks;
  const auto add = [&](const Heard& from, AgendaRow row, int urgency) {
    row.server = from.server;
    row.key = key_of(from.server, row.code.empty() ? std::to_string(row.club) : row.code);
    if (row.key == present_) return;
    const auto place = std::ranges::upper_bound(ranks, std::pair(row.group, urgency));
    ranks.emplace(place, rows.insert(rows.begin() + (place - ranks.begin()), std::move(row))->group, urgency);
  };
  for (const Heard& heard : heard_) {
    for (const ListedRoom& room : heard.listed) {
      const int left = seconds_left(room, device_.now() - heard.at);
      add(heard, room.seat ? own_row(room, left) : strangers_row(room), urgency_of(room, left));
    }
    for (const std::string& code : heard.rooms) {
      if (std::ranges::count(heard.listed, code, &ListedRoom::code) == 0)
        add(heard,
            {.title = say("invite.code").with("code", code),
             .detail = say("unfinished.seated"),
             .code = code,
             .way = Way::go_back},
            INT_MAX);
    }
    for (const ClubRequests& asked : heard.requests)
      add(heard,
          {.group = Group::request,
           .title = list_of(literals(asked.names)),
           .detail = literal(asked.club_name),
           .club = static_cast<int>(asked.club)},
          0);
  }
  constexpr std::array kHeadings{"agenda.own_turn", "agenda.waiting", "agenda.invited", "agenda.open", "push.let_in"};
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (at == 0 || rows[at - 1].group != rows[at].group)
      rows[at].heading = say(kHeadings[static_cast<std::size_t>(rows[at].group)]);
  }
  return rows;
}

std::optional<AgendaRow> Agenda::next() const { return turns_due() > 0 ? std::optional(rows().front()) : std::nullopt; }

int Agenda::turns_due() const {
  int due = 0;
  for (const Heard& heard : heard_) {
    for (const ListedRoom& room : heard.listed)
      due += room.needs_player() && key_of(heard.server, room.code) != present_ ? 1 : 0;
  }
  return due;
}

void Agenda::keep_ticking() {
  for (const Heard& heard : heard_) {
    for (const ListedRoom& room : heard.listed) {
      if (room.presence.pause == Pause::none && room.clock_ms > device_.now() - heard.at)
        return tick_.start(std::chrono::seconds(20));
    }
  }
}

}  // namespace rummi::play

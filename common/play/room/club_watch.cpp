#include "play/room/club_watch.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {

void ClubWatch::take(const ClubView& club) {
  club_ = club;
  follow();
}

void ClubWatch::follow() {
  if (!knows_club()) {
    before_.reset();
  } else if (room_.phase() != Phase::finished) {
    before_ = own_entry().value_or(LeagueEntry{});
  }
}

Offer ClubWatch::other_lobby() const {
  if (!knows_club() || room_.phase() != Phase::lobby || room_.rules.over_days()) return {};
  for (const ClubTable& table : club_.tables) {
    if (table.code == room_.code || table.seat || !table.is_waiting()) continue;
    const Text names = player_names(table.players, table.connected);
    Offer offer{say("club.other_lobby").with("names", names).with("count", table.connected.size()), {}, true};
    if (std::pair(room_.presence.connected.size(), room_.code) < std::pair(table.connected.size(), table.code))
      offer.actions.push_back({Action::Kind::change_table, 0, table.code, sit_down_words(table)});
    return offer;
  }
  return {};
}

Text ClubWatch::league_move() const {
  const auto now = knows_club() && room_.phase() == Phase::finished ? own_entry() : std::nullopt;
  // Until the match has been counted, and where it never is, there is nothing to tell.
  if (!now || (before_ && before_->matches == now->matches)) return {};
  const int was = before_ ? before_->rank : 0;
  const char* id = was > now->rank ? "league.moved_up" : "league.moved_down";
  return say(was == 0 || was == now->rank ? "league.place_now" : id).with("place", now->rank).with("before", was);
}

std::optional<LeagueEntry> ClubWatch::own_entry() const {
  const auto own = std::ranges::find(club_.members, true, &ClubMember::own);
  if (own == club_.members.end()) return std::nullopt;
  const auto entry = std::ranges::find(club_.month.rows, own->id, &LeagueEntry::member);
  return entry == club_.month.rows.end() ? std::nullopt : std::optional(*entry);
}

Text sit_down_words(const ClubTable& table) {
  return say("club.sit_with").with("name", player_name(table.players, table.connected.first()));
}

}  // namespace rummi::play

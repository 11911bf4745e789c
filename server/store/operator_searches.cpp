#include "store/operator_searches.hpp"

#include <ranges>

#include "store/club_tables.hpp"
#include "store/device_tables.hpp"
#include "store/member_tables.hpp"
#include "store/operator_tables.hpp"
#include "store/room_tables.hpp"
#include "unicode/user_text.hpp"

namespace rummi::store {
namespace {

constexpr int kMostFound = 30;

class Search {
 public:
  explicit Search(std::string_view typed) : part_(unicode::folded(unicode::clean_text(typed, 200).value_or(""))) {}
  bool finds(std::string_view name) const {
    return part_.empty() || unicode::folded(name).find(part_) != std::string::npos;
  }

 private:
  std::string part_;
};

v1::FoundPerson found_person(Database& database, PlayerId player, bool only_operators) {
  v1::FoundPerson person;
  Rows row = database.query(
      "SELECT name, banned, (SELECT count(*) FROM match_seats WHERE player_id = ?1) FROM players WHERE id = ?1",
      player);
  row.next();
  person.set_player(static_cast<std::int64_t>(player));
  person.set_name(row.text(0));
  person.set_banned(row.integer(1) != 0);
  person.set_matches(row.count(2));
  for (const play::ClubName& club : clubs_of(database, player)) person.add_clubs(club.name);
  const v1::DeviceList list = protocol::encode(devices_of(database, player));
  for (const v1::KnownDevice& device : list.devices()) {
    if (!only_operators || is_operator(database, DeviceId{device.id()})) *person.add_devices() = device;
  }
  return person;
}

v1::FoundClub found_club(Database& database, const play::ClubName& club) {
  v1::FoundClub found;
  found.set_id(club.id);
  found.set_name(club.name);
  const clubs::Roster roster = roster_of(database, ClubId{club.id});
  const std::vector<play::Player> shown = clubs::shown_players(roster);
  for (std::size_t at = 0; at < roster.size(); ++at) {
    if (roster[at].role == play::ClubRole::none) continue;
    const std::vector<PlayerId> players = roster[at].players();
    v1::FoundClub::Member& member = *found.add_members();
    member.set_player(players.empty() ? 0 : static_cast<std::int64_t>(players.front()));
    member.set_name(shown[at].name);
    member.set_keeper(roster[at].role == play::ClubRole::keeper);
    member.set_applicant(!roster[at].is_admitted());
  }
  return found;
}

}  // namespace

v1::OperatorAnswer find_people(Database& database, std::string_view typed) {
  const Search search(typed);
  v1::OperatorAnswer answer;
  Rows rows = database.query(
      "SELECT id, name FROM players p WHERE NOT erased "
      "ORDER BY (SELECT max(last_used_at) FROM devices WHERE player_id = p.id) DESC, id DESC");
  while (rows.next()) {
    if (!search.finds(rows.bytes(1)) && typed != rows.bytes(0)) continue;
    answer.set_more(answer.people_size() == kMostFound);
    if (answer.more()) break;
    *answer.add_people() = found_person(database, PlayerId{rows.integer(0)}, false);
  }
  return answer;
}

v1::OperatorAnswer list_operators(Database& database) {
  v1::OperatorAnswer answer;
  Rows rows = database.query("SELECT DISTINCT player_id FROM operators JOIN devices ON id = device_id ORDER BY 1");
  while (rows.next()) *answer.add_people() = found_person(database, PlayerId{rows.integer(0)}, true);
  return answer;
}

v1::OperatorAnswer find_rooms(Database& database, std::string_view typed) {
  const Search search(typed);
  const auto wanted = [&](const RoomRow& room) {
    return search.finds(room.code) ||
           std::ranges::any_of(room.members, [&](const referee::Chair& chair) { return search.finds(chair.name); });
  };
  v1::OperatorAnswer answer;
  for (const RoomRow& room : list_rooms(database, wanted, kMostFound + 1)) {
    answer.set_more(answer.rooms_size() == kMostFound);
    if (answer.more()) break;
    v1::FoundRoom& found = *answer.add_rooms();
    found.set_code(room.code);
    found.set_phase(room.phase);
    found.set_changed_at(room.updated_at);
    for (const referee::Chair& chair : room.members) found.add_names(chair.is_held() ? chair.name : "");
  }
  return answer;
}

v1::OperatorAnswer find_clubs(Database& database, std::string_view typed) {
  const Search search(typed);
  v1::OperatorAnswer answer;
  const std::vector<play::ClubName> clubs = list_clubs(database);
  for (const play::ClubName& club : std::views::reverse(clubs)) {
    if (!search.finds(club.name)) continue;
    answer.set_more(answer.clubs_size() == kMostFound);
    if (answer.more()) break;
    *answer.add_clubs() = found_club(database, club);
  }
  return answer;
}

void complete_status(Database& database, const std::string& host_mark, v1::ServerStatus& status) {
  Rows counts = database.query(
      "SELECT (SELECT count(*) FROM subscriptions WHERE endpoint <> ''), (SELECT count(*) FROM notices WHERE attempts "
      "> 0)");
  counts.next();
  status.set_push_devices(counts.count(0));
  status.set_push_failing(counts.count(1));
  for (const play::ClubName& club : clubs_of_earlier_passwords(database, host_mark)) {
    if (status.old_clubs_size() < 200) status.add_old_clubs(club.name);
  }
}

}  // namespace rummi::store

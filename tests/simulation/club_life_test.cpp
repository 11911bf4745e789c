// A club's life on the real server, with a seed choosing who joins, leaves, is removed, banned or erased, gets or loses
// a device, and takes whose seat. After each step, the league and everyone's rights are held against ClubModel.

#include <gtest/gtest.h>

#include "auditor.hpp"
#include "club_model.hpp"
#include "kit/circle.hpp"
#include "kit/notation.hpp"
#include "store/journal_tables.hpp"
#include "store/member_tables.hpp"
#include "store/result_tables.hpp"
#include "store/room_tables.hpp"

namespace rummi::test {
namespace {

class ClubLife {
 public:
  explicit ClubLife(std::uint64_t seed) : random_(seed) {
    for (int player = 0; player < 3; ++player) note_joined(player);
    model_.members.begin()->second.role = v1::CLUB_ROLE_KEEPER;
  }

  void run() {
    using Step = std::pair<const char*, void (ClubLife::*)()>;
    constexpr auto kSteps = std::to_array<Step>({{"join", &ClubLife::join},
                                                 {"join", &ClubLife::join},
                                                 {"leave", &ClubLife::leave},
                                                 {"remove", &ClubLife::remove},
                                                 {"keeper", &ClubLife::make_keeper},
                                                 {"ban", &ClubLife::ban},
                                                 {"erase", &ClubLife::erase},
                                                 {"merge", &ClubLife::merge},
                                                 {"merge", &ClubLife::merge},
                                                 {"drop", &ClubLife::drop},
                                                 {"give", &ClubLife::hand_seat_over},
                                                 {"try", &ClubLife::try_seat},
                                                 {"try", &ClubLife::try_seat},
                                                 {"restart", &ClubLife::restart},
                                                 {"match", &ClubLife::begin_or_end},
                                                 {"match", &ClubLife::begin_or_end},
                                                 {"match", &ClubLife::begin_or_end}});
    for (int step = 0; step < 80; ++step) {
      club_.world.clock.advance(std::chrono::seconds(1));
      if (random_.below(4) == 0 || active().size() < 5) arrive();
      const auto [name, take] = kSteps.at(random_.below(kSteps.size()));
      story_ += std::string(name) + " ";
      (this->*take)();
      story_ += "-> " + model_.text() + " seats " + testing::PrintToString(seats_) + "\n";
      check_league();
      for (const int player : active()) check_rights(player);
    }
    for (const auto& [member, figures] : model_.league())
      store::recount(database(), ClubId{club_.id}, MemberId{member});
    check_league();
  }

  /// Each step, and how it left the model.
  const std::string& story() const { return story_; }

 private:
  store::Database& database() { return club_.world.disk.database(); }
  int pick(const std::vector<int>& among) { return among.at(random_.below(among.size())); }
  int keeper() { return model_.members.at(pick(model_.members_from(v1::CLUB_ROLE_KEEPER))).players.at(0); }
  bool is_last_member(int player) const {
    return model_.members_from(v1::CLUB_ROLE_MEMBER) == std::vector{model_.member_of(player)};
  }
  bool is_seated(int player) const { return std::ranges::count(seats_, player) > 0; }
  static void must(v1::ErrorCode answer) {
    if (answer != v1::ERROR_NONE) throw BrokenPromise("a proper command is not refused: " + v1::ErrorCode_Name(answer));
  }

  std::vector<int> active() const {
    std::vector<int> players;
    for (int player = 0; player < std::ssize(club_.guests); ++player) {
      if (!gone_.contains(player)) players.push_back(player);
    }
    return players;
  }

  void note_joined(int player) {
    const clubs::Roster roster = store::roster_of(database(), ClubId{club_.id});
    const auto id = static_cast<int>(clubs::member_held_by(roster, PlayerId{player + 1})->id);
    const int earlier = model_.member_of(player);
    promise(earlier == 0 || earlier == id || !has_results(earlier), "whoever joins again is the same member");
    if (earlier != id) {
      model_.members.erase(earlier);
      model_.members[id].players = {player};
    }
    model_.members[id].role = v1::CLUB_ROLE_MEMBER;
    model_.members[id].joined_at = club_.world.clock.unix_seconds();
  }

  bool has_results(int member) const {
    return std::ranges::any_of(model_.matches, [&](const ClubModel::Match& match) {
      return match.in_club && std::ranges::count(match.results, member, &ClubModel::Result::member) > 0;
    });
  }

  /// The others of a member who has gone with no results are strangers to each other.
  void go_out(int member, bool removed) {
    model_.go_out(member);
    if (!removed && !has_results(member)) model_.members.erase(member);
    if (removed) removed_in_match_.insert(member);
    follow_table();
  }

  /// The table may leave the club only where nobody whose match it is remains.
  void follow_table() {
    if (seats_.empty()) return;
    ClubModel::Match& match = model_.matches.back();
    if (std::ranges::count(seats_, kLeft) == std::ssize(seats_)) {
      model_.matches.pop_back();
      return seats_.clear();
    }
    match.in_club = club_.world.stored(club_.code).record().club != ClubId::none;
    const auto still_counts = [&](const ClubModel::Result& result) {
      return result.member != 0 && !removed_in_match_.contains(result.member);
    };
    promise(match.in_club || std::ranges::none_of(match.results, still_counts), "leaving wipes no result");
    for (ClubModel::Result& result : match.results) result.member = match.in_club ? result.member : 0;
  }

  void seat(std::size_t number, int player) {
    seats_[number] = player;
    model_.matches.back().results[number].holders.insert(player);
  }

  void lose_device(int player) {
    std::vector<int>& players = model_.members.at(model_.member_of(player)).players;
    std::erase(players, player);
    const auto heir =
        std::ranges::find_if(players, [&](int other) { return !is_seated(other) && !left_seats_.contains(other); });
    if (heir != players.end() && is_seated(player) && model_.matches.back().in_club)
      seat(std::ranges::find(seats_, player) - seats_.begin(), *heir);
    // A seat that they had left, or given up, passes on too.
    for (ClubModel::Result& result : seats_.empty() ? none_ : model_.matches.back().results) {
      if (result.holders.contains(player)) result.holders.insert(players.begin(), players.end());
    }
  }

  void leave_seat(int player) {
    if (is_seated(player)) left_seats_.insert(player);
    std::ranges::replace(seats_, player, kLeft);
  }

  void arrive() { club_.guests.emplace_back(club_.world, "Person " + std::to_string(club_.guests.size())); }

  void join() {
    const int player = pick(active());
    must(club_.join(club_[player], "same_person: false"));
    if (model_.role_of(player) == v1::CLUB_ROLE_NONE) note_joined(player);
  }

  void leave() {
    const int player = pick(active());
    if (model_.role_of(player) == v1::CLUB_ROLE_NONE || is_last_member(player)) return;
    must(club_.order(club_[player], "leave {}"));
    go_out(model_.member_of(player), false);
  }

  void remove() {
    const int member = pick(model_.members_from(v1::CLUB_ROLE_MEMBER));
    if (is_last_member(model_.members.at(member).players.at(0))) return;
    must(club_.deed(club_[keeper()], "REMOVE", member));
    go_out(member, true);
  }

  void make_keeper() {
    const int member = pick(model_.members_from(v1::CLUB_ROLE_MEMBER));
    must(club_.deed(club_[keeper()], "MAKE_KEEPER", member));
    model_.members.at(member).role = v1::CLUB_ROLE_KEEPER;
  }

  void ban() {
    const int player = pick(active());
    const int member = model_.member_of(player);
    if (is_last_member(player)) return;
    club_.world.gateway().set_banned(PlayerId{player + 1}, true,
                                     [](ErrorCode outcome) { promise(outcome == ErrorCode::none, "a ban works"); });
    club_.world.settle();
    gone_.insert(player);
    if (member != 0 && model_.members.at(member).players.size() > 1) lose_device(player);
    leave_seat(player);
    model_.role_of(player) == v1::CLUB_ROLE_NONE ? follow_table() : go_out(member, true);
  }

  void erase() {
    const int player = pick(active());
    const int member = model_.member_of(player);
    if (is_last_member(player)) return;
    step_out(player);
    must(club_[player].ask(protocol::command::remove_name()));
    gone_.insert(player);
    leave_seat(player);
    if (member == 0) return follow_table();
    for (const int other : std::exchange(model_.members.at(member).players, {})) {
      // A match that began in the club has the member's name even after its table has left.
      const auto room = store::find_room(database(), club_.code);
      if (is_seated(other) && (model_.matches.back().in_club || !room || !room->record.seat_of(PlayerId{other + 1})))
        leave_seat(other);
    }
    model_.members.at(member).erased = true;
    go_out(member, false);
  }

  void merge() {
    const int from = pick(model_.members_from(v1::CLUB_ROLE_MEMBER));
    const int to = pick(model_.members_from(v1::CLUB_ROLE_NONE));
    const ClubModel::Member& kept = model_.members.at(to);
    const bool banned = !kept.players.empty() && gone_.contains(kept.players[0]);
    if (from == to || banned || kept.erased || (kept.role == v1::CLUB_ROLE_NONE && !has_results(to))) return;
    must(club_.deed(club_[model_.members.at(from).players.at(0)], "CLAIM", to));
    must(club_.deed(club_[keeper()], "HAND_OVER", from, to));
    model_.merge(from, to);
    if (removed_in_match_.contains(from)) removed_in_match_.insert(to);
  }

  void drop() {
    const int member = pick(model_.members_from(v1::CLUB_ROLE_MEMBER));
    const std::vector<int> players = model_.members.at(member).players;
    if (players.size() < 2) return;
    const int dropped = random_.below(players.size());
    const int doer = pick(players);
    const v1::ClubPage page = club_.page(club_[doer]);
    const std::uint32_t device =
        std::ranges::find(page.members(), static_cast<std::uint32_t>(member), &v1::ClubMember::id)
            ->devices()
            .at(dropped)
            .id();
    const bool may =
        model_.role_of(doer) == v1::CLUB_ROLE_KEEPER || std::ranges::find(players, doer) - players.begin() <= dropped;
    const v1::ErrorCode answer =
        club_.order(club_[doer], "deed { deed: DEED_DROP_DEVICE member: " + std::to_string(member) +
                                     " device: " + std::to_string(device) + " }");
    promise(answer == (may ? v1::ERROR_NONE : v1::ERROR_NOT_KEEPER),
            "only a keeper or an earlier device drops a device");
    if (may) lose_device(players[dropped]);
    follow_table();
  }

  void restart() {
    club_.world.restart();
    for (const int player : active()) club_[player].connect();
  }

  void step_out(int player) {
    club_[player].session().step_out();
    club_[player].disconnect();
    club_[player].connect();
  }

  void come_back() {
    for (const int player : seats_) {
      if (player != kLeft && !club_[player].in_room())
        must(club_[player].ask(protocol::command::return_to_room(club_.code)));
    }
  }

  /// The number of the seat that the player has, or may take from another of their member's devices.
  std::optional<std::size_t> seat_open_to(int player) const {
    if (is_seated(player)) return std::ranges::find(seats_, player) - seats_.begin();
    for (std::size_t at = 0; at < seats_.size() && model_.matches.back().in_club; ++at) {
      if (seats_[at] != kLeft && model_.member_of(player) != 0 &&
          model_.member_of(seats_[at]) == model_.member_of(player))
        return at;
    }
    return std::nullopt;
  }

  void try_seat() {
    if (seats_.empty()) return;
    const int player = pick(active());
    const auto own = seat_open_to(player);
    club_[player].ask(protocol::command::return_to_room(club_.code));
    promise(club_[player].in_room() == own.has_value(), "only its member sees a rack");
    if (!own) return;
    promise(club_[player].room().seat == game::seat_at(*own), "a member gets their own seat");
    seat(*own, player);
  }

  void hand_seat_over() {
    if (seats_.empty()) return;
    const int taker = pick(active());
    const int number = random_.below(seats_.size());
    if (seats_[number] == kLeft || seat_open_to(taker) || model_.matches.back().results[number].holders.contains(taker))
      return;
    come_back();
    step_out(seats_[number]);
    club_[taker].ask(protocol::encode(play::request::ClaimSeat{club_.code, number}));
    for (const int player : std::vector(seats_)) {
      if (player == kLeft || !club_[player].in_room() || club_[player].room().presence.claims.empty()) continue;
      const std::string name = club_[player].room().presence.claims[0].name;
      if (club_[player].ask(protocol::encode(play::request::GiveSeat{number, name})) == v1::ERROR_NONE)
        seat(number, taker);
    }
    step_out(taker);
    follow_table();
  }

  void begin_or_end() { seats_.empty() ? begin() : end(); }

  void begin() {
    seats_ = {model_.members.at(pick(model_.members_from(v1::CLUB_ROLE_MEMBER))).players.at(0)};
    model_.matches.emplace_back();
    for (int tries = 0; tries < 9 && std::ssize(seats_) < 2 + random_.below(2); ++tries) {
      if (const int player = pick(active()); !seat_open_to(player)) seats_.push_back(player);
    }
    if (seats_.size() < 2) {
      model_.matches.pop_back();
      return seats_.clear();
    }
    club_.open_table(seats_);
    Guest& host = club_[seats_[0]];
    if (random_.below(2) == 0) {
      must(host.ask(protocol::command::move_seat(0, 1)));
      std::swap(seats_[0], seats_[1]);
    }
    must(host.ask(protocol::command::start_match()));
    std::vector<std::string> racks(seats_.size());
    racks[0] = "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3";
    store::append_line(database(), {club_.world.stored(club_.code).record().match, 0, {rigged_deal(racks)}});
    model_.matches.back().id = host.room().match_id;
    for (const int player : seats_)
      model_.matches.back().results.push_back(
          {model_.role_of(player) == v1::CLUB_ROLE_NONE ? 0 : model_.member_of(player), 0, {player}});
    removed_in_match_.clear();
    left_seats_.clear();
    restart();
    // Otherwise the computer would end it as soon as it had a seat.
    must(club_[seats_[0]].ask(protocol::command::set_pause(true)));
  }

  void end() {
    come_back();
    must(club_[std::ranges::max(seats_)].ask(protocol::command::set_pause(false)));
    if (seats_[0] != kLeft) must(club_[seats_[0]].done(Circle::kWholeRack));
    for (int turns = 0; !club_.world.stored(club_.code).match().over(); ++turns) {
      promise(turns < 1000, "every match ends");
      club_.world.clock.advance(std::chrono::minutes(2));
    }
    const game::Match played = club_.world.stored(club_.code).match();
    const std::vector<int> places = game::standings(played.results, played.seats, played.rules).places;
    ClubModel::Match& match = model_.matches.back();
    for (std::size_t at = 0; at < seats_.size(); ++at) match.results[at].place = places[at];
    match.ended = true;
    match.counts = match.in_club;
    for (const int player : std::exchange(seats_, {})) {
      if (player != kLeft) club_[player].ask(protocol::command::leave_room());
    }
  }

  void check_league() {
    Guest& reader = club_[keeper()];
    must(club_.order(reader, "league: 0"));
    promise(figures_in(reader.replies.back().league()) == model_.league(),
            "the league is a plain recount of the results");
    must(club_.order(reader, "history {}"));
    for (const v1::MatchSummary& sheet : reader.replies.back().history().matches()) {
      const ClubModel::Match& match = *std::ranges::find(model_.matches, sheet.id(), &ClubModel::Match::id);
      for (int at = 0; at < sheet.players_size(); ++at) {
        const ClubModel::Result& result = match.results.at(at);
        const bool erased = result.member != 0 && model_.members.at(result.member).erased;
        promise(!erased || sheet.players(at).nameless(), "an erased member has no name in any result");
        const bool any_gone = std::ranges::any_of(result.holders, [&](int player) { return gone_.contains(player); });
        promise(erased || any_gone || result.member == 0 || !sheet.players(at).nameless(),
                "nobody else's name is erased");
      }
    }
  }

  void check_rights(int player) {
    const v1::ClubRole role = model_.role_of(player);
    for (const auto& [order, needed] :
         {std::pair("coming: true", v1::CLUB_ROLE_MEMBER), std::pair("time_zone: 'UTC'", v1::CLUB_ROLE_KEEPER)}) {
      const v1::ErrorCode refusal = role == v1::CLUB_ROLE_NONE ? v1::ERROR_NO_SUCH_CLUB : v1::ERROR_NOT_KEEPER;
      promise(club_.order(club_[player], order) == (role >= needed ? v1::ERROR_NONE : refusal),
              "each may do what their role allows");
    }
    if (model_.matches.empty()) return;
    const ClubModel::Match& match = model_.matches.at(random_.below(model_.matches.size()));
    const bool is_theirs = model_.member_of(player) != 0 &&
                           std::ranges::count(match.results, model_.member_of(player), &ClubModel::Result::member) > 0;
    const bool has_sat = std::ranges::any_of(
        match.results, [&](const ClubModel::Result& result) { return result.holders.contains(player); });
    const bool must_see = match.ended && match.in_club && (role >= v1::CLUB_ROLE_MEMBER || is_theirs);
    const bool sees = club_[player].ask(protocol::command::fetch_round(match.id, 1)) == v1::ERROR_NONE;
    promise(sees == must_see || (sees && has_sat && match.ended), "each sees the matches that they may");
  }

  static constexpr int kLeft = -1;

  game::SeededRandom random_;
  Circle club_{3};
  ClubModel model_;
  std::string story_;
  /// Those who have been banned or erased.
  std::set<int> gone_;
  /// Of the match that is under way: who holds each seat, who has left one, and the members who have been removed.
  std::vector<int> seats_;
  std::set<int> left_seats_;
  std::set<int> removed_in_match_;
  std::vector<ClubModel::Result> none_;
};

}  // namespace

TEST(ClubSimulation, KeepsTheLeagueAndEveryonesRightsWhoeverComesAndGoes) {
  for (const std::uint64_t seed : seeds(60)) {
    ClubLife life(seed);
    EXPECT_NO_THROW(life.run()) << "seed " << seed << "\n" << life.story();
  }
}

}  // namespace rummi::test

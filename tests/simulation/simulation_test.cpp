// Whole matches on the real rooms, SQL and client mirror, with a seed choosing all that goes wrong. RUMMI_SEEDS and
// RUMMI_FIRST_SEED choose which are played; a failure names its seed, and repeats with it.

#include <gtest/gtest.h>

#include <list>

#include "actor.hpp"
#include "kit/notation.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;

class Simulation {
 public:
  explicit Simulation(std::uint64_t seed) : stage_(seed), troubles_left_(stage_.random.below(60)) {
    stage_.rules = rules(std::array{"family", "boxed", "modern", "family one_after_13=true joker_sets=locked"}.at(
        stage_.random.below(4)));
    stage_.in_club = stage_.one_in(3);
    stage_.rules.rounds = stage_.one_in(20) ? 4 : 1 + stage_.random.below(2);
    stage_.rules.turn_seconds = std::array{0, 5, 20, 60}.at(stage_.random.below(4));
    stage_.rules.turn_days = stage_.one_in(3) ? 1 + stage_.random.below(2) : 0;
    if (stage_.one_in(3)) stage_.rules.forced_draws = game::ForcedDraws::automatic;
    const int seats = 2 + stage_.random.below(5);
    stage_.people = 1 + stage_.random.below(seats);
    stage_.computers = seats - stage_.people;

    World& world = stage_.world;
    world.latency = [this] { return stage_.up_to(stage_.one_in(30) ? 3s : 80ms); };
    world.disk.delay = [this] { return stage_.up_to(stage_.one_in(30) ? 2s : 10ms); };
    world.disk.fate = [this] { return fate_of_write(); };
    world.disk.on_stored = [this](const referee::Write& write) { stored(write); };

    for (int i = 0; i < stage_.people; ++i)
      actors_.emplace_back(stage_, i == 0 ? Actor::Part::host : Actor::Part::guest);
    if (stage_.one_in(4)) actors_.emplace_back(stage_, Actor::Part::spectator);
    next_trouble();
  }

  void run() {
    World& world = stage_.world;
    const Instant limit = world.clock.now() + (400 * 24h);
    while (world.clock.step()) promise(world.clock.now() < limit, "every match ends");
    promise(stage_.auditor.match_over(), "every match ends");

    const referee::RoomState on_disk = world.stored(stage_.code);
    promise(on_disk.match() == stage_.auditor.match(), "no seen turn is lost");
    for (const Actor& actor : actors_) {
      const play::RoomView* room = actor.last_view();
      if (room == nullptr) continue;
      promise(room->match == view_of(on_disk.match(), room->seat) && room->players == on_disk.record().players() &&
                  room->presence.connected == on_disk.record().people(),
              "every client ends with the server's view");
    }
    promise(world.disk.database().integer("SELECT count(*) FROM rooms") <= 1 + stage_.doubtful_rooms,
            "a command sent twice counts once");
    promise(world.disk.database().integer(
                "SELECT count(*) FROM round_scores JOIN matches ON id = match_id WHERE ended_at") ==
                on_disk.match().seats * stage_.rules.rounds,
            "the scores are in history");
    if (stage_.in_club) check_club();
  }

 private:
  void check_club() {
    store::Database& database = stage_.world.disk.database();
    promise(database.integer("SELECT count(*) FROM clubs") <= 1 + stage_.doubtful_rooms,
            "a command sent twice counts once");
    promise(database.integer("SELECT count(*) FROM club_matches") == 1, "the match is in the club's history");
    const auto counted = database.integer("SELECT count(*) FROM league_tallies WHERE period = 0 AND matches = 1");
    promise(counted == (stage_.people > 1 ? stage_.people : 0), "the league counts each player's match once");
    const auto month_of_match = database.integer("SELECT month FROM club_matches");
    for (const Actor& actor : actors_) {
      const v1::ClubPage* page = actor.last_page();
      promise(
          page == nullptr || (page->members_size() == stage_.people && page->tables_size() <= stage_.doubtful_rooms &&
                              (page->month().rows_size() == counted || page->month().period() != month_of_match)),
          "every club page ends with the server's view");
    }
  }

  FakeDisk::Fate fate_of_write() {
    if (!stage_.troubled || (stage_.world.clock.now() >= disk_mended_ && !stage_.one_in(100)))
      return FakeDisk::Fate::stored;
    return stage_.one_in(2) ? FakeDisk::Fate::lost : FakeDisk::Fate::stored_but_reported_lost;
  }

  void stored(const referee::Write& write) {
    stage_.auditor.stored(write);
    // The instant between a commit and its news is too short for chance to find often.
    if (stage_.troubled && stage_.one_in(60)) stage_.world.clock.after({}, [this] { stage_.world.restart(); });
  }

  void jump_calendar() {
    // A lobby is cleared away after a week, and the league goes by the month.
    const Duration by = stage_.in_club || !stage_.auditor.has_begun() ? Duration{} : stage_.up_to(100h) - 30h;
    stage_.world.clock.jump(by);
    stage_.auditor.note_jump(by);
  }

  void next_trouble() {
    stage_.troubled = troubles_left_-- > 0;
    if (!stage_.troubled) return;
    const Duration longest = stage_.rules.over_days() && stage_.one_in(5) ? Duration(30h) : 40s;
    stage_.world.clock.after(stage_.up_to(stage_.one_in(3) ? 1s : longest), [this] {
      Actor& someone = *std::next(actors_.begin(), stage_.random.below(actors_.size()));
      const int choice = stage_.random.below(46);
      if (choice < 24) {
        someone.lose_connection();
      } else if (choice < 30) {
        stage_.world.restart();
      } else if (choice < 35) {
        disk_mended_ = stage_.world.clock.now() + stage_.up_to(30s);
      } else if (choice < 39) {
        someone.pause();
      } else if (choice < 43) {
        for (Actor& actor : actors_) actor.change_pace();
      } else if (choice < 45) {
        jump_calendar();
      } else {
        someone.leave();
      }
      next_trouble();
    });
  }

  Stage stage_;
  std::list<Actor> actors_;
  int troubles_left_;
  Instant disk_mended_;
};

}  // namespace

TEST(Simulation, KeepsEveryPromiseWhateverGoesWrong) {
  for (const std::uint64_t seed : seeds(500)) {
    ASSERT_NO_THROW(Simulation(seed).run()) << "seed " << seed;
  }
}

}  // namespace rummi::test

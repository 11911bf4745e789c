#include "play/room/levels.hpp"

#include <algorithm>

#include "play/state/match_me.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr int kMatchMe = static_cast<int>(game::kLevels.size());
/// The key of where it stands, and the value of "level" while it is chosen.
constexpr const char* kMatchMeKey = "match_me";

}  // namespace

std::vector<LevelRow> level_rows() {
  std::vector<LevelRow> rows;
  for (const game::Level level : game::kLevels) {
    const bool by_number = level != game::Level::expert;
    rows.push_back({strength_of(level) - 1, by_number ? number(strength_of(level)) : level_name(level),
                    level_name(level), say("plays.", name(level))});
  }
  rows.push_back({kMatchMe, say("level.match_me"), say("level.match_me"), say("plays.match_me")});
  return rows;
}

int level_choice_of(const Player& computer) { return computer.match_me ? kMatchMe : strength_of(computer.level) - 1; }

std::optional<request::AddComputer> choose_level(Device& device, int choice) {
  if (choice < 0 || choice > kMatchMe) return std::nullopt;
  device.remember("level", choice == kMatchMe ? kMatchMeKey : std::string(name(game::kLevels[choice])));
  return last_level(device);
}

request::AddComputer last_level(const Device& device) {
  const bool match_me = device.recall("level") == kMatchMeKey;
  const game::Level level =
      game::level_named(device.recall(match_me ? kMatchMeKey : "level")).value_or(game::Level::medium);
  return {level, match_me};
}

void note_matched_level(Device& device, const RoomView& room) {
  const auto rival = std::ranges::find(room.players, true, &Player::match_me);
  if (rival == room.players.end() || room.seat != room.presence.host || room.match.results.empty()) return;
  device.remember(kMatchMeKey, std::string(name(present_level(room.players, game::seat_at(rival - room.players.begin()),
                                                              room.match.results, room.rules))));
}

}  // namespace rummi::play

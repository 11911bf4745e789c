#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rummi::game {

enum class Preset : std::uint8_t { family, boxed, modern };
inline constexpr std::array kPresets{Preset::family, Preset::boxed, Preset::modern};

enum class FirstPlayer : std::uint8_t { can_open, highest_tile };
enum class OpeningJoker : std::uint8_t { zero, face };
enum class OpeningSets : std::uint8_t { any, one };
enum class JokerReuse : std::uint8_t { any_set, new_set };
enum class Scoring : std::uint8_t { penalty, zero_sum };
enum class BlockedScoring : std::uint8_t { full, difference };
/// The last tile that a run may have: its 13, or a 1 after that.
enum class RunEnd : std::uint8_t { thirteen, one };
enum class JokerSets : std::uint8_t { free, locked };
enum class MatchWinner : std::uint8_t { points, rounds };
enum class UntouchedTimeout : std::uint8_t { penalty, draw };
enum class ForcedDraws : std::uint8_t { wait, automatic };

/// The options of a match, as docs/rules.md explains them. The defaults are the family game's.
struct Rules {
  /// Where the options started from. It names the rules and decides nothing.
  Preset preset = Preset::family;
  int rounds = 4;
  /// 0 is no clock.
  int turn_seconds = 120;
  int penalty_tiles = 1;
  FirstPlayer first_player = FirstPlayer::can_open;
  bool redraw_duplicates = true;
  int opening_points = 30;
  OpeningJoker opening_joker = OpeningJoker::zero;
  OpeningSets opening_sets = OpeningSets::any;
  bool play_on_after_opening = false;
  JokerReuse joker_reuse = JokerReuse::any_set;
  int joker_penalty = 30;
  Scoring scoring = Scoring::penalty;
  BlockedScoring blocked_scoring = BlockedScoring::full;
  bool announce_last_tile = false;
  /// The option `one_after_13`.
  RunEnd run_end = RunEnd::thirteen;
  JokerSets joker_sets = JokerSets::free;
  MatchWinner match_winner = MatchWinner::points;
  UntouchedTimeout untouched_timeout = UntouchedTimeout::penalty;
  /// 0 is live play.
  int turn_days = 0;
  ForcedDraws forced_draws = ForcedDraws::wait;

  bool over_days() const { return turn_days > 0; }

  bool operator==(const Rules&) const = default;
};

Rules rules_of(Preset preset);
/// The rules with what is proposed for that pace. Over days that is a day for a turn, one round and automatic draws.
/// Rules that have the pace already stay as they are.
Rules at_pace(Rules rules, bool over_days);
/// Whether they are their preset, whatever the number of rounds and the pace.
bool follows_preset(Rules rules);
std::string_view name(Preset preset);
std::optional<Preset> preset_named(std::string_view text);

}  // namespace rummi::game

#pragma once

// Which words name the game's things, and the server's refusals.

#include "game/options.hpp"
#include "game/set.hpp"
#include "play/state/profile.hpp"
#include "play/state/requests.hpp"
#include "play/state/room_view.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

using Players = std::vector<Player>;

/// Who played one round, and in which seat the reader did.
struct Lineup {
  Players players;
  std::optional<game::Seat> own_seat;
};

/// Rounds count from 1. A latecomer's seat was the computer's until they took it.
Lineup lineup_of(int round, Players players, std::optional<game::Seat> own_seat);

Text tile_name(game::Tile tile);
Text tile_names(game::TileSpan tiles);
Text tile_count(int tiles);
/// A few words to fit under the set, and a whole sentence.
Text flaw_label(game::Flaw flaw, int size);
Text flaw_sentence(game::Flaw flaw);

Text player_name(const Players& players, game::Seat seat);
/// All of them, in the order of their seats.
Text player_names(const Players& players);
/// Some of them, as a list in a sentence.
Text player_names(const Players& players, SeatSet seats);
/// What sets a seat apart: a computer's level, or a person's hints and extra time. It may be empty.
Text help_given(const Player& player);
/// An empty one has been removed.
Text name_or_former(const std::string& name);
/// That a keeper has let a device in as a member.
Text let_in_story(const std::string& keeper, Text member);
/// Who else has held the seat; empty for nobody.
Text other_holders(const Player& player);
Text level_name(game::Level level);
Text device_name(DeviceKind kind);
/// 0 is a time that is not known.
Text last_use(std::int64_t unix_seconds);
/// `title` is the host's name for them, if they have one.
Text rules_title(const game::Rules& rules, const std::string& title = {});
/// "Family rules · 4 rounds · 2 minutes".
Text rules_summary(const game::Rules& rules, const std::string& title);

/// "1:05", or "1:05, 2 hints".
Text puzzle_time(int seconds, int hints);

/// "3 d", "23 h" or "40 min". Only minutes are rounded up, so that nobody counts on hours that they do not have.
Text long_time(int seconds);

/// What happened in a turn.
Text turn_story(const game::Turn& turn, int laid, const Lineup& lineup);

/// The one-click phrases of the chat count from 1, as in room.proto. Any other number gives nothing.
inline constexpr int kPhrases = 6;
inline constexpr int kFirstReaction = 8;
inline constexpr int kLastReaction = 13;
Text phrase_words(int phrase);
/// Empty for a phrase that is no reaction.
std::string phrase_picture(int phrase);

Text error_words(const Error& error);
Text refusal_words(game::Refusal refusal, const game::Rules& rules);

Text option_title(const game::Option& option);
/// What the option means at its present value.
Text option_sentence(const game::Option& option, const game::Rules& rules);
/// None for a number.
std::vector<Text> option_choices(const game::Option& option);

}  // namespace rummi::play

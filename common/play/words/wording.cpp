#include "play/words/wording.hpp"

#include <algorithm>

namespace rummi::play {
namespace {

const char* flaw_word(game::Flaw flaw) {
  constexpr std::array kWords{"too_short", "repeated_colour", "repeated_number", "gap", "too_long", "mixed"};
  return kWords[static_cast<std::size_t>(flaw)];
}

bool has_word(game::Level level) { return level <= game::Level::expert; }

Text option_words(const game::Option& option, std::string_view part) {
  return say("option.", std::string(option.name) + "." + std::string(part));
}

}  // namespace

Text tile_name(game::Tile tile) {
  constexpr std::array kColours{"tile.black", "tile.red", "tile.blue", "tile.yellow"};
  if (tile.is_joker()) return say("tile.joker");
  return say(kColours[static_cast<std::size_t>(tile.colour())]).with("number", tile.number());
}

Text tile_names(game::TileSpan tiles) {
  std::vector<Text> names;
  std::ranges::transform(tiles, std::back_inserter(names), tile_name);
  return joined(", ", std::move(names));
}

Text tile_count(int tiles) { return say("tile.count").with("count", tiles); }

Text flaw_label(game::Flaw flaw, int size) {
  return say("flaw.label.", flaw_word(flaw)).with("count", game::kSmallestSet - size);
}

Text flaw_sentence(game::Flaw flaw) { return say("flaw.sentence.", flaw_word(flaw)); }

Lineup lineup_of(int round, Players players, std::optional<game::Seat> own_seat) {
  for (Player& player : players) {
    if (round < player.from_round) player = {.computer = true, .look = player.look};
  }
  if (own_seat && players[index(*own_seat)].computer) own_seat.reset();
  return {std::move(players), own_seat};
}

Text player_name(const Players& players, game::Seat seat) {
  if (index(seat) >= std::ssize(players)) return {};
  const Player& player = players[index(seat)];
  if (player.nameless) return say("player.former");
  if (!player.computer) return literal(player.name);
  if (std::ranges::count_if(players, &Player::began_as_computer) == 1) return say("player.computer");
  // They are the same in every language, so that all at the table can speak of them.
  std::vector<std::string> names{"Chip", "Pixel", "Turbo", "Nano", "Radar", "Zeta", "Bit"};
  for (const Player& other : players) std::erase(names, other.name);
  const auto earlier = std::ranges::count_if(std::span(players).first(index(seat)), &Player::began_as_computer);
  // A record may give computers names too, and so leave too few.
  return literal(names[earlier % std::ssize(names)]);
}

Text player_names(const Players& players) {
  return {Text::Kind::joined, ", ", 0, player_names(players, SeatSet(~std::uint32_t{0})).parts};
}

Text player_names(const Players& players, SeatSet seats) {
  std::vector<Text> names;
  for (int seat = 0; seat < std::ssize(players); ++seat) {
    if (seats.has(game::seat_at(seat))) names.push_back(player_name(players, game::seat_at(seat)));
  }
  return list_of(std::move(names));
}

Text help_given(const Player& player) {
  if (player.match_me) return say("seat.match_me").with("number", strength_of(player.level));
  if (player.computer && has_word(player.level))
    return say("seat.level").with("level", std::string(name(player.level)));
  if (player.computer) return say("seat.strength").with("number", strength_of(player.level));
  const Text may_hint = player.handicap.may_hint ? say("seat.may_hint") : Text{};
  return joined(
      ", ", {player.handicap.extra_seconds > 0 ? say("seat.extra_time").with("seconds", player.handicap.extra_seconds)
                                               : Text{},
             player.hints > 0 ? say("seat.hints").with("count", player.hints) : may_hint});
}

Text name_or_former(const std::string& name) { return name.empty() ? say("player.former") : literal(name); }

Text let_in_story(const std::string& keeper, Text member) {
  return say("club.let_in").with("keeper", name_or_former(keeper)).with("name", std::move(member));
}

Text other_holders(const Player& player) {
  std::vector<Text> names;
  names.reserve(player.shared_with.size());
  for (const std::string& name : player.shared_with) names.push_back(name_or_former(name));
  return names.empty() ? Text{} : say("sheet.shared_with").with("names", list_of(std::move(names)));
}

Text level_name(game::Level level) {
  return has_word(level) ? say("level.", name(level)) : say("level.strength").with("number", strength_of(level));
}

Text device_name(DeviceKind kind) {
  constexpr std::array kIds{"device.unknown", "device.app",           "device.computer",       "device.iphone",
                            "device.ipad",    "device.android_phone", "device.android_tablet", "device.embedded"};
  const auto at = static_cast<std::size_t>(kind);
  return say(kIds[at < kIds.size() ? at : 0]);
}

Text last_use(std::int64_t unix_seconds) {
  return unix_seconds == 0 ? say("device.not_lately") : say("device.last_used").with("date", date(unix_seconds));
}

Text rules_summary(const game::Rules& rules, const std::string& title) {
  const int seconds = rules.turn_seconds;
  Text clock = say(seconds % 60 == 0 ? "summary.minutes" : "summary.seconds")
                   .with("count", seconds % 60 == 0 ? seconds / 60 : seconds);
  if (seconds == 0) clock = say("summary.no_clock");
  if (rules.over_days()) clock = say("summary.days").with("count", rules.turn_days);
  return joined(" · ",
                {rules_title(rules, title), say("summary.rounds").with("count", rules.rounds), std::move(clock)});
}

Text rules_title(const game::Rules& rules, const std::string& title) {
  if (!title.empty()) return literal(title);
  return follows_preset(rules) ? say("preset.", name(rules.preset)) : say("preset.house");
}

Text puzzle_time(int seconds, int hints) {
  return joined(", ",
                {literal(minutes_and_seconds(seconds)), hints > 0 ? say("seat.hints").with("count", hints) : Text{}});
}

Text long_time(int seconds) {
  constexpr int kHour = 3600;
  if (seconds > 48 * kHour) return say("time.days").with("count", seconds / (24 * kHour));
  return seconds > kHour ? say("push.hours").with("count", seconds / kHour)
                         : say("push.minutes").with("count", (seconds + 59) / 60);
}

Text turn_story(const game::Turn& turn, int laid, const Lineup& lineup) {
  const auto told = [&](const char* of_you, const char* of_another) {
    return say(turn.seat == lineup.own_seat ? of_you : of_another)
        .with("name", player_name(lineup.players, turn.seat))
        .with("count", laid + turn.drawn);
  };
  if (turn.automatic && turn.drawn == 0) return told("story.own_forced_pass", "story.forced_pass");
  if (turn.automatic) return told("story.own_forced_draw", "story.forced_draw");
  const bool late = turn.ending == game::Ending::time_out;
  if (laid > 0) return late ? told("story.own_late_play", "story.late_play") : told("story.own_play", "story.play");
  if (turn.drawn == 0) return late ? told("story.own_late", "story.late") : told("story.own_pass", "story.pass");
  return late ? told("story.own_penalty", "story.penalty") : told("story.own_draw", "story.draw");
}

Text phrase_words(int phrase) {
  constexpr std::array<const char*, kLastReaction> kIds{
      "phrase.hello",     "phrase.good_luck",  "phrase.well_played", "phrase.one_moment", "phrase.thanks",
      "phrase.good_game", "phrase.nudge",      "reaction.smile",     "reaction.laugh",    "reaction.wow",
      "reaction.sad",     "reaction.thinking", "reaction.love"};
  return phrase >= 1 && phrase <= kLastReaction ? say(kIds[phrase - 1]) : Text{};
}

std::string phrase_picture(int phrase) {
  const std::string id = phrase_words(phrase).value;
  return phrase >= kFirstReaction ? id.substr(id.find('.') + 1) : "";
}

Text error_words(const Error& error) {
  switch (error.code) {
    // To a player, these are no different from another.
    case ErrorCode::unknown_command: return say("error.server_too_old");
    case ErrorCode::club_table: return say("invite.club_table");
    case ErrorCode::not_in_room: return say("error.not_seated");
    case ErrorCode::name_at_table:
    case ErrorCode::no_such_seat:
    case ErrorCode::hello_first: return say("error.not_now");
    default: break;
  }
  const std::string word = name(error.code);
  if (word.empty()) return say("error.", "unknown").with("number", static_cast<int>(error.code));
  return say("error.", word).with("number", error.argument);
}

Text refusal_words(game::Refusal refusal, const game::Rules& rules) { return error_words(error_of(refusal, rules)); }

Text option_title(const game::Option& option) { return option_words(option, "title"); }

Text option_sentence(const game::Option& option, const game::Rules& rules) {
  const int value = option.get(rules);
  if (option.kind != game::Option::Kind::number) return option_words(option, option.text(rules) + ".sentence");
  if (option.name == "turn_seconds" && value == 0) return say("option.turn_seconds.none");
  if (option.name == "turn_days" && value == 0) return say("option.turn_days.none");
  return option_words(option, "sentence").with("count", value);
}

std::vector<Text> option_choices(const game::Option& option) {
  if (option.kind == game::Option::Kind::number) return {};
  if (option.kind == game::Option::Kind::flag) return {say("choice.no"), say("choice.yes")};
  return {option_words(option, option.words[0]), option_words(option, option.words[1])};
}

}  // namespace rummi::play

#include <map>

#include "wording.hpp"

namespace rummi::client {

Wording::OptionWords Wording::option(const game::Option& option, const game::Rules& rules) {
  const int value = option.get(rules);
  const auto either = [&](const QString& first, const QString& second) { return value == 0 ? first : second; };
  const QStringList noOrYes{tr("No"), tr("Yes")};
  const std::map<std::string_view, OptionWords> all{
      {"rounds", {tr("Rounds"), tr("The match lasts %n round(s).", nullptr, value)}},
      {"turn_seconds",
       {tr("Seconds for a turn (0 is no clock)"),
        either(tr("There is no clock."), tr("A turn ends after %n second(s).", nullptr, value))}},
      {"penalty_tiles",
       {tr("Penalty tiles"), tr("Whoever runs out of time with no legal play draws %n tile(s).", nullptr, value)}},
      {"first_player",
       {tr("Who starts"),
        either(tr("The first player whose rack holds an opening starts."),
               tr("Everyone turns up a tile, and the highest number starts.")),
        {tr("Can open"), tr("Highest tile")}}},
      {"redraw_duplicates",
       {tr("Swap duplicates"),
        either(tr("You keep the tiles that you are dealt, twins included."),
               tr("A tile that you are dealt twice is swapped for another.")),
        noOrYes}},
      {"opening_points",
       {tr("Points to open"), tr("Your first play of a round must be worth at least %1.").arg(value)}},
      {"opening_joker",
       {tr("A joker in the opening"),
        either(tr("A joker may be in an opening, but adds nothing to it."),
               tr("A joker adds the number that it stands for.")),
        {tr("Counts 0"), tr("Its number")}}},
      {"opening_sets",
       {tr("Sets in the opening"),
        either(tr("Several sets may add up to the opening’s points."),
               tr("One set must reach the opening’s points by itself.")),
        {tr("Several"), tr("One")}}},
      {"play_on_after_opening",
       {tr("Play on after opening"),
        either(tr("The table’s sets must wait until your next turn."),
               tr("You may use the table’s sets in the turn in which you open.")),
        noOrYes}},
      {"joker_reuse",
       {tr("A freed joker"),
        either(tr("A joker that you free may go into any set."), tr("A joker that you free must go into a new set.")),
        {tr("Any set"), tr("New set")}}},
      {"joker_penalty", {tr("Cost of a joker"), tr("A joker left on your rack counts %n point(s).", nullptr, value)}},
      {"scoring",
       {tr("Scoring"),
        either(tr("Everyone scores what is left on their rack, and the lowest total wins."),
               tr("The winner gains what the others lose, and the highest total wins.")),
        {tr("Lowest wins"), tr("Highest wins")}}},
      {"blocked_scoring",
       {tr("A blocked round"),
        either(tr("Where the highest total wins, the losers of a blocked round lose their whole rack."),
               tr("Where the highest total wins, they lose only what their rack exceeds the winner’s by.")),
        {tr("Whole rack"), tr("Difference")}}},
      {"announce_last_tile",
       {tr("Announce the last tile"),
        either(tr("Nobody is warned when a player has one tile left."),
               tr("The table is told when a player has one tile left.")),
        noOrYes}},
  };
  return all.at(option.name);
}

}  // namespace rummi::client

#include "play/record/written_match.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "game/options.hpp"
#include "game/scoring.hpp"
#include "game/typed_tiles.hpp"
#include "game/words.hpp"
#include "unicode/user_text.hpp"

namespace rummi::play {
namespace {

bool is_below(int number, std::ptrdiff_t limit) { return number >= 0 && number < limit; }

int position_in(std::span<const std::string_view> words, const std::string& word) {
  return static_cast<int>(std::ranges::find(words, game::plain_word(word)) - words.begin());
}

bool is_proper(const WrittenMatch& written) {
  const auto in_range = [&](const game::Option& option) {
    return is_below(option.get(written.rules) - option.lowest, option.highest - option.lowest + 1);
  };
  const auto has_look = [](const Player& player) {
    return is_below(player.look.picture, kPictures + 1) && is_below(player.look.colour, kSeatColours + 1);
  };
  const auto missing = written.rules.rounds - std::ssize(written.rounds);
  return std::ranges::all_of(game::options(), in_range) && std::ranges::all_of(written.players, has_look) &&
         written.players.size() >= game::kFewestSeats && written.players.size() <= game::kMostSeats &&
         (written.abandoned ? missing > 0 : missing == 0);
}

/// Empty for one that shows nothing, or is too long.
std::string proper_name(const std::string& written) {
  std::string name = unicode::visible_text(written);
  const auto letters = std::ranges::count_if(name, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
  return letters > unicode::kLongestName || game::plain_word(name).empty() ? "" : name;
}

/// False where a person is left with no name.
bool clean_names(std::vector<Player>& players) {
  for (Player& player : players) {
    player.name = proper_name(player.name);
    for (std::string& name : player.shared_with) name = proper_name(name);
  }
  return std::ranges::all_of(players,
                             [](const Player& each) { return each.computer || each.nameless || !each.name.empty(); });
}

std::optional<game::Turn> turn_of(const WrittenTurn& written, int seats) {
  const int ending = position_in(kEndingWords, written.ending);
  if (!is_below(written.seat, seats) || !is_below(ending, kEndingWords.size())) return std::nullopt;
  game::Turn turn{.seat = game::seat_at(written.seat),
                  .ending = static_cast<game::Ending>(ending),
                  .drawn = written.drawn,
                  .automatic = written.automatic};
  std::size_t laid = 0;
  for (const WrittenSet& set : written.sets) {
    const auto tiles = game::read_tiles(set.tiles);
    const auto id = static_cast<game::SetId>(set.id);
    if (!tiles || !is_below(set.id, std::numeric_limits<std::uint8_t>::max() + 1) ||
        std::ranges::count(turn.change.sets, id, &game::TableSet::id) > 0)
      return std::nullopt;
    laid += tiles->size();
    turn.change.sets.push_back({id, *tiles});
  }
  return laid <= game::kMostTiles ? std::optional(turn) : std::nullopt;
}

std::optional<PastRound> replayed(const WrittenRound& written, game::Match& match) {
  const auto order = game::read_tiles(written.order);
  if (!order || !is_below(written.lead, match.seats) || !is_below(written.starter, match.seats)) return std::nullopt;
  PastRound round;
  round.deal.order = *order;
  round.deal.lead = game::seat_at(written.lead);
  round.deal.starter = game::seat_at(written.starter);
  if (!game::may_follow(match, round.deal)) return std::nullopt;
  game::fold(match, round.deal);
  for (const WrittenTurn& each : written.turns) {
    const auto turn = turn_of(each, match.seats);
    if (!turn || !game::may_follow(match, *turn)) return std::nullopt;
    game::fold(match, round.turns.emplace_back(*turn));
  }
  return match.in_play() ? std::nullopt : std::optional(std::move(round));
}

std::optional<game::RoundResult> rescored(const WrittenRound& written, const game::Match& match) {
  game::RoundResult given;
  const bool readable =
      std::ranges::all_of(written.racks, [&](const std::string& rack) { return game::add_rack(given, rack); });
  if (!readable || std::ssize(written.racks) != match.seats || game::fault_in(given)) return std::nullopt;
  return game::score_round(given.racks, match.rules, given.worths);
}

}  // namespace

Result<PastMatch, RecordFault> match_of(const WrittenMatch& written) {
  if (written.version <= 0) return RecordFault::not_a_record;
  if (std::cmp_greater(written.version, kRecordVersion)) return RecordFault::too_new;
  const int origin = written.origin.empty() ? 0 : position_in(kOriginWords, written.origin);
  if (!is_proper(written) || !is_below(origin, kOriginWords.size())) return RecordFault::broken;
  PastMatch past{{.rules = written.rules,
                  .players = written.players,
                  .abandoned = written.abandoned,
                  .watched = true,
                  .origin = static_cast<Origin>(origin)}};
  if (!clean_names(past.summary.players)) return RecordFault::broken;
  if (past.summary.origin == Origin::real_tiles) past.summary.sheet = SheetFacts{proper_name(written.entered_by)};
  game::Match match{written.rules, static_cast<int>(written.players.size())};
  for (const WrittenRound& round : written.rounds) {
    const auto played = past.summary.sheet ? std::nullopt : replayed(round, match);
    if (played) past.rounds.push_back(*played);
    const auto result = past.summary.sheet ? rescored(round, match)
                        : played           ? std::optional(match.results.back())
                                           : std::nullopt;
    if (!result || result->scores != round.scores) return RecordFault::broken;
    past.summary.rounds.push_back(*result);
  }
  return past;
}

}  // namespace rummi::play

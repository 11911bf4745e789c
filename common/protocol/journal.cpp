#include "protocol/journal.hpp"

#include "crypto/digest.hpp"

namespace rummi::protocol {
namespace {

std::string fault_of(const game::Match& match, const game::Event& event) {
  const auto* turn = std::get_if<game::Turn>(&event);
  if (turn == nullptr) return "it is out of place, or its tiles are not those of the game";
  const auto applied = game::apply(match, turn->seat, match.turn, {turn->ending, turn->change});
  if (!applied) return "it breaks the rules (" + std::string(name(applied.error())) + ")";
  if (turn->automatic && applied->drawn == turn->drawn) return "the rules make no such turn automatic";
  return applied->drawn != turn->drawn ? "it draws the wrong number of tiles"
                                       : "its sets are not as the table would show them";
}

}  // namespace

std::string seal_of(const play::Reveal& reveal) { return crypto::sha256(reveal.sealed_text()); }

v1::JournalEntry encode_entry(const game::Event& event, CommandKey command) {
  v1::JournalEntry entry;
  entry.set_command(static_cast<std::uint64_t>(command));
  if (const auto* turn = std::get_if<game::Turn>(&event)) {
    *entry.mutable_turn() = encode(game::TurnView{*turn});
  } else {
    *entry.mutable_deal() = encode(std::get<game::Deal>(event));
  }
  return entry;
}

referee::JournalEntry decode_entry(const v1::JournalEntry& entry) {
  return {entry.has_turn() ? game::Event(decode(entry.turn()).turn) : decode(entry.deal()),
          CommandKey{entry.command()}};
}

std::vector<play::PastRound> rounds_in(std::span<const referee::JournalEntry> journal) {
  std::vector<play::PastRound> rounds;
  for (const referee::JournalEntry& entry : journal) {
    if (const auto* deal = std::get_if<game::Deal>(&entry.event)) rounds.push_back({*deal});
    require(!rounds.empty(), "it begins with no deal");
    if (const auto* turn = std::get_if<game::Turn>(&entry.event)) rounds.back().turns.push_back(*turn);
  }
  return rounds;
}

void replay(game::Match& match, const game::Event& event) {
  check(event, match.seats);
  if (!game::may_follow(match, event)) throw Malformed(fault_of(match, event));
  game::fold(match, event);
}

play::PastMatch verified(play::PastMatch past) {
  if (past.summary.origin == play::Origin::real_tiles) {
    for (const game::RoundResult& round : past.summary.rounds)
      require(!game::fault_in(round) && round == game::score_round(round.racks, past.summary.rules, round.worths),
              "its racks do not lead to its scores");
    return {past.summary};
  }
  game::Match match{past.summary.rules, static_cast<int>(past.summary.players.size())};
  for (const play::PastRound& round : past.rounds) {
    replay(match, round.deal);
    for (const game::Turn& turn : round.turns) replay(match, turn);
  }
  if (match.in_play()) past.rounds.pop_back();
  require(match.results == past.summary.rounds, "its turns do not lead to its scores");
  return past;
}

}  // namespace rummi::protocol

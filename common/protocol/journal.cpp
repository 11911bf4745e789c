#include "protocol/journal.hpp"

#include "crypto/digest.hpp"

namespace rummi::protocol {
namespace {

std::string fault_of(const game::Match& match, const game::Event& event) {
  const auto* turn = std::get_if<game::Turn>(&event);
  if (turn == nullptr) return "it is out of place, or its tiles are not those of the game";
  const auto applied = game::apply(match, turn->seat, match.turn, {turn->ending, turn->change});
  if (!applied) return "it breaks the rules (" + std::string(name(applied.error())) + ")";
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

game::Event decode_event(const v1::JournalEntry& entry, int seats) {
  game::Event event = entry.has_turn() ? game::Event(decode(entry.turn()).turn) : decode(entry.deal());
  std::visit([&](const auto& content) { check(content, seats); }, event);
  return event;
}

game::Event replay(game::Match& match, const v1::JournalEntry& entry) {
  game::Event event = decode_event(entry, match.seats);
  if (!game::may_follow(match, event)) throw Malformed(fault_of(match, event));
  game::fold(match, event);
  return event;
}

v1::PastRound round_in(std::span<const v1::JournalEntry> journal, int number) {
  v1::PastRound round;
  for (const v1::JournalEntry& entry : journal) {
    if (entry.has_deal() && --number == 0) *round.mutable_deal() = entry.deal();
    if (entry.has_turn() && number == 0) *round.add_turns() = entry.turn();
  }
  return round;
}

std::vector<v1::JournalEntry> journal_of(const Repeated<v1::PastRound>& rounds) {
  std::vector<v1::JournalEntry> journal;
  for (const v1::PastRound& round : rounds) {
    *journal.emplace_back().mutable_deal() = round.deal();
    for (const v1::Turn& turn : round.turns()) *journal.emplace_back().mutable_turn() = turn;
  }
  return journal;
}

play::PastMatch replayed(play::ScoreSheet sheet, std::span<const v1::JournalEntry> journal) {
  game::Match match{sheet.rules, static_cast<int>(sheet.players.size())};
  std::vector<play::PastRound> rounds;
  for (const v1::JournalEntry& entry : journal) {
    game::Event event = replay(match, entry);
    if (auto* deal = std::get_if<game::Deal>(&event)) {
      rounds.push_back({std::move(*deal), {}});
    } else {
      rounds.back().turns.push_back(std::get<game::Turn>(std::move(event)));
    }
  }
  if (match.in_play()) rounds.pop_back();
  require(match.results == sheet.rounds, "its turns do not lead to its scores");
  return {std::move(sheet), std::move(rounds)};
}

}  // namespace rummi::protocol

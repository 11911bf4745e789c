#include "wire/journal.hpp"

namespace rummi::wire {
namespace {

game::Event decode_event(const v1::JournalEntry& entry, int seats) {
  if (entry.has_turn()) return decode(entry.turn(), seats).turn;
  const v1::Deal& deal = entry.deal();
  return game::Deal{decode_tiles(deal.order()), decode_seat(deal.lead(), seats), decode_seat(deal.starter(), seats),
                    decode(deal.turned_up(), seats)};
}

}  // namespace

v1::JournalEntry encode_entry(const game::Event& event) {
  v1::JournalEntry entry;
  if (const auto* turn = std::get_if<game::Turn>(&event)) {
    *entry.mutable_turn() = encode(game::TurnView{*turn, {}});
    return entry;
  }
  const auto& dealt = std::get<game::Deal>(event);
  v1::Deal& deal = *entry.mutable_deal();
  deal.set_order(encode(dealt.order));
  deal.set_lead(index(dealt.lead));
  deal.set_starter(index(dealt.starter));
  *deal.mutable_turned_up() = encode(dealt.turned_up);
  return entry;
}

game::Event replay(game::Match& match, const v1::JournalEntry& entry) {
  game::Event event = decode_event(entry, match.seats);
  require(game::may_follow(match, event), "an event breaks the rules");
  game::fold(match, event);
  return event;
}

}  // namespace rummi::wire

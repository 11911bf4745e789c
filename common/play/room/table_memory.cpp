#include "play/room/table_memory.hpp"

#include "game/words.hpp"

namespace rummi::play {
namespace {

/// What a saved value starts with, so that it is used for no other round.
std::string round_key(const RoomView& room) {
  return room.match_id + "/" + std::to_string(room.match.round.number) + " ";
}

/// People who share a screen each have their own.
std::string place_of(const RoomView& room) {
  return room.on_device() && room.seat ? room.code + "/" + std::to_string(index(*room.seat)) : room.code;
}

std::string recall_for_round(const Device& device, const char* group, const RoomView& room) {
  const std::string kept = device.recall(group + place_of(room));
  const std::string key = round_key(room);
  return kept.starts_with(key) ? kept.substr(key.size()) : "";
}

}  // namespace

void remember_table(Device& device, const RoomView& room, const TableMemory& memory) {
  device.remember("racks/" + place_of(room), round_key(room) + memory.rack);
  std::string text = round_key(room) + (memory.turn_drafted ? std::to_string(count(*memory.turn_drafted)) : "");
  for (const std::string& section :
       {to_text(memory.felt), to_text(layout_of(memory.plan.made_from())), to_text(memory.plan.layout()), memory.marks})
    text += ";" + section;
  device.remember("tables/" + place_of(room), text);
}

TableMemory recall_table(const Device& device, const RoomView& room) {
  const std::string kept = recall_for_round(device, "tables/", room);
  std::string_view rest = kept;
  TableMemory memory{recall_for_round(device, "racks/", room)};
  for (const int turn : game::numbers_in(next_section(rest)))
    memory.turn_drafted = game::TurnNumber{static_cast<std::uint32_t>(turn)};
  memory.felt = read_layout(next_section(rest));
  game::Table made_from = table_of(read_layout(next_section(rest)));
  memory.plan = {std::move(made_from), read_layout(next_section(rest))};
  memory.marks = rest;
  return memory;
}

void forget_table(Device& device, const std::string& room_code) {
  for (const char* group : {"racks/", "tables/", "seen/"}) device.remember(group + room_code, "");
  for (int seat = 0; seat < game::kMostSeats && room_code.starts_with(kOwnTableMark); ++seat) {
    for (const char* group : {"racks/", "tables/"}) device.remember(group + room_code + "/" + std::to_string(seat), "");
  }
}

bool saw_match_under_way(const Device& device, const std::string& room_code) {
  return !device.recall("seen/" + room_code).empty();
}

}  // namespace rummi::play

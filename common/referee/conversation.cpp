#include "referee/conversation.hpp"

#include <algorithm>

namespace rummi::referee {

void Conversation::add(SpokenLine spoken) {
  lines_.push_back(std::move(spoken));
  std::erase_if(lines_, [last = lines_.back().line.number](const SpokenLine& each) {
    return each.line.number <= last - play::kChatLinesKept;
  });
}

void Conversation::remove(const std::vector<int>& numbers) {
  std::erase_if(lines_, [&](const SpokenLine& each) { return std::ranges::count(numbers, each.line.number) > 0; });
}

int Conversation::next_number(const std::vector<Chair>& chairs) const {
  int last = lines_.empty() ? 0 : lines_.back().line.number;
  for (const Chair& chair : chairs) last = std::max(last, chair.line_read);
  return last + 1;
}

bool Conversation::has_nudged(PlayerId player, MemberId member, game::TurnNumber turn) const {
  return std::ranges::any_of(lines_, [&](const SpokenLine& each) {
    return each.is_by(player, member) && each.turn == turn && each.line.said.phrase == play::kNudge;
  });
}

play::ChatLog Conversation::log_for(PlayerId reader, const Chair* chair) const {
  play::ChatLog log{.read = chair != nullptr ? chair->line_read : next_number({}) - 1};
  for (const SpokenLine& each : lines_) {
    log.lines.push_back(each.line);
    if (each.is_by(reader, chair != nullptr ? chair->member : MemberId::none)) log.own.push_back(each.line.number);
  }
  return log;
}

}  // namespace rummi::referee

#pragma once

#include <vector>

#include "play/state/room_view.hpp"
#include "referee/chair.hpp"
#include "referee/ids.hpp"

namespace rummi::referee {

/// proto/rummi/v1/journal.proto explains the fields.
struct SpokenLine {
  play::ChatLine line;
  PlayerId player{};
  MemberId member = MemberId::none;
  game::TurnNumber turn{};
  CommandKey command = CommandKey::none;
  RUMMI_MESSAGE(StoredLine, line, player, member, turn, command)

  bool is_by(PlayerId speaker, MemberId as_member) const {
    return player == speaker || (member != MemberId::none && member == as_member);
  }
};

/// The last lines of a room's chat.
class Conversation {
 public:
  const std::vector<SpokenLine>& lines() const { return lines_; }
  void add(SpokenLine spoken);
  void remove(const std::vector<int>& numbers);
  /// It is above every one that anyone in these seats has read, even where that line has been removed.
  int next_number(const std::vector<Chair>& chairs) const;
  bool has_nudged(PlayerId player, MemberId member, game::TurnNumber turn) const;
  /// `chair` is null for a spectator.
  play::ChatLog log_for(PlayerId reader, const Chair* chair) const;

 private:
  std::vector<SpokenLine> lines_;
};

}  // namespace rummi::referee

// Plain structs to protobuf messages and back. A message is untrusted: every `decode` checks it, and throws Malformed
// rather than give a value that the game could trip over.
#pragma once

#include "play/state/sheet.hpp"
#include "protocol/checks.hpp"
#include "referee/storage.hpp"
#include "rummi/v1/journal.pb.h"
#include "rummi/v1/protocol.pb.h"

namespace rummi::protocol {

/// Each struct that is converted by itself, and its message. Those inside them need no line here.
#define RUMMI_CODECS(PAIR)                         \
  PAIR(Error, v1::Error)                           \
  PAIR(game::Deal, v1::Deal)                       \
  PAIR(game::TurnView, v1::Turn)                   \
  PAIR(play::ChatLine, v1::ChatLine)               \
  PAIR(play::ClubName, v1::ClubName)               \
  PAIR(play::ClubView, v1::ClubPage)               \
  PAIR(play::DeviceList, v1::DeviceList)           \
  PAIR(play::Notice, v1::Notice)                   \
  PAIR(play::Profile, v1::Profile)                 \
  PAIR(play::League, v1::League)                   \
  PAIR(play::HistoryPage, v1::HistoryPage)         \
  PAIR(play::PastMatch, v1::KeptMatch)             \
  PAIR(play::PastRound, v1::PastRound)             \
  PAIR(play::Player, v1::Player)                   \
  PAIR(play::Preview, v1::Preview)                 \
  PAIR(play::Reveal, v1::Reveal)                   \
  PAIR(play::ScoreSheet, v1::MatchSummary)         \
  PAIR(play::ServerMessage, v1::ServerMessage)     \
  PAIR(play::Sheet, v1::Sheet)                     \
  PAIR(play::Snapshot, v1::Snapshot)               \
  PAIR(play::Standings, v1::Standings)             \
  PAIR(play::Welcome, v1::Welcome)                 \
  PAIR(referee::SpokenLine, v1::StoredLine)        \
  PAIR(referee::SavedProgress, v1::StoredProgress) \
  PAIR(referee::RoomRecord, v1::StoredRoom)

#define RUMMI_DECLARE(Struct, Message) \
  Message encode(const Struct& value); \
  Struct decode(const Message& message);
RUMMI_CODECS(RUMMI_DECLARE)
#undef RUMMI_DECLARE

/// With no id yet.
v1::Command encode(const play::Request& request);
/// Nothing for a kind that has no struct.
std::optional<play::Request> decode(const v1::Command& command);

v1::Rules encode(const game::Rules& rules, const std::string& title = {});
play::TitledRules decode(const v1::Rules& rules);

std::string encode(game::TileSpan tiles);
game::Tiles decode_tiles(const std::string& bytes);

}  // namespace rummi::protocol

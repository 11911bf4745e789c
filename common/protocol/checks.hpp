// What a value must be like before the game can be trusted with it. `decode` calls these for every value that has one.
// Each cleans the value's text, and throws Malformed where it cannot be mended.
#pragma once

#include <stdexcept>

#include "play/state/club_view.hpp"
#include "play/state/score_sheet.hpp"
#include "play/state/server_message.hpp"
#include "referee/room_record.hpp"

namespace rummi::protocol {

class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws Malformed, naming `what`, unless the condition holds.
void require(bool condition, const char* what);
void require_seat(game::Seat seat, int seats);
game::Tile tile_of(std::int64_t face);

void check(const std::vector<game::TableSet>& sets);
void check(game::RoundView& round);
void check(const game::RoundResult& result);
void check(const game::MatchView& match);
void check(play::Look& look);
void check(play::Player& player);
void check(play::Presence& presence);
void check(play::Say& said);
void check(play::ChatLine& line);
void check(const play::ChatLog& log);
void check(const play::Snapshot& snapshot);
void check(const play::Preview& preview);
void check(play::ListedRoom& room);
void check(play::ClubRequests& requests);
void check(play::Notice& notice);
void check(const play::Welcome& welcome);
void check(play::Profile& profile);
void check(const play::SolvedDay& solved);
void check(const play::ScoreSheet& sheet);
void check(play::SheetFacts& facts);
void check(const play::HistoryPage& page);
void check(const play::ClubTable& table);
void check(play::ClubView& club);
void check(play::ClubNews& news);
void check(play::DeviceLetIn& let_in);
void check(const referee::RoomRecord& record);

/// These do not say themselves how many seats there are.
void check(const game::Event& event, int seats);
void check(const play::RoomEvent& event, int seats);

}  // namespace rummi::protocol

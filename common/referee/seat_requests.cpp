#include "referee/seat_requests.hpp"

#include <algorithm>

namespace rummi::referee {
namespace {

PlayerId asker_of(const SeatRequest& request) { return request.by.player; }

}  // namespace

void SeatRequests::note(SeatRequest request) {
  const auto earlier = std::ranges::find(requests_, request.by.player, asker_of);
  (earlier == requests_.end() ? requests_.emplace_back() : *earlier) = std::move(request);
}

void SeatRequests::withdraw(PlayerId player) {
  std::erase_if(requests_, [&](const SeatRequest& request) { return request.by.player == player; });
}

void SeatRequests::end_with(ConnectionId connection) {
  std::erase_if(requests_, [&](const SeatRequest& request) { return request.by.connection == connection; });
}

void SeatRequests::review(const RoomState& state, play::SeatSet connected) {
  const RoomRecord& record = state.record();
  std::erase_if(requests_, [&](const SeatRequest& request) {
    return state.phase() == play::Phase::finished || index(request.seat) >= record.seats() ||
           record[request.seat].holder != request.holder || connected.has(request.seat) ||
           (state.over_days() && !state.idle().has(request.seat)) || record.seat_of(request.by.player) ||
           record[request.seat].has_stand_in(StandIn::Because::left);
  });
}

const SeatRequest* SeatRequests::of(PlayerId player) const {
  const auto found = std::ranges::find(requests_, player, asker_of);
  return found == requests_.end() ? nullptr : &*found;
}

std::vector<SeatRequest> SeatRequests::open() const {
  std::vector<SeatRequest> waiting = requests_;
  std::erase_if(waiting, [](const SeatRequest& request) { return request.refused; });
  return waiting;
}

}  // namespace rummi::referee

#include "players/erasure.hpp"

namespace rummi::players {

void Erasure::erase(PlayerId player, const Done<std::vector<ClubId>>& done) {
  store_.find_traces(player, lifetime_.guard([=, this](Result<Traces, ErrorCode> traces) {
    if (!traces) return done(traces.error());
    const referee::EraseName erased{player, traces->members};
    for (const std::string& code : rooms_.knowing(erased)) {
      if (std::ranges::count(traces->rooms, code) == 0) traces->rooms.push_back(code);
    }
    erase_from(*std::move(traces), erased, done);
  }));
}

void Erasure::erase_from(Traces traces, const referee::EraseName& erased, const Done<std::vector<ClubId>>& done) {
  if (traces.rooms.empty()) {
    return store_.erase(erased.player, [clubs = traces.clubs, done](ErrorCode outcome) {
      outcome == ErrorCode::none ? done(clubs) : done(outcome);
    });
  }
  const std::string code = std::move(traces.rooms.back());
  traces.rooms.pop_back();
  // A room is in the middle of answering when this runs, but it is another room that hears next.
  rooms_.submit(code, erased, [=, this](const Error& error) {
    const bool worth_retrying = error.code == ErrorCode::storage_failing || error.code == ErrorCode::too_many_messages;
    worth_retrying ? done(error.code) : erase_from(traces, erased, done);
  });
}

}  // namespace rummi::players

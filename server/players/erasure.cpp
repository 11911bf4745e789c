#include "players/erasure.hpp"

namespace rummi::players {

void Erasure::erase(PlayerId player, const Finished& done) {
  store_.rooms_naming(player, lifetime_.guard([=, this](const auto& codes) {
    codes ? erase_from(*codes, player, done) : done(codes.error());
  }));
}

void Erasure::erase_from(std::vector<std::string> codes, PlayerId player, const Finished& done) {
  if (codes.empty()) return store_.erase(player, done);
  const std::string code = std::move(codes.back());
  codes.pop_back();
  // A room is in the middle of answering when this runs, but it is another room that hears next.
  rooms_.submit(code, referee::EraseName{player}, [=, this](const Error& error) {
    const bool worth_retrying = error.code == ErrorCode::storage_failing || error.code == ErrorCode::too_many_messages;
    worth_retrying ? done(error.code) : erase_from(codes, player, done);
  });
}

}  // namespace rummi::players

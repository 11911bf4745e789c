#include "clubs/game_timer.hpp"

namespace rummi::clubs {

GameTimer::GameTimer(Clock& clock, Store& store, std::function<void(ClubId)> on_changed)
    : clock_(clock), store_(store), on_changed_(std::move(on_changed)), alarm_(clock, [this] { advance(); }) {
  review();
}

void GameTimer::advance() {
  constexpr int kRetrySeconds = 30;
  store_.advance_games(clock_.unix_seconds(), lifetime_.guard([this](const Result<GamesAdvanced, ErrorCode>& advanced) {
    if (!advanced) return alarm_.fire_by(clock_.unix_seconds() + kRetrySeconds);
    for (const ClubId club : advanced->clubs) on_changed_(club);
    if (advanced->next_at) alarm_.fire_by(*advanced->next_at);
  }));
}

}  // namespace rummi::clubs

#pragma once

#include <functional>
#include <optional>

#include "play/state/score_sheet.hpp"
#include "protocol/session.hpp"

namespace rummi::client {

/// Nothing where its turns are missing or damaged.
std::optional<play::PastMatch> replayedIfSound(const play::PastMatch& match);

using OnFetched = std::function<void(std::optional<play::PastMatch>)>;

/// Asks for every round that the match lacks. `done` gets nothing where one is refused or damaged.
void fetchMatch(protocol::Session& session, play::PastMatch match, OnFetched done);
/// The same for one that has just ended, and so is on the first page of the player's history.
void fetchEndedMatch(protocol::Session& session, const std::string& id, OnFetched done);

}  // namespace rummi::client

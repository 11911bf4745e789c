#include "history/match_fetch.hpp"

#include "protocol/codec.hpp"
#include "protocol/journal.hpp"

namespace rummi::client {
std::optional<play::PastMatch> replayedIfSound(const play::PastMatch& match) {
  try {
    return protocol::verified(match);
  } catch (const protocol::Malformed&) {
    return std::nullopt;
  }
}

void fetchMatch(protocol::Session& session, play::PastMatch match, OnFetched done) {
  if (match.rounds.size() == match.summary.rounds_with_turns()) return done(replayedIfSound(match));
  const play::request::FetchRound question{match.summary.id, static_cast<int>(match.rounds.size()) + 1};
  session.send_command(protocol::encode(question),
                       [&session, match = std::move(match), done = std::move(done)](const v1::Reply& reply) mutable {
                         if (!reply.has_round()) return done(std::nullopt);
                         match.rounds.push_back(protocol::decode(reply.round()));
                         fetchMatch(session, match, done);
                       });
}

void fetchEndedMatch(protocol::Session& session, const std::string& id, OnFetched done) {
  session.send_command(protocol::encode(play::request::ListHistory{0}),
                       [&session, id, done = std::move(done)](const v1::Reply& reply) {
                         const std::vector<play::ScoreSheet> matches = protocol::decode(reply.history()).matches;
                         const auto found = std::ranges::find(matches, id, &play::ScoreSheet::id);
                         found == matches.end() ? done(std::nullopt) : fetchMatch(session, {*found}, done);
                       });
}

}  // namespace rummi::client

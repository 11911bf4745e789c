#include "history/match_fetch.hpp"

#include "protocol/codec.hpp"
#include "protocol/journal.hpp"

namespace rummi::client {
namespace {

void fetchRest(protocol::Session& session, v1::KeptMatch match, OnFetched done) {
  if (match.rounds_size() == match.summary().rounds_size()) return done(replayedIfSound(match));
  const v1::Command question =
      protocol::encode(play::request::FetchRound{match.summary().id(), match.rounds_size() + 1});
  session.send_command(question,
                       [&session, match = std::move(match), done = std::move(done)](const v1::Reply& reply) mutable {
                         if (!reply.has_round()) return done(std::nullopt);
                         *match.add_rounds() = reply.round();
                         fetchRest(session, match, done);
                       });
}

}  // namespace

std::optional<play::PastMatch> replayedIfSound(const v1::KeptMatch& match) {
  try {
    return protocol::replayed(protocol::decode(match.summary()), protocol::journal_of(match.rounds()));
  } catch (const protocol::Malformed&) {
    return std::nullopt;
  }
}

void fetchMatch(protocol::Session& session, const v1::MatchSummary& summary, OnFetched done) {
  v1::KeptMatch match;
  *match.mutable_summary() = summary;
  fetchRest(session, std::move(match), std::move(done));
}

void fetchEndedMatch(protocol::Session& session, const std::string& id, OnFetched done) {
  session.send_command(protocol::encode(play::request::ListHistory{0}),
                       [&session, id, done = std::move(done)](const v1::Reply& reply) {
                         const auto& matches = reply.history().matches();
                         const auto found = std::ranges::find(matches, id, &v1::MatchSummary::id);
                         found == matches.end() ? done(std::nullopt) : fetchMatch(session, *found, done);
                       });
}

}  // namespace rummi::client

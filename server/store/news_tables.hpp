// The SQL for what players have yet to be told about their clubs, and for their answers.
#pragma once

#include "clubs/news.hpp"
#include "clubs/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// News of where the player stands replaces any earlier about that club. `by` is null where no member did it.
void add_news(Database& database, ClubId club, const clubs::News& news, const clubs::Member* by);
/// Someone who has just changed the roster has seen where they stand.
void forget_stale_news(Database& database, ClubId club, PlayerId doer);
std::vector<play::ClubNews> news_for(Database& database, PlayerId player);

/// The news is gone afterwards, unless accepting it was refused.
Result<clubs::Concerned, ErrorCode> answer_news(Database& database, PlayerId player,
                                                const play::request::AnswerNews& answer, const ClubLimits& limits,
                                                std::int64_t time);
Result<clubs::Concerned, ErrorCode> invite_guest(Database& database, PlayerId player,
                                                 const play::request::InviteGuest& guest);

}  // namespace rummi::store

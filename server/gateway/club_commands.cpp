#include "gateway/club_commands.hpp"

#include "clubs/daily_puzzles.hpp"
#include "clubs/orders.hpp"
#include "clubs/rights.hpp"
#include "play/links/room_code.hpp"

namespace rummi::gateway {

void ClubCommands::preview(const Peer& peer, const std::string& token, const Respond& respond) {
  if (!limits_.may(peer, Limited::wrong_club_link)) return respond(too_many_wrong_links());
  store_.look_up(clubs::read_token(token), lifetime_.guard([=, this](const Result<play::ClubName, ErrorCode>& club) {
    if (!club && club.error() == ErrorCode::wrong_club_link) limits_.count(peer, Limited::wrong_club_link);
    if (!club) return respond(reply_with(club.error()));
    v1::Reply reply;
    *reply.mutable_preview()->mutable_club() = protocol::encode(*club);
    respond(std::move(reply));
  }));
}

void ClubCommands::carry_out(const Client& client, PlayerId player, const v1::ClubCommand& command, CommandKey key,
                             const Respond& respond) {
  if (command.has_follow() && !command.follow()) {
    pages_.stop_following(client.id);
    return respond({});
  }
  if (command.has_join() && !limits_.may(client.peer, Limited::wrong_club_link)) return respond(too_many_wrong_links());
  if (command.has_start() && !client.needs_no_password()) {
    if (const Error refusal = entry_.check_password(client.peer, command.start().password()))
      return respond(reply_with(refusal));
  }
  const std::int64_t now = services_.clock.unix_seconds();
  auto clean = clubs::cleaned(command, now);
  if (!clean) return respond(reply_with(clean.error()));

  clubs::Order order{player, *std::move(clean), now, services_.limits.clubs, {}, key, server_.host_mark};
  if (command.has_start() || command.has_replace_link())
    order.new_token = play::new_code(services_.random, play::kClubTokenLength);
  if (command.has_save_sheet()) order.new_match = new_match_id(now, services_.random.bits());
  auto answer = [=, this, id = client.id, peer = client.peer,
                 cleaned = order.command](const Result<v1::Reply, ErrorCode>& outcome) {
    const v1::Reply reply = outcome ? *outcome : reply_with(outcome.error());
    const ClubId club{reply.has_club() ? reply.club().id() : command.club()};
    if (reply.error().code() == v1::ERROR_WRONG_CLUB_LINK) limits_.count(peer, Limited::wrong_club_link);
    if (command.has_follow() && !reply.has_error() && clients_.find(id) != nullptr) pages_.follow(id, player, club);
    // A write that has failed may have reached the disk all the same.
    if (clubs::only_reads(command) || (outcome && reply.has_error())) return respond(reply);
    finish(club, cleaned, reply, respond);
  };
  store_.carry_out(std::move(order), lifetime_.guard(std::move(answer)));
}

void ClubCommands::finish(ClubId club, const v1::ClubCommand& command, const v1::Reply& reply, const Respond& respond) {
  if (clubs::changes_roster(command)) return changes_.spread({club}, [respond, reply] { respond(reply); });
  pages_.refresh(club);
  if (command.has_next_game() || command.has_skip_game()) games_.review();
  if (!command.has_close_table() || reply.has_error()) return respond(reply);
  rooms_.submit(command.close_table(), referee::CloseRoom{}, [this, club, respond](const Error& error) {
    pages_.refresh(club);
    respond(reply_with(error));
  });
}

void ClubCommands::answer_news(PlayerId player, const play::request::AnswerNews& answer, const Respond& respond) {
  store_.answer_news(player, answer, services_.limits.clubs, services_.clock.unix_seconds(), telling(player, respond));
}

void ClubCommands::invite(PlayerId player, const play::request::InviteGuest& guest, const Respond& respond) {
  store_.invite(player, guest, telling(player, respond));
}

Done<clubs::Concerned> ClubCommands::telling(PlayerId player, const Respond& respond) {
  return lifetime_.guard([=, this](const Result<clubs::Concerned, ErrorCode>& concerned) {
    if (!concerned) return respond(reply_with(clubs::with_limit(concerned.error(), services_.limits.clubs)));
    accounts_.refresh(player);
    accounts_.refresh(concerned->player);
    changes_.spread({concerned->club}, [respond] { respond({}); });
  });
}

void ClubCommands::note_solved(PlayerId player, const play::request::SolvePuzzle& solved, const Respond& respond) {
  if (!clubs::is_about_today(solved.day, services_.clock.unix_seconds()))
    return respond(reply_with(ErrorCode::wrong_puzzle));
  store_.note_solved(player, solved, lifetime_.guard([=, this](const Result<std::vector<ClubId>, ErrorCode>& clubs) {
    if (!clubs) return respond(reply_with(clubs.error()));
    for (const ClubId club : *clubs) pages_.refresh(club);
    respond({});
  }));
}

v1::Reply ClubCommands::too_many_wrong_links() const {
  return reply_with(ErrorCode::too_many_wrong_links, services_.limits.wrong_club_links.at_once);
}

}  // namespace rummi::gateway

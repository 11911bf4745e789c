#include "gateway/account_commands.hpp"

#include "protocol/protocol.hpp"
#include "unicode/user_text.hpp"

namespace rummi::gateway {

bool AccountCommands::carry_out(Client& client, const Visitor& visitor, const v1::Command& command) {
  const PlayerId player = visitor.player;
  const auto in_order = [&] { return clients_.blocking_responder(client, command); };
  switch (command.kind_case()) {
    case v1::Command::kListHistory:
    case v1::Command::kFetchRound:
    case v1::Command::kExportMatches:
    case v1::Command::kAskStandings: query_history(player, command, in_order()); break;
    case v1::Command::kAuthorize: authorize(client, player, command.authorize().password(), in_order()); break;
    case v1::Command::kRemoveName: erase(client, player, in_order()); break;
    default: return false;
  }
  return true;
}

void AccountCommands::query_history(PlayerId player, const v1::Command& question, const Respond& respond) {
  players_.query_history(player, question, lifetime_.guard([respond](Result<v1::Reply, ErrorCode> outcome) {
    respond(outcome ? *std::move(outcome) : reply_with(outcome.error()));
  }));
}

void AccountCommands::edit_profile(const Visitor& visitor, play::EditProfile edit, const Respond& respond) {
  if (edit.name) {
    edit.name = unicode::clean_text(*edit.name, unicode::kLongestName);
    if (!edit.name) return respond(reply_with(ErrorCode::bad_name, unicode::kLongestName));
  }
  std::erase_if(edit.save, [](const play::TitledRules& rules) { return rules.title.empty(); });
  // A device whose clock is ahead must not leave a run that no real day could follow.
  if (edit.solved && edit.solved->day > (clock_.unix_seconds() / 86'400) + 1) edit.solved.reset();
  auto answer = [=, this](const Result<play::Profile, ErrorCode>& profile) {
    if (!profile)
      return respond(
          reply_with(profile.error(), profile.error() == ErrorCode::too_many_saved_rules ? play::kMostSavedRules : 0));
    if (Client* client = clients_.find(visitor.connection); client != nullptr && client->visitor) {
      client->visitor->name = profile->name;
      client->visitor->look = profile->look;
    }
    accounts_.refresh(visitor.player);
    v1::Reply reply;
    *reply.mutable_profile() = protocol::encode(*profile);
    if (!edit.name && !edit.look) return respond(std::move(reply));
    players_.load_account(visitor.player,
                          lifetime_.guard([=, this](const Result<players::Account, ErrorCode>& account) {
                            std::vector<ClubId> clubs;
                            for (const play::ClubName& club : account ? account->clubs : std::vector<play::ClubName>())
                              clubs.push_back(ClubId{club.id});
                            club_changes_.spread(clubs, [respond, reply] { respond(reply); });
                          }));
  };
  players_.edit_profile(visitor.player, std::move(edit), lifetime_.guard(std::move(answer)));
}

void AccountCommands::authorize(Client& client, PlayerId player, const std::string& password, const Respond& respond) {
  // As a peer from afar: what is kept here goes with the player to their other devices.
  if (!server_.may_make_rooms(password, false))
    return respond(reply_with(entry_.check_password(client.peer, password)));
  if (const Error refusal = entry_.check_password(client.peer, password)) return respond(reply_with(refusal));
  client.authorized = true;
  players_.mark_as_host(player, server_.host_mark, lifetime_.guard([=, this](ErrorCode outcome) {
    accounts_.refresh(player);
    respond(reply_with(outcome));
  }));
}

void AccountCommands::erase(const Client& client, PlayerId player, const Respond& respond) {
  if (entry_.room_of(client) != nullptr) return respond(reply_with(ErrorCode::already_in_room));
  clients_.turn_away_player(player, ErrorCode::name_removed, client.id);
  erasure_.erase(player, lifetime_.guard([this, player, respond,
                                          id = client.id](const Result<std::vector<ClubId>, ErrorCode>& clubs) {
    if (!clubs) return respond(reply_with(clubs.error()));
    clients_.turn_away_player(player, ErrorCode::name_removed, id);
    clients_.make_anonymous(id);
    // They may be in anyone's history, and a guest in any club's.
    accounts_.refresh_all();
    club_pages_.refresh_all();
    club_changes_.spread(*clubs, [respond] { respond({}); });
  }));
}

}  // namespace rummi::gateway

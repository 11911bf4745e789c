#include "play/room/invitation.hpp"

#include "play/words/wording.hpp"
#include "unicode/user_text.hpp"

namespace rummi::play {
namespace {

Text why_no_seat(const Preview& preview) {
  if (preview.finished) return say("invite.finished").with("name", player_name(preview.players, preview.host));
  if (preview.begun) return say("invite.begun");
  return preview.players.size() == game::kMostSeats ? say("invite.full") : Text{};
}

}  // namespace

Invitation invitation_to(const Preview& preview, const std::string& name, const Error& refusal) {
  const RoomStatus status =
      status_of({.rules = preview.rules,
                 .players = preview.players,
                 .presence = {.host = preview.host, .connected = preview.connected, .idle = preview.idle},
                 .club_table = preview.club_table},
                DealCheck::Verdict::none);
  Invitation invitation{.heading = say("invite.heading").with("name", status.host_name),
                        .rules = rules_summary(preview.rules, preview.rules.title),
                        .seats = status.seats,
                        .note = why_no_seat(preview),
                        .may_watch = preview.spectators_allowed,
                        .club_note = status.club_note};
  const bool has_free_seat = invitation.note.empty();
  if (has_free_seat) std::tie(invitation.way, invitation.way_label) = std::pair(Way::sit, say("join.sit"));
  if (preview.finished) return invitation;

  for (const SeatRow& row : status.seats) {
    const Player& player = preview.players[row.seat];
    const bool namesake =
        !player.computer && !player.left &&
        (refusal == Error(ErrorCode::name_at_table, row.seat) || unicode::folded(player.name) == unicode::folded(name));
    // In a lobby, whoever is away has usually only gone to send the invite.
    const bool on_offer = player.computer
                              ? preview.begun && !preview.rules.over_days() && preview.round < preview.rules.rounds
                              : row.away && !has_free_seat;
    Action claim{Action::Kind::claim_seat, row.seat, player.name,
                 say(player.computer ? "claim.ask_computer" : "claim.i_am").with("name", row.name)};
    if (namesake) {
      claim.label = say("club.same_person");
      invitation.note = sentences(why_no_seat(preview), say("invite.namesake").with("name", player.name));
      if (has_free_seat)
        std::tie(invitation.way, invitation.way_label) = std::pair(Way::sit_beside_namesake, say("club.someone_else"));
    }
    if (namesake || on_offer)
      invitation.claims.insert(namesake ? invitation.claims.begin() : invitation.claims.end(), claim);
  }
  return invitation;
}

}  // namespace rummi::play

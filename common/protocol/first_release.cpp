#include "protocol/first_release.hpp"

#include <algorithm>
#include <array>

#include "protocol/room_codec.hpp"

namespace rummi::protocol {
namespace {

std::string nearest_level(const v1::Player& player) {
  return std::string(name(in_first_release(decode_level(player.level()))));
}

void fit_levels(Repeated<v1::Player>& players) {
  for (v1::Player& player : players) {
    if (player.computer()) player.set_level(nearest_level(player));
  }
}

template <class Message>
void drop_where(Repeated<Message>& messages, const auto& unwanted) {
  messages.erase(std::remove_if(messages.begin(), messages.end(), unwanted), messages.end());
}

void fit_matches(Repeated<v1::MatchSummary>& matches) {
  drop_where(matches, [](const v1::MatchSummary& match) { return !known_to_first_release(decode(match.rules())); });
  for (v1::MatchSummary& match : matches) fit_levels(*match.mutable_players());
}

}  // namespace

void fit_to_first_release(v1::Snapshot& snapshot) { fit_levels(*snapshot.mutable_players()); }

void fit_to_first_release(v1::Reply& reply) {
  if (reply.has_history()) {
    fit_matches(*reply.mutable_history()->mutable_matches());
    fit_matches(*reply.mutable_history()->mutable_under_way());
  }
  if (!reply.has_standings()) return;
  drop_where(*reply.mutable_standings()->mutable_rows(), [](const v1::Standing& row) {
    return row.player().computer() && row.player().level() != nearest_level(row.player());
  });
}

void fit_to_first_release(v1::ChatLine& line) {
  constexpr std::array kFromNudgeOn{"Your turn! · ¡Te toca!", ":)", ":D", ":O", ":(", "Hmm…", "<3"};
  static_assert(v1::PHRASE_NUDGE + kFromNudgeOn.size() == v1::Phrase_ARRAYSIZE);
  const int place = line.said().phrase() - v1::PHRASE_NUDGE;
  if (place >= 0 && place < std::ssize(kFromNudgeOn)) line.mutable_said()->set_text(kFromNudgeOn[place]);
}

v1::ChatLine club_notice_for_first_release() {
  v1::ChatLine line;
  line.set_name("Rummi");
  line.mutable_said()->set_text(
      "This is a club’s table: its members can see and replay your matches here. · "
      "Esta mesa es de un club: sus miembros pueden ver y repasar tus partidas aquí.");
  return line;
}

}  // namespace rummi::protocol

// What a player has typed or pasted where an invite is wanted.
#pragma once

#include "play/links/invite.hpp"
#include "play/state/server_message.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

enum class Purpose : std::uint8_t { none, room, club, transfer, hosting };

struct Pasted {
  Purpose purpose = Purpose::none;
  /// The room's code, the club's token, the transfer code or the password.
  std::string value;
  /// Why it has no purpose.
  Text trouble;
  /// Nothing for a code alone, which is for whichever server the player has chosen.
  std::optional<Invite> link;

  RUMMI_FIELDS(purpose, value, trouble)
};

/// A link, a message that holds one, or a room's code.
Pasted read_pasted(std::string_view text);

/// A page can reach only its own server, and so sends the player to any other.
struct Elsewhere {
  Text question;
  /// The page's link where the text has one, and otherwise the app's.
  std::string link;

  RUMMI_FIELDS(question, link)
};

/// Nothing unless the text has a link to another server than the one at `origin`, which has sent that welcome.
std::optional<Elsewhere> elsewhere_than(std::string_view origin, const Welcome& welcome, std::string_view text);

}  // namespace rummi::play

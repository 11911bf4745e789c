#pragma once

#include "play/links/invite.hpp"
#include "play/room/sharing.hpp"
#include "play/state/server_message.hpp"

namespace rummi::client {

/// How others reach a server, with the app and with a browser.
struct ServerLinks {
  /// It has no room and no secret.
  play::Invite app;
  play::Sharing page;

  /// What to send for a room's code or a club's token: the page's link, the app's, or both.
  std::string forSending(const play::Invite& target) const;
  /// Empty where no browser could open the server.
  std::string pageLink(const play::Invite& target) const {
    return page.origin.empty() ? "" : target.page_link(page.origin);
  }
};

/// `seenKey` is the connection's: a fingerprint, kPubliclyTrusted, or empty with no encryption.
ServerLinks linksOf(const play::Address& reached, const std::string& seenKey, const play::Welcome& welcome);
/// The client's own server, once that is open to the network.
ServerLinks linksOfOwnServer(std::uint16_t port, const std::string& key);

}  // namespace rummi::client

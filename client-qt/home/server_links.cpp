#include "home/server_links.hpp"

#include "network/own_server.hpp"
#include "network/trust.hpp"

namespace rummi::client {
namespace {

std::string originIn(const std::string& url) {
  const auto address = play::read_address(url);
  return address ? address->origin() : "";
}

}  // namespace

std::string ServerLinks::forSending(const play::Invite& target) const {
  std::string browsers = pageLink(target);
  if (browsers.starts_with("https:")) return browsers;
  // The app takes its own link before a page's, and so encrypts where a browser cannot.
  const play::Invite own{.server = app.server, .code = target.code, .key = app.key, .club = target.club};
  return browsers.empty() ? own.link() : browsers + "\n" + own.link();
}

ServerLinks linksOf(const play::Address& reached, const std::string& seenKey, const play::Welcome& welcome) {
  const bool trusted = seenKey == kPubliclyTrusted;
  const bool hasPage = !welcome.page_version.empty();
  const play::Origins origins{originIn(welcome.public_url), originIn(welcome.lan_url),
                              trusted || reached.plain ? reached.origin() : ""};
  ServerLinks links{{{reached.host, reached.port}, "", welcome.key},
                    play::sharing_for(hasPage ? origins : play::Origins{})};
  if (const auto published = play::read_address(welcome.public_address)) {
    links.app.server = *published;
  } else if (!seenKey.empty()) {
    // The key that this window has seen for itself is worth more than the server's word.
    links.app.key = trusted ? "" : seenKey;
  }
  return links;
}

ServerLinks linksOfOwnServer(std::uint16_t port, const std::string& key) {
  const std::string host = localNetworkAddress().toStdString();
  return {{{host, port}, "", key}, play::sharing_for({.lan_url = play::Address{host, port, true}.origin()})};
}

}  // namespace rummi::client

#include "play/room/sharing.hpp"

namespace rummi::play {
namespace {

bool is_this_computer(std::string_view origin) {
  const std::string_view host = origin.substr(origin.find("//") + 2);
  return host == "localhost" || host.starts_with("localhost:") || host.starts_with("127.") || host.starts_with("[::1]");
}

}  // namespace

Sharing sharing_for(const Origins& origins) {
  if (!origins.public_url.empty()) return {origins.public_url};
  for (const std::string& origin : {origins.reached, origins.lan_url}) {
    if (origin.empty() || is_this_computer(origin)) continue;
    return {origin, origin.starts_with("https:") ? Text{} : say("invite.unencrypted")};
  }
  return {"", say("invite.no_browsers")};
}

Text warning_of_address(const Sharing& sharing, bool has_public_address) {
  if (sharing.origin.ends_with(".trycloudflare.com")) return say("club.tunnel_warning");
  const bool lasts = sharing.origin.empty() ? has_public_address : sharing.origin.starts_with("https:");
  return lasts ? Text{} : say("club.home_warning");
}

}  // namespace rummi::play

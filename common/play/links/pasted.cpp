#include "play/links/pasted.hpp"

#include <algorithm>

#include "play/links/room_code.hpp"

namespace rummi::play {

Pasted read_pasted(std::string_view text) {
  const std::optional<Invite> link = find_invite(text);
  if (!link) {
    if (mentions_invite(text)) return {.trouble = say("notice.damaged_link")};
    if (const auto code = read_room_code(text)) return {Purpose::room, *code};
    return {.trouble = say("notice.not_a_code").with("letters", in_fours(kCodeLetters))};
  }
  if (!link->transfer.empty()) return {Purpose::transfer, link->transfer, {}, link};
  if (!link->club.empty()) return {Purpose::club, link->club, {}, link};
  if (!link->code.empty()) return {Purpose::room, link->code, {}, link};
  return {Purpose::hosting, link->password, {}, link};
}

std::optional<Elsewhere> elsewhere_than(std::string_view origin, const Welcome& welcome, std::string_view text) {
  const std::optional<Invite> link = find_invite(text);
  if (!link || (!link->key.empty() && link->key == welcome.key)) return std::nullopt;
  const std::optional<Invite> for_page = find_page_invite(text);
  const Address& server = for_page ? for_page->server : link->server;
  const auto is_that_server = [&](std::string_view own) {
    const auto address = read_address(own);
    return address && address->text() == server.text();
  };
  if (std::ranges::any_of(
          std::initializer_list<std::string_view>{origin, welcome.public_url, welcome.lan_url, welcome.public_address},
          is_that_server))
    return std::nullopt;
  return Elsewhere{say(for_page ? "join.other_page" : "join.other_app").with("address", server.host),
                   for_page ? for_page->page_link(server.origin()) : link->link()};
}

}  // namespace rummi::play

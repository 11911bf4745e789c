#include "gateway/previews.hpp"

#include <algorithm>
#include <span>

#include "play/links/room_code.hpp"
#include "players/identities.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::gateway {
namespace {

using Profiles = Result<std::vector<std::optional<players::NamedPlayer>>, ErrorCode>;

v1::Player as_player(const players::NamedPlayer& profile) {
  return protocol::encode(play::Player{.name = profile.name, .look = profile.look});
}

/// One for each slot of the peer's cookie, in their order; none without a cookie.
std::vector<players::SignIn> cookie_sign_ins(const Peer& peer) {
  std::vector<players::SignIn> sign_ins;
  if (peer.device_key.empty()) return sign_ins;
  sign_ins.reserve(protocol::kCookieSlots);
  for (std::uint32_t slot = 0; slot < protocol::kCookieSlots; ++slot)
    sign_ins.push_back({players::secret_of_cookie(peer.device_key, slot)});
  return sign_ins;
}

v1::Reply preview_of(const referee::SavedRoom& saved, play::SeatSet connected) {
  const referee::RoomRecord& room = saved.record;
  const auto is_deal = [](const referee::JournalEntry& entry) {
    return std::holds_alternative<game::Deal>(entry.event);
  };
  v1::Reply reply;
  *reply.mutable_preview() = protocol::encode(
      play::Preview{room.players(), room.rules, room.host_among(room.people()), connected, room.match != MatchId::none,
                    saved.finished, static_cast<int>(std::ranges::count_if(saved.journal, is_deal)),
                    room.spectators_allowed, room.club != ClubId::none, saved.progress.shown.idle});
  return reply;
}

}  // namespace

void Previews::answer(const Peer& peer, const v1::Peek& peek, const Respond& respond) {
  if (peek.has_room()) return of_room(peer, peek.room(), respond);
  if (peek.has_transfer_code()) return of_transfer(peer, peek.transfer_code(), respond);
  peek.has_device() ? of_device(peer, respond) : respond(reply_with(ErrorCode::unknown_command));
}

void Previews::of_device(const Peer& peer, const Respond& respond) {
  if (peer.device_key.empty()) return respond(reply_with(ErrorCode::no_cookie));
  players_.look_up(cookie_sign_ins(peer), lifetime_.guard([respond](const Profiles& found) {
    if (!found) return respond(reply_with(found.error()));
    v1::Reply reply;
    v1::Preview& preview = *reply.mutable_preview();
    std::uint32_t slot = 0;
    for (const auto& profile : *found) {
      if (profile) {
        *preview.add_players() = as_player(*profile);
        preview.add_cookie_slots(slot);
      }
      ++slot;
    }
    respond(std::move(reply));
  }));
}

void Previews::of_room(const Peer& peer, const std::string& typed, const Respond& respond) {
  if (!limits_.may(peer, Limited::wrong_code))
    return respond(reply_with(ErrorCode::too_many_wrong_codes, services_.limits.wrong_codes.at_once));
  const std::string code = play::read_room_code(typed).value_or("");
  services_.store.load_room(code, lifetime_.guard([=, this](const Result<referee::SavedRoom, ErrorCode>& saved) {
    if (saved && !saved->record.solo) {
      const rooms::Room* room = rooms_.find(code);
      return respond(preview_of(*saved, room != nullptr ? room->connected() : play::SeatSet()));
    }
    if (saved || saved.error() == ErrorCode::no_such_room) limits_.count(peer, Limited::wrong_code);
    respond(reply_with(saved ? ErrorCode::no_such_room : saved.error()));
  }));
}

void Previews::of_transfer(const Peer& peer, const std::string& typed, const Respond& respond) {
  if (!limits_.may(peer, Limited::wrong_guess)) return respond(reply_with(ErrorCode::too_many_guesses));
  const auto code = play::read_code(typed, play::kTransferCodeLength);
  if (!code) return respond(reply_with(ErrorCode::wrong_transfer_code));
  limits_.count(peer, Limited::wrong_guess);
  std::vector<players::SignIn> sign_ins = cookie_sign_ins(peer);
  sign_ins.push_back({.transfer_code = *code, .time = services_.clock.unix_seconds()});
  players_.look_up(std::move(sign_ins), lifetime_.guard([=, this](const Profiles& found) {
    if (!found || found->back()) limits_.give_back(peer, Limited::wrong_guess);
    if (!found) return respond(reply_with(found.error()));
    const auto& owner = found->back();
    if (!owner) return respond(reply_with(ErrorCode::wrong_transfer_code));
    v1::Reply reply;
    *reply.mutable_preview()->add_players() = as_player(*owner);
    const auto slots = std::span(*found).first(found->size() - 1);
    const auto own =
        std::ranges::find_if(slots, [&](const auto& held) { return held && held->player == owner->player; });
    if (own != slots.end()) reply.mutable_preview()->add_cookie_slots(static_cast<std::uint32_t>(own - slots.begin()));
    respond(std::move(reply));
  }));
}

}  // namespace rummi::gateway

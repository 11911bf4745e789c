// What a server sends, as far as a session reads it. The rest of a reply, and a club's page, go to whoever has asked.
#pragma once

#include "play/state/club_view.hpp"
#include "play/state/listed_room.hpp"
#include "play/state/notice.hpp"
#include "play/state/requests.hpp"
#include "play/state/room_events.hpp"

namespace rummi::play {

inline constexpr std::uint32_t kProtocolVersion = 2;

struct Welcome {
  std::string secret;
  std::string name;
  std::vector<std::string> rooms;
  std::string public_address;
  std::string key;
  bool may_host = false;
  bool may_play_solo = false;
  std::string page_version;
  std::string public_url;
  std::string lan_url;
  std::vector<ClubName> clubs;
  /// A server of version 0.2.0 has none.
  std::optional<Profile> profile;
  std::vector<ClubNews> news;
  std::uint32_t history_revision = 0;
  std::vector<ListedRoom> listed;
  std::vector<ClubRequests> requests;
  std::string push_key;
  bool operates = false;
  RUMMI_MESSAGE(Welcome, secret, name, rooms, public_address, key, may_host, may_play_solo, page_version, public_url,
                lan_url, clubs, profile, news, history_revision, listed, requests, push_key, operates)
};

struct Reply {
  std::uint32_t id = 0;
  std::optional<Error> error;
  std::optional<Welcome> welcome;
  std::optional<Preview> preview;

  std::optional<Profile> profile;
  std::optional<DeviceList> devices;
  std::optional<Player> asked;
  RUMMI_MESSAGE(Reply, id, error, welcome, preview, profile, devices, asked)
};

/// It has at most one part beside the reply.
struct ServerMessage {
  std::optional<Reply> reply;
  std::optional<RoomEvent> event;
  std::optional<Snapshot> snapshot;
  std::optional<request::Draft> draft;
  std::optional<ChatLine> chat;
  std::optional<Error> dismissed;
  std::optional<Error> closing;
  std::optional<Welcome> account;
  std::optional<std::string> forget_speaker;
  std::optional<Notice> notice;

  RUMMI_MESSAGE(ServerMessage, reply, event, snapshot, draft, chat, dismissed, closing, account, forget_speaker, notice)
};

}  // namespace rummi::play

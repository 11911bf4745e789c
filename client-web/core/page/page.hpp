#pragma once

#include "core/browser.hpp"
#include "play/player/agenda.hpp"
#include "play/player/profile_sync.hpp"
#include "play/room/entrance.hpp"
#include "play/room/room.hpp"
#include "play/session/session.hpp"
#include "play/table/table_input.hpp"

namespace rummi::web {

enum class Form : std::uint8_t { room, club };

/// All that the first module keeps: what it takes to sit down and play.
struct Page final : private play::Session::Listener {
  Page();

  /// Clears the room for the one that the player is about to enter.
  play::Entrance& way_in();
  void leave_room();
  play::RulesForm& rules(Form form) { return form == Form::room ? room.rules() : club_rules; }

  play::Session session;
  /// The last one.
  play::Welcome welcome;
  play::ProfileSync profile{browser(), session, [](const Error& reason) { call_host("profileRefused", reason); }};
  play::Agenda agenda{browser()};
  play::Room room;
  play::Entrance entrance{browser()};
  play::RulesForm club_rules;
  play::TableInput input{browser(), room.turn().table()};

 private:
  void send_request(std::uint32_t id, const play::Request& request) override { call_host("transmit", id, request); }
  void reconnect() override { call_host("reconnect"); }
  void welcomed(const play::Welcome& news) override;
  void account_changed(const play::Welcome& account) override;
  void room_changed(const play::RoomView& view, const play::Update& update) override;
  void heard(const play::ChatLine& line) override { room.hear(line); }
  void forget_speaker(const std::string& name) override { room.chat().forget(name); }
  void dismissed(const Error& reason, const std::string& code) override;
  void turned_away(const Error& reason, bool lasting) override { call_host("turnedAway", reason, lasting); }
  void name_refused(const Error& reason) override { call_host("nameRefused", reason); }
};

Page& page();

}  // namespace rummi::web

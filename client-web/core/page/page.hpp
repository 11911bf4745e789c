#pragma once

#include "core/browser.hpp"
#include "core/page/own_table_link.hpp"
#include "play/player/agenda.hpp"
#include "play/player/profile_sync.hpp"
#include "play/room/entrance.hpp"
#include "play/room/room.hpp"
#include "play/session/session.hpp"
#include "play/table/table_input.hpp"

namespace rummi::web {

enum class Form : std::uint8_t { room, club, sheet };

/// All that the first module keeps: what it takes to sit down and play.
struct Page final : private play::Session::Listener {
  Page();

  /// Clears the room for the one that the player is about to enter.
  play::Entrance& way_in(bool on_device = false);
  void leave_room();
  /// The seat stays theirs.
  void step_out();
  play::RulesForm& rules(Form form) {
    if (form == Form::room) return room.rules();
    return form == Form::club ? club_rules : sheet_rules;
  }

  play::Session session;
  /// The last one.
  play::Welcome welcome;
  play::ProfileSync profile{browser(), session, [](const Error& reason) { call_host("profileRefused", reason); }};
  play::Agenda agenda{browser()};
  play::Room room;
  play::Entrance entrance{browser()};
  play::RulesForm club_rules;
  play::RulesForm sheet_rules;
  OwnTableLink own_table{*this};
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

  bool at_own_table_ = false;
};

Page& page();

}  // namespace rummi::web

#include "core/page/page.hpp"

#include <utility>
#include "core/board_api.hpp"

namespace rummi::web {

Page::Page()
    : session(*this, call_host<std::uint64_t>("randomNumber") | 1U),
      room(browser(), sha256),
      club_rules(browser(),
                 [](const game::Rules& rules, const std::string& title) { call_host("setClubRules", rules, title); }),
      sheet_rules(
          browser(),
          [this](const game::Rules& rules, const std::string& title) {
            sheet_rules.show(game::at_pace(rules, false), title);
          },
          true) {
  entrance.attach(&session);
  room.next_match = [this] { return agenda.next().value_or(play::AgendaRow{}).title; };
}

play::Entrance& Page::way_in(bool on_device) {
  play::Session& link = on_device ? own_table.sit() : session;
  if (std::exchange(at_own_table_, on_device) || on_device) entrance.attach(&link);
  room.enter(link);
  return entrance;
}

void Page::step_out() {
  leave_room();
  if (!at_own_table_) session.step_out();
}

void Page::leave_room() {
  if (at_own_table_) call_host("leftOwnTable");
  room.leave();
  agenda.set_present({}, {});
}

void Page::welcomed(const play::Welcome& news) {
  agenda.take({}, welcome = news);
  call_host("welcomed");
  profile.welcomed(news, "agreed_profile");
}

void Page::account_changed(const play::Welcome& account) {
  profile.account_changed(account);
  agenda.take({}, welcome = account);
  call_host("accountChanged");
}

void Page::room_changed(const play::RoomView& view, const play::Update& update) {
  agenda.set_present({}, view.code);
  room.follow(view, update);
  if (update.kind == play::Update::Kind::snapshot) call_host("enteredRoom", view.code, !view.seat);
}

void Page::dismissed(const Error& reason, const std::string& code) {
  leave_room();
  call_host("dismissed", reason, code);
}

Page& page() {
  static Page the_page;
  return the_page;
}

play::Tabletop& table_of(Board /*board*/) { return page().room.turn().table(); }
play::TableInput& input_of(Board /*board*/) { return page().input; }

}  // namespace rummi::web

#include "core/page/page.hpp"

#include "core/board_api.hpp"

namespace rummi::web {

Page::Page()
    : session(*this, call_host<std::uint64_t>("randomNumber") | 1U),
      room(browser(), [](std::string_view text) { return call_host<std::string>("sha256", std::string(text)); }),
      club_rules(browser(),
                 [](const game::Rules& rules, const std::string& title) { call_host("setClubRules", rules, title); }) {
  entrance.attach(&session);
  room.next_match = [this] { return agenda.next().value_or(play::AgendaRow{}).title; };
}

play::Entrance& Page::way_in() {
  room.enter(session);
  return entrance;
}

void Page::leave_room() {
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

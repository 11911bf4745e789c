// What the page can ask of its session. It supplies the socket and the codec.
#pragma once

#include "core/page/page.hpp"
#include "play/links/pasted.hpp"
#include "play/links/room_code.hpp"
#include "play/player/device_list.hpp"
#include "play/room/invitation.hpp"

namespace rummi::web {

void list_session_api(auto& add) {
  add("socketOpened()", [] { page().session.opened(); });
  add("socketClosed()", [] {
    page().session.closed();
    if (page().session.room()) page().room.link_lost(page().session.closing());
  });
  add("receive(message)", [](play::ServerMessage message) { return page().session.received(std::move(message)); });
  add("receiveFromTable(message)",
      [](play::ServerMessage message) { return page().own_table.receive(std::move(message)); });
  add("ping()", [] { page().session.send_once(play::request::Ping{}); });
  add("giveUpOutsideRoom()", [] { page().session.room() ? void() : page().session.give_up(); });
  add("online()", [] { return page().session.online(); });
  add("settled()", [] { return page().session.settled(); });
  add("wantsConnection()", [] { return page().session.wants_connection(); });

  add("switchPlayer(identity)", [](std::optional<play::Identity> identity) {
    page().profile.reset();
    page().agenda.forget({});
    page().session.switch_player(std::move(identity));
  });
  add("noteStored(key)", [](Words key) {
    if (play::is_profile_key(key)) page().profile.review_soon();
  });
  add("reviewProfile()", [] { page().profile.review(); });
  add("deviceRows(list)", [](const play::DeviceList& list) { return play::device_rows(list); });
  add("ask(kind, transmit, then)",
      [](Words kind, std::function<void(std::uint32_t)> transmit, std::function<void(const Error&)> then) {
        page().session.ask(kind, std::move(transmit),
                           [then = std::move(then)](const play::Reply& reply) { then(reply.error.value_or(Error())); });
      });
  add("codeLetters()", [] { return std::string(play::kCodeLetters); });
  add("readPasted(text)", [](Words text) { return play::read_pasted(text); });
  add("elsewhereThan(origin, text)",
      [](Words origin, Words text) { return play::elsewhere_than(origin, page().welcome, text); });
}

void list_entrance_api(auto& add) {
  using Then = const play::Entrance::Then&;
  add("invitation(preview, name, refusal)", [](const play::Preview& preview, Words name, std::optional<Error> refusal) {
    return play::invitation_to(preview, name, refusal.value_or(Error()));
  });
  add("makeRoom(wish, onDevice, then)",
      [](const play::NewRoom& wish, bool on_device, Then then) { page().way_in(on_device).make_room(wish, then); });
  add("enter(code, way, toldOfClub, then)", [](Words code, play::Way way, bool told, Then then) {
    page().way_in(code.starts_with(play::kOwnTableMark)).enter(code, way, told, then);
  });
  add("leavesOtherWays(refusal)", [](const Error& refusal) { return play::leaves_other_ways(refusal); });
  add("askForSeat(code, claim, onNews, then)",
      [](Words code, const play::Action& claim, const play::Entrance::OnNews& on_news, Then then) {
        page().way_in().ask_for_seat(code, claim, on_news, then);
      });
  add("withdraw()", [] { page().entrance.withdraw([](const Error& /*error*/) {}); });
  add("dismissal(reason)", [](const Error& reason) { return play::dismissal_for(reason); });
  add("leave(then)", [](Then then) { page().entrance.leave(then); });
  add("stepOut()", [] { page().step_out(); });
}

}  // namespace rummi::web

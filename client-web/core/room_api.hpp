#pragma once

// The functions of the module that a room needs.

#include "core/shared_api.hpp"
#include "play/room/levels.hpp"
#include "play/room/sharing.hpp"
#include "play/room/table_memory.hpp"
#include "play/room/turn_log.hpp"
#include "play/table/tile_art.hpp"

namespace rummi::web {

void list_tile_api(auto& add) {
  add("tileName(face)", [](game::Tile tile) { return play::tile_name(tile); });
  add("tileSvg(face, highContrast, large)",
      [](std::optional<game::Tile> tile, bool strong, bool large) { return play::tile_svg(tile, {strong, large}); });
}

void list_news_api(auto& add) {
  const auto follow = [](const std::optional<play::Update>& update) {
    if (update) room_part().room.follow(room_part().view, *update);
    return update.has_value();
  };
  using Follow = decltype(follow);
  add("enterRoom()", [] { room_part().room.enter(browser()); });
  add("leaveRoom()", [] { room_part().room.leave(); });
  add("followSnapshot(snapshot)", [](Snapshot snapshot) {
    play::RoomView& view = room_part().view = std::move(snapshot.view);
    view.rules_title = snapshot.rules.title;
    view.log = play::log_of(snapshot.log);
    Follow()(play::Update{play::Update::Kind::snapshot, snapshot.clock});
  });
  add("followEvent(event)",
      [](play::RoomEvent event) { return Follow()(play::follow(room_part().view, std::move(event))); });
  add("followDraft(draft)",
      [](Draft draft) { Follow()(play::follow(room_part().view, draft.turn, std::move(draft.sets))); });
  add("hear(line)", [](const ChatLine& heard) {
    room_part().room.hear({heard.line.seat, heard.line.name, heard.said.text, heard.said.phrase});
  });
  add("linkLost(reason)", [](const std::optional<play::ServerError>& reason) { room_part().room.link_lost(reason); });
  add("errorWords(error)", [](const play::ServerError& error) { return play::error_words(error); });
  add("invitation(preview)", [](Preview preview) {
    preview.view.rules_title = preview.rules.title;
    return play::invitation_to(std::move(preview.view), preview.begun, preview.finished);
  });
  add("forgetTable(code)", [](Words code) { play::forget_table(browser(), code); });
  add("playerNames(match)", [](const play::ScoreSheet& sheet) { return play::player_names(sheet.players); });
}

void list_table_api(auto& add) {
  add("sharing(origins)", [](const play::Origins& origins) { return play::sharing_for(origins); });
  add("roomStatus()", [] { return room_part().room.status(); });
  add("outage()", [] { return room_part().room.online() ? play::Text{} : room_part().room.outage(); });
  add("clockFace()", [] { return room_part().room.clock().face(); });
  add("perform(action)", [](const play::Action& action) { room_part().room.perform(action); });
  add("closeOffer()", [] { room_part().room.close_offer(); });
  add("addComputer()", [] { room_part().room.add_computer(); });
  add("setLevel(seat, level)", [](int seat, int level) { room_part().room.set_level(seat, level); });
  add("levels()", [] { return play::level_rows(); });
  add("allowHints(allowed)", [](bool allowed) { room_part().room.send(play::request::AllowHints{allowed}); });
  add("allowSpectators(allowed)", [](bool allowed) { room_part().room.send(play::request::AllowSpectators{allowed}); });
  add("startMatch()", [] { room_part().room.send(play::request::StartMatch{}); });
  add("sayReady()", [] { room_part().room.say_ready(); });
  add("setPaused(paused)", [](bool paused) { room_part().room.set_paused(paused); });
  add("stopWaiting()", [] { room_part().room.send(play::request::StopWaiting{}); });
  add("abandonMatch()", [] { room_part().room.send(play::request::AbandonMatch{}); });
  add("lookAway(away)", [](bool away) { room_part().room.look_away(away); });
  add("scores()", [] { return room_part().room.scores().status(); });
  add("chooseRound(round)", [](int round) { room_part().room.scores().choose_round(round); });

  add("turnStatus()", [] { return room_part().room.turn().status(); });
  add("turnedUp()", [] { return play::turned_up_rows(room_part().room.view()); });
  add("log()", [] { return play::log_rows(room_part().room.view()); });
  add("pointOutTurn(step)", [](int step) { room_part().room.turn().point_out_turn(step); });
  add("done()", [] { room_part().room.turn().done(); });
  add("draw()", [] { room_part().room.turn().draw(); });
  add("nextHint()", [] { room_part().room.turn().next_hint(); });
  add("pressPlan()", [] { room_part().room.turn().press_plan(); });
}

void list_company_api(auto& add) {
  add("chatRevision()", [] { return room_part().room.chat().revision(); });
  add("chat()", [] { return room_part().room.chat().status(room_part().room.view()); });
  add("openChat(open)", [](bool open) { room_part().room.chat().set_open(open); });
  add("muteAll(muted)", [](bool muted) { room_part().room.chat().mute_all(muted); });
  add("mute(name, muted)", [](Words name, bool muted) { room_part().room.chat().mute(name, muted); });
  add("say(text)", [](Words text) { room_part().room.send(play::request::SayText{text}); });
  add("sayPhrase(phrase)", [](int phrase) { room_part().room.send(play::request::SayPhrase{phrase}); });
  add("lastRules()", [] { return play::last_rules(browser()); });
  add("savedTitle(rules)", [](const game::Rules& rules) { return play::saved_title(browser(), rules); });
  add("setLook(look)", [](play::Look look) { room_part().room.set_look(look); });
}

void list_room_api(auto&& add) {
  list_board_api<RoomPart>(add);
  list_form_api<RoomPart>(add);
  list_tile_api(add);
  list_news_api(add);
  list_table_api(add);
  list_company_api(add);
}

}  // namespace rummi::web

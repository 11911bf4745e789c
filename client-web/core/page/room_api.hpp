#pragma once

// What the page can ask about the room that it is in.

#include "core/page/page.hpp"
#include "play/room/levels.hpp"
#include "play/room/sharing.hpp"
#include "play/room/turn_log.hpp"
#include "play/table/tile_art.hpp"

namespace rummi::web {

void list_news_api(auto& add) {
  add("errorWords(error)", [](const Error& error) { return play::error_words(error); });
}

void list_table_api(auto& add) {
  add("sharing(origins)", [](const play::Origins& origins) { return play::sharing_for(origins); });
  add("roomStatus()", [] { return page().room.status(); });
  add("outage()", [] { return page().room.online() ? play::Text{} : page().room.outage(); });
  add("clockFace()", [] { return page().room.clock().face(); });
  add("perform(action)", [](const play::Action& action) { page().room.perform(action); });
  add("takeClubPage(club)", [](const play::ClubView& club) { page().room.follow(club); });
  add("isNewcomer()", [] { return play::is_newcomer(browser()); });
  add("closeOffer()", [] { page().room.close_offer(); });
  add("addComputer()", [] { page().room.add_computer(); });
  add("setLevel(seat, level)", [](int seat, int level) { page().room.set_level(seat, level); });
  add("levels()", [] { return play::level_rows(); });
  add("allowHints(allowed)", [](bool allowed) { page().room.send(play::request::AllowHints{allowed}); });
  add("allowSpectators(allowed)", [](bool allowed) { page().room.send(play::request::AllowSpectators{allowed}); });
  add("startMatch()", [] { page().room.send(play::request::StartMatch{}); });
  add("sayReady()", [] { page().room.say_ready(); });
  add("setPaused(paused)", [](bool paused) { page().room.set_paused(paused); });
  add("stopWaiting()", [] { page().room.send(play::request::StopWaiting{}); });
  add("abandonMatch()", [] { page().room.send(play::request::AbandonMatch{}); });
  add("lookAway(away)", [](bool away) { page().room.look_away(away); });
  add("scores()", [] { return page().room.scores().status(); });
  add("chooseRound(round)", [](int round) { page().room.scores().choose_round(round); });

  add("turnStatus()", [] { return page().room.turn().status(); });
  add("turnedUp()", [] { return play::turned_up_rows(page().room.view()); });
  add("log()", [] { return play::log_rows(page().room.view()); });
  add("pointOutTurn(step)", [](int step) { page().room.turn().point_out_turn(step); });
  add("done()", [] { page().room.turn().done(); });
  add("draw()", [] { page().room.turn().draw(); });
  add("nextHint()", [] { page().room.turn().next_hint(); });
  add("pressPlan()", [] { page().room.turn().press_plan(); });
}

void list_company_api(auto& add) {
  add("chatRevision()", [] { return page().room.chat().revision(); });
  add("chat()", [] { return page().room.chat().status(page().room.view()); });
  add("openChat(open)", [](bool open) { page().room.chat().set_open(open); });
  add("muteAll(muted)", [](bool muted) { page().room.chat().mute_all(muted); });
  add("mute(name, muted)", [](Words name, bool muted) { page().room.chat().mute(name, muted); });
  add("say(text)", [](Words text) { page().room.send(play::Say{text}); });
  add("sayPhrase(phrase)", [](int phrase) { page().room.send(play::Say{.phrase = phrase}); });
  add("lastRules()", [] { return play::last_rules(browser()); });
  add("savedTitle(rules)", [](const game::Rules& rules) { return play::saved_title(browser(), rules); });
  add("setLook(look)", [](play::Look look) { page().room.set_look(look); });
}

void list_tile_api(auto& add) {
  add("tileName(face)", [](game::Tile tile) { return play::tile_name(tile); });
  add("tileSvg(face, highContrast, large)",
      [](std::optional<game::Tile> tile, bool strong, bool large) { return play::tile_svg(tile, {strong, large}); });
}

}  // namespace rummi::web

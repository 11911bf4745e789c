#include "play/room/room.hpp"

#include <algorithm>
#include <utility>

#include "game/words.hpp"
#include "play/room/levels.hpp"
#include "play/room/table_memory.hpp"
#include "play/room/turn_log.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {

namespace {

/// Over days, a turn that ended without the player is news to them.
bool is_own_move(const RoomView& room, const Update& update) {
  const game::Turn& ended = update.turn.turn;
  const bool without_them = room.rules.over_days() && (ended.automatic || ended.ending == game::Ending::time_out);
  return update.kind == Update::Kind::turn && ended.seat == room.seat && !without_them;
}

int seconds_for_turn(const RoomView& room) {
  if (room.rules.over_days()) return room.rules.turn_days * 24 * 3600;
  const bool playing = room.phase() == Phase::playing;
  return room.rules.turn_seconds + (playing ? room.players[index(room.match.round.mover)].handicap.extra_seconds : 0);
}

std::optional<Player> host_present(const RoomView& room) {
  const game::Seat host = room.presence.host;
  return room.presence.connected.has(host) ? std::optional(room.players[index(host)]) : std::nullopt;
}

}  // namespace

Room::Room(Device& device, Sha256 sha256)
    : device_(device),
      deal_(sha256),
      turn_(device, view_),
      clock_(device,
             [this] {
               if (view_.may_move()) device_.cue({Cue::Kind::time_is_short});
             }),
      catch_up_(device),
      result_timer_(device, [this] { device_.cue({Cue::Kind::result_due}); }),
      chat_(device, [this](int line) { mark_seen({.line = line}); }),
      rules_(device, [this](const game::Rules& rules, const std::string& title) {
        ++rules_sent_;
        send(request::SetRules{{rules, title}}, [this] {
          --rules_sent_;
          show_rules();
        });
      }) {}

void Room::enter(Link& link) {
  leave();
  link_ = &link;
  turn_.attach(link_);
  view_ = {};
  scored_players_.clear();
  chat_.clear();
  catch_up_.reset();
  moved_ = false;
}

void Room::leave() {
  link_ = nullptr;
  claimed_.reset();
  rules_sent_ = 0;
  paused_for_dialog_ = false;
  turn_.attach(nullptr);
  result_timer_.stop();
  clock_.hold();
}

void Room::follow(const RoomView& room, const Update& update) {
  const RoomView before = std::exchange(view_, room);
  const Phase phase = view_.phase();
  online_ = true;
  // Closing a panel must not uncover the rack of whoever gets the screen next.
  paused_for_dialog_ = paused_for_dialog_ && before.seat == view_.seat;
  deal_.follow(view_, update);
  if (update.kind == Update::Kind::snapshot) club_.follow();
  if (update.chat) chat_.take(*update.chat);
  if (update.kind == Update::Kind::snapshot) tell_of_change_of_match(before);
  const bool own_move = is_own_move(view_, update);
  if (update.kind == Update::Kind::round_ended || own_move) catch_up_.close();
  moved_ = view_.rules.over_days() && (moved_ || own_move);
  if (update.kind != Update::Kind::draft) catch_up_.follow(view_, update.kind == Update::Kind::snapshot);
  turn_.follow(before, update);
  if (update.kind == Update::Kind::draft) return;
  follow_claim(before, update);
  const std::vector<Offer> offers = standing_offers();
  std::erase_if(closed_offers_,
                [&](const Text& story) { return std::ranges::count(offers, story, &Offer::story) == 0; });
  if (update.clock) clock_.set(*update.clock, seconds_for_turn(view_), view_.presence.pause == Pause::none);
  if (update.kind == Update::Kind::round_ended) announce_round_end();
  if (view_.match.results.size() != before.match.results.size()) note_matched_level(device_, view_);
  if (phase == Phase::finished) forget_table(device_, view_.code);
  // The server seats a spectator with the look that they came in with.
  const bool was_watching = !before.code.empty() && !before.seat;
  if (was_watching && view_.seat && view_.players[index(*view_.seat)].look != own_look(device_))
    set_look(own_look(device_));

  show_scores(before);
  show_rules();
  if (view_.match_id != before.match_id) rounds_shown_ = rounds_marked_ = 0;
  review_results(update);
  if (update.chat) acknowledge();
  if (phase != before.phase() && (phase == Phase::finished || phase == Phase::lobby))
    device_.cue({Cue::Kind::match_ended});
}

void Room::show_scores(const RoomView& before) {
  if (before.phase() != Phase::finished || view_.phase() != Phase::finished ||
      scored_players_.size() != view_.players.size())
    scored_players_ = view_.players;
  for (std::size_t seat = 0; seat < scored_players_.size(); ++seat) {
    const Player& now = view_.players[seat];
    Player& scored = scored_players_[seat];
    std::tie(scored.look, scored.name, scored.nameless, scored.shared_with) =
        std::tie(now.look, now.name, now.nameless, now.shared_with);
  }
  scores_.show({.rules = view_.rules, .players = scored_players_, .rounds = view_.match.results},
               view_.passed_round() ? std::nullopt : view_.seat);
}

void Room::link_lost(const std::optional<Error>& reason) {
  // The attempts that follow a shutdown fail too, and have less to say.
  if (std::exchange(online_, false) || reason) outage_reason_ = reason;
  turn_.link_lost();
  // A server that has stopped gives the turn a full clock again. Any other outage does not stop it.
  if (server_stopped()) clock_.hold();
}

void Room::send(const Request& request) {
  send(request, [] {});
}

void Room::add_computer() { send(last_level(device_)); }

void Room::set_level(int seat, int level) {
  if (const auto chosen = choose_level(device_, level)) send(request::SetLevel{seat, chosen->level, chosen->match_me});
}

void Room::set_look(Look look) {
  remember_look(device_, look);
  if (view_.seat) send(request::SetLook{look});
}

void Room::perform(const Action& action) {
  using Kind = Action::Kind;
  const int seat = action.seat;
  if (seat < 0 || seat >= view_.seats()) return;
  const Player& player = view_.players[seat];
  Handicap given = player.handicap;
  switch (action.kind) {
    case Kind::draw_anyway: return turn_.answer_about_draw(true);
    case Kind::keep_playing: return turn_.answer_about_draw(false);
    case Kind::take_seat_back: return send(request::TakeSeatBack{});
    case Kind::lend_seat: return send(request::LendSeat{seat});
    case Kind::give_seat: return send(request::GiveSeat{seat, action.name});
    case Kind::refuse_claim: return send(request::RefuseClaim{action.name});
    case Kind::claim_seat:
      device_.cue({Cue::Kind::judged, waiting_words(host_present(view_), player.computer)});
      return claim(game::seat_at(seat));
    case Kind::take_seat: return send(request::TakeSeat{});
    case Kind::nudge: return send(Say{.phrase = kNudge});
    case Kind::remind:
      return device_.cue(
          {Cue::Kind::to_share, say("seat.come_back").with("name", player_name(view_.players, game::seat_at(seat)))});
    case Kind::add_day: return set_days(view_.rules.turn_days + 1);
    case Kind::drop_day: return set_days(view_.rules.turn_days - 1);
    case Kind::play_live: return set_days(0);
    case Kind::rerun: catch_up_.close(); return turn_.rerun();
    case Kind::move_on: return device_.cue({Cue::Kind::moves_on});
    case Kind::change_table: return;
    case Kind::add_time: given.extra_seconds = std::min(given.extra_seconds + kExtraTimeStep, kMostExtraSeconds); break;
    case Kind::usual_time: given.extra_seconds = 0; break;
    case Kind::switch_hints: given.may_hint = !given.may_hint; break;
    case Kind::move_up: return send(request::MoveSeat{seat, seat - 1});
    case Kind::move_down: return send(request::MoveSeat{seat, seat + 1});
    case Kind::remove: return remove(action);
    case Kind::invite: return invite(game::seat_at(seat));
  }
  send(request::SetHandicap{seat, given});
}

void Room::close_offer() {
  const Offer shown = offer();
  if (!shown.actions.empty() && shown.actions.front().kind == Action::Kind::move_on) moved_ = false;
  catch_up_.story().empty() ? closed_offers_.push_back(shown.story) : catch_up_.close();
}

RoomStatus Room::status() const {
  RoomStatus status = status_of(view_, deal_.verdict());
  status.offer = offer();
  status.league_move = club_.league_move();
  return status;
}

std::vector<Offer> Room::standing_offers() const {
  std::vector<Offer> offers = offers_in(view_);
  if (Offer other = club_.other_lobby(); !other.story.empty()) offers.push_back(std::move(other));
  return offers;
}

Offer Room::offer() const {
  if (turn_.asks_about_draw()) {
    const bool draws = view_.match.round.pool_size > 0;
    return {say(draws ? "turn.draw_question" : "turn.pass_question"),
            {{Action::Kind::keep_playing, 0, {}, say("turn.keep_playing")},
             {Action::Kind::draw_anyway, 0, {}, say(draws ? "turn.put_back_draw" : "turn.put_back_pass")}}};
  }
  // Over days the story comes with every turn, so it gives its room back once the player sets to work.
  const bool at_work = view_.rules.over_days() && turn_.status().can_end && turn_.table().status().touched;
  if (!catch_up_.story().empty() && !at_work) {
    const bool laid = view_.rules.over_days() && table_after(view_, turns_seen(view_)) != view_.match.round.table;
    return {catch_up_.story(),
            laid ? std::vector<Action>{{Action::Kind::rerun, 0, {}, say("away.play_again")}} : std::vector<Action>(),
            true};
  }
  for (Offer& each : standing_offers()) {
    // Someone else's slowness can wait until the host has moved.
    const bool can_wait =
        view_.may_move() && !each.actions.empty() && each.actions.front().kind == Action::Kind::lend_seat;
    if (!can_wait && std::ranges::count(closed_offers_, each.story) == 0) return std::move(each);
  }
  if (!moved_ || view_.may_move() || view_.phase() == Phase::lobby) return {};
  if (const Text others = next_match(); !others.empty())
    return {say("agenda.also_yours").with("names", others), {{Action::Kind::move_on, 0, {}, say("agenda.next")}}, true};
  return view_.under_way() ? Offer{say("agenda.all_done"), {{Action::Kind::move_on, 0, {}, say("agenda.title")}}, true}
                           : Offer{};
}

void Room::claim(game::Seat seat) {
  if (link_ == nullptr) return;
  link_->send(request::ClaimSeat{view_.code, index(seat)}, [this, seat](const std::optional<Error>& error) {
    if (error == Error(ErrorCode::claim_refused)) send(request::ClaimSeat{.code = view_.code, .withdrawn = true});
    if (error) return device_.cue({Cue::Kind::refused, error_words(*error)});
    claimed_ = seat;
  });
}

/// A claim that has gone was someone else's, was refused, or was lost with a connection. To ask again tells which.
void Room::follow_claim(const RoomView& before, const Update& update) {
  const bool fewer = view_.presence.claims.size() < before.presence.claims.size();
  if (!claimed_ || (!fewer && update.kind != Update::Kind::snapshot)) return;
  const game::Seat seat = *claimed_;
  claimed_.reset();
  if (index(seat) < view_.seats() && may_claim(view_, seat)) claim(seat);
}

void Room::set_days(int days) {
  request::SetRules wanted{view_.rules};
  wanted.turn_days = days;
  send(wanted);
}

/// Over days there is no break between rounds, so the last one's result is shown over the next.
void Room::review_results(const Update& update) {
  const auto ended = static_cast<int>(view_.match.results.size());
  if (!view_.seat || !view_.rules.over_days() || view_.phase() == Phase::between_rounds || ended <= view_.rounds_seen)
    return;
  // For one who has been watching, the last play stays in view for a moment.
  if (std::exchange(rounds_shown_, ended) < ended && view_.phase() == Phase::playing)
    result_timer_.start(Milliseconds(update.kind == Update::Kind::snapshot ? 0 : 3000));
  if (visible_ && std::exchange(rounds_marked_, ended) < ended) mark_seen({.rounds = ended});
}

void Room::set_visible(bool visible) {
  if (std::exchange(visible_, visible) == visible || link_ == nullptr || !online_) return;
  review_results({Update::Kind::snapshot});
  acknowledge();
}

/// Whoever has looked at the table needs no notice of it that is being held for the morning.
void Room::acknowledge() {
  if (link_ != nullptr && visible_ && view_.seat && view_.rules.over_days())
    link_->send_once(request::Acknowledge{{.room = view_.code}});
}

void Room::remove(const Action& action) {
  if (action.name.empty()) return send(request::RemoveSeat{action.seat});
  // By name, since the seats may have changed while the host was asked whether they were sure.
  const auto guest = std::ranges::find(view_.players, action.name, &Player::name);
  if (guest != view_.players.end()) send(request::RemoveSeat{static_cast<int>(guest - view_.players.begin())});
}

void Room::invite(game::Seat guest) {
  if (link_ == nullptr) return;
  const Text name = player_name(view_.players, guest);
  link_->send(request::InviteGuest{view_.match_id, index(guest)}, [this, name](const std::optional<Error>& error) {
    if (error) return device_.cue({Cue::Kind::refused, error_words(*error)});
    closed_offers_.push_back(say("club.guest_may_join").with("name", name));
    device_.cue({Cue::Kind::judged, say("club.guest_invited").with("name", name)});
  });
}

void Room::tell_of_change_of_match(const RoomView& before) {
  const bool was_here = before.code == view_.code;
  if (view_.phase() != Phase::lobby) {
    if (was_here && before.phase() == Phase::lobby) device_.cue({Cue::Kind::match_began});
    return;
  }
  // It may have been abandoned while this device was off.
  const bool lost =
      was_here ? before.under_way() && before.seat != before.presence.host : saw_match_under_way(device_, view_.code);
  if (lost) device_.cue({Cue::Kind::match_lost});
  forget_table(device_, view_.code);
}

void Room::announce_round_end() {
  const game::RoundResult& result = view_.match.results.back();
  if (result.blocked()) return device_.cue({Cue::Kind::announced, say("table.blocked")});
  device_.cue({Cue::Kind::went_out, say("table.rummy"), index(result.winners.front())});
}

void Room::set_paused(bool paused) {
  paused_for_dialog_ = false;
  send(request::SetPause{paused});
}

void Room::look_away(bool away) {
  const bool alone =
      view_.on_device() || (std::ranges::count(view_.players, false, &Player::computer) == 1 && view_.seat);
  const bool pauses = away && alone && !view_.rules.over_days() && online_ && clock_.face().shown &&
                      view_.presence.pause == Pause::none;
  const bool resumes = std::exchange(paused_for_dialog_, pauses) && !away;
  if (pauses || resumes) send(request::SetPause{pauses});
}

Text Room::outage() const {
  if (server_stopped()) return say("outage.stopped");
  if (outage_reason_) return error_words(*outage_reason_);
  if (turn_.ending()) return say("outage.move_waits");
  return say(view_.may_move() && clock_.face().shown && !view_.rules.over_days() ? "outage.own_turn"
                                                                                 : "outage.dropped");
}

void Room::send(const Request& request, const std::function<void()>& then) {
  if (link_ == nullptr) return;
  // A second click on Start, or a Ready that the clock has overtaken, has got what it wanted.
  const bool starts =
      std::holds_alternative<request::StartMatch>(request) || std::holds_alternative<request::Ready>(request);
  const bool pauses = std::holds_alternative<request::SetPause>(request);
  link_->send(request, [this, starts, pauses, then](const std::optional<Error>& error) {
    then();
    const bool overtaken = (starts && view_.phase() == Phase::playing) || (pauses && view_.phase() == Phase::lobby);
    const bool told = error == Error(ErrorCode::storage_failing) && view_.on_device();
    if (error && !overtaken && !told) device_.cue({Cue::Kind::refused, error_words(*error)});
  });
}

void Room::mark_seen(const request::MarkSeen& seen) {
  // If it is refused, the worst is that something shows as new once more.
  if (link_ != nullptr && view_.seat) link_->send(seen, [](const std::optional<Error>& /*error*/) {});
}

void Room::show_rules() {
  if (rules_sent_ == 0) rules_.show(view_.rules, view_.rules.title);
}

void remember_look(Device& device, Look look) {
  device.remember("look", std::to_string(look.picture) + " " + std::to_string(look.colour));
}

Look own_look(const Device& device) {
  const std::vector<int> kept = game::numbers_in(device.recall("look"));
  return kept.size() == 2 ? Look{std::clamp(kept[0], 0, kPictures), std::clamp(kept[1], 0, kSeatColours)} : Look{};
}

}  // namespace rummi::play

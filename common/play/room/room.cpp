#include "play/room/room.hpp"

#include <algorithm>
#include <utility>

#include "play/words/wording.hpp"

namespace rummi::play {

Room::Room(Device& device, DealCheck::Sha256 sha256)
    : device_(device),
      deal_(sha256),
      turn_(device, view_),
      clock_(device,
             [this] {
               if (view_.may_move()) device_.cue({Cue::Kind::time_is_short});
             }),
      chat_(device),
      rules_(device, [this](const game::Rules& rules) {
        ++rules_sent_;
        send(request::SetRules{rules}, [this] {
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
}

void Room::leave() {
  link_ = nullptr;
  rules_sent_ = 0;
  paused_for_dialog_ = false;
  turn_.attach(nullptr);
  clock_.hold();
}

void Room::follow(const RoomView& room, const Update& update) {
  const RoomView before = std::exchange(view_, room);
  const Phase phase = view_.phase();
  online_ = true;
  deal_.follow(view_, update);
  turn_.follow(before, update);
  if (update.clock) clock_.set(*update.clock, view_.rules.turn_seconds, view_.presence.pause == Pause::none);
  if (update.kind == Update::Kind::draft) return;

  if (before.phase() != Phase::finished || phase != Phase::finished || scored_players_.size() != view_.players.size())
    scored_players_ = view_.players;
  scores_.show({.rules = view_.rules, .players = scored_players_, .rounds = view_.match.results}, view_.seat);
  show_rules();
  if (phase != before.phase() && (phase == Phase::finished || phase == Phase::lobby))
    device_.cue({Cue::Kind::match_ended});
}

void Room::link_lost(const std::optional<ServerError>& reason) {
  // The attempts that follow a shutdown fail too, and have less to say.
  if (std::exchange(online_, false) || reason) outage_reason_ = reason;
  clock_.hold();
  turn_.link_lost();
}

void Room::send(const Request& request) {
  send(request, [] {});
}

void Room::add_computer() {
  send(request::AddComputer{game::level_named(device_.recall("level")).value_or(game::Level::medium)});
}

void Room::set_level(int seat, int level) {
  if (level < 0 || level >= std::ssize(game::kLevels)) return;
  device_.remember("level", std::string(name(game::kLevels[level])));
  send(request::SetLevel{seat, game::kLevels[level]});
}

void Room::remove_guest(const std::string& name) {
  const auto guest = std::ranges::find(view_.players, name, &Player::name);
  if (guest != view_.players.end()) send(request::RemoveSeat{static_cast<int>(guest - view_.players.begin())});
}

void Room::accept_lending() {
  if (view_.seat && view_.players[index(*view_.seat)].lent) return send(request::TakeSeatBack{});
  if (const auto seat = seat_to_lend(view_)) send(request::LendSeat{index(*seat)});
}

void Room::look_away(bool away) {
  const bool alone = std::ranges::count(view_.players, false, &Player::computer) == 1 && view_.seat;
  const bool pauses = away && alone && online_ && clock_.face().shown && view_.presence.pause == Pause::none;
  const bool resumes = std::exchange(paused_for_dialog_, pauses) && !away;
  if (pauses || resumes) send(request::SetPause{pauses});
}

Text Room::outage() const {
  if (!outage_reason_) return say("outage.dropped");
  return outage_reason_->code == "shutting_down" ? say("outage.stopped") : error_words(*outage_reason_);
}

void Room::send(const Request& request, const std::function<void()>& then) {
  if (link_ == nullptr) return;
  // A second click on Start, or a Ready that the clock has overtaken, has got what it wanted.
  const bool starts =
      std::holds_alternative<request::StartMatch>(request) || std::holds_alternative<request::Ready>(request);
  const bool pauses = std::holds_alternative<request::SetPause>(request);
  link_->send(request, [this, starts, pauses, then](const std::optional<ServerError>& error) {
    then();
    const bool overtaken = (starts && view_.phase() == Phase::playing) || (pauses && view_.phase() == Phase::lobby);
    if (error && !overtaken) device_.cue({Cue::Kind::refused, error_words(*error)});
  });
}

void Room::show_rules() {
  if (rules_sent_ == 0) rules_.show(view_.rules);
}

}  // namespace rummi::play

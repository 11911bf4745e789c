#include "play/history/replay.hpp"

#include <algorithm>

#include "play/words/avatar.hpp"
#include "solver/tidy.hpp"

namespace rummi::play {
namespace {

constexpr Milliseconds kTimeForTurn{1200};

}  // namespace

Replay::Replay(Device& device)
    : device_(device), table_(device), player_(device, [this] {
        show_step(step_ + 1);
        if (step_ < steps()) player_.start(kTimeForTurn);
      }) {
  table_.why_nothing_played = say("board.lay_a_tile");
  table_.why_locked = say("replay.only_watching");
  table_.colour_of_arrival = [this](game::SetId /*set*/, game::Tile /*tile*/) {
    return step_ == 0 ? 0 : story_.turns[step_ - 1].colour;
  };
}

void Replay::open(PastMatch match, std::optional<game::Seat> own_seat, int round) {
  sheet_ = std::move(match.summary);
  own_seat_ = own_seat;
  seat_ = own_seat.value_or(game::Seat{});
  reviews_.clear();
  for (const PastRound& played : match.rounds)
    reviews_.push_back(
        review::review_round(sheet_.rules, static_cast<int>(sheet_.players.size()), played.deal, played.turns));
  show_round(round);
}

void Replay::show_round(int round) {
  round_ = std::clamp(round, 0, static_cast<int>(reviews_.size()) - 1);
  lineup_ = lineup_of(round_ + 1, sheet_.players, own_seat_);
  story_ = story_of(reviews_[round_], sheet_.rules, lineup_);
  ++story_revision_;
  table_.deal(position_at(0, seat_), {});
  jump_to(0);
}

void Replay::jump_to(int step) {
  player_.stop();
  show_step(step);
}

void Replay::set_playing(bool playing) {
  if (!playing) return player_.stop();
  show_step(step_ == steps() ? 0 : step_ + 1);
  player_.start(kTimeForTurn);
}

void Replay::view_from(int seat) {
  seat_ = game::seat_at(std::clamp(seat, 0, static_cast<int>(sheet_.players.size()) - 1));
  show_step(step_);
}

void Replay::advance(int by) {
  if (mode_ == ReplayMode::watching) return jump_to(step_ + by);
  if (mode_ != ReplayMode::showing_play || !play_) return;
  move_ = std::clamp(move_ + by, 0, play_->moves());
  play_->show(move_, table_);
}

void Replay::next_moment() {
  for (int ahead = 0; ahead < steps(); ++ahead) {
    const int turn = (step_ + ahead) % steps();
    if (reviews_[round_].turns[turn].moment != review::Moment::none) return jump_to(turn + 1);
  }
  device_.cue({Cue::Kind::judged, say("replay.no_marks")});
}

void Replay::show_play() {
  const review::TurnReview* turn = last_turn();
  if (turn == nullptr || turn->best.laid.empty()) return;
  play_.emplace(reviews_[round_].states[step_ - 1].table,
                solver::tidy(turn->position, solver::Goal::tiles, turn->best));
  move_ = 0;
  go_back(ReplayMode::showing_play);
  advance(0);
}

void Replay::try_it() {
  if (last_turn() != nullptr) go_back(ReplayMode::trying);
}

void Replay::done() {
  if (mode_ != ReplayMode::trying) return;
  if (!table_.status().legal) return device_.cue({Cue::Kind::refused, table_.why_not_done()});
  const review::TurnReview& turn = *last_turn();
  const auto laid = static_cast<int>(table_.board().laid().size());
  const auto most = static_cast<int>(turn.best.laid.size());
  Text verdict = say("replay.not_most").with("laid", laid).with("most", most);
  if (laid >= most)
    verdict = turn.best.exact ? say("replay.found_most").with("count", laid) : say("replay.none_larger");
  if (laid == std::ssize(turn.position.rack)) verdict = say("replay.goes_out");
  device_.cue({Cue::Kind::judged, std::move(verdict)});
}

ReplayStatus Replay::status() const {
  if (reviews_.empty()) return {};
  const review::TurnReview* turn = last_turn();
  const bool watching = mode_ == ReplayMode::watching;
  const game::Seat holder = watching ? seat_ : turn->turn.seat;
  const auto pool = static_cast<int>(reviews_[round_].states[watching ? step_ : step_ - 1].pool.size());
  Text whose = say(holder == lineup_.own_seat ? "replay.own_rack" : "replay.rack_of")
                   .with("name", player_name(lineup_.players, holder));
  ReplayStatus status{.round = round_,
                      .rounds = static_cast<int>(reviews_.size()),
                      .step = step_,
                      .steps = steps(),
                      .playing = player_.running(),
                      .seat = index(seat_),
                      .mode = mode_,
                      .prompt = prompt(),
                      .news = joined(" · ", {std::move(whose), say("table.pool").with("count", pool)}),
                      .comparison = turn == nullptr ? say("replay.intro") : comparison_of(*turn, lineup_),
                      .had_play = turn != nullptr && !turn->best.laid.empty(),
                      .has_move_before = move_ > 0,
                      .has_move_after = play_ && move_ < play_->moves()};
  for (int seat = 0; seat < std::ssize(sheet_.players); ++seat) {
    const game::Tiles rack = game::TileCounts(reviews_[round_].states[step_].racks[seat]).tiles();
    status.seats.push_back({seat, player_name(lineup_.players, game::seat_at(seat)),
                            picture_of(lineup_.players, game::seat_at(seat)),
                            colour_of(lineup_.players, game::seat_at(seat)), tile_count(static_cast<int>(rack.size())),
                            rack, tile_names(rack)});
  }
  return status;
}

const review::TurnReview* Replay::last_turn() const {
  return step_ == 0 ? nullptr : &reviews_[round_].turns[step_ - 1];
}

game::Position Replay::position_at(int step, game::Seat seat) const {
  const game::Round& state = reviews_[round_].states[step];
  return {sheet_.rules, state.opened[index(seat)], game::sets_of(state.table), state.racks[index(seat)]};
}

std::vector<game::Table> Replay::tables_up_to(int step) const {
  std::vector<game::Table> tables;
  for (int at = 0; at <= step; ++at) tables.push_back(reviews_[round_].states[at].table);
  return tables;
}

void Replay::show_step(int step) {
  mode_ = ReplayMode::watching;
  step_ = std::clamp(step, 0, steps());
  table_.set_editable(false);
  table_.show_turn(position_at(std::max(step_ - 1, 0), seat_), position_at(step_, seat_), tables_up_to(step_));
}

void Replay::go_back(ReplayMode mode) {
  player_.stop();
  mode_ = mode;
  const game::Position& position = last_turn()->position;
  table_.show_turn(position, position, tables_up_to(step_ - 1));
  table_.forget_changes();
  table_.set_editable(mode == ReplayMode::trying);
}

Text Replay::prompt() const {
  if (step_ == 0) {
    const game::Seat starter = reviews_[round_].states[0].starter;
    return say(starter == lineup_.own_seat ? "replay.you_start" : "replay.starts")
        .with("name", player_name(lineup_.players, starter));
  }
  if (mode_ == ReplayMode::showing_play && play_) return play_->sentence(move_);
  if (mode_ == ReplayMode::trying) return table_.status().touched ? table_.status().verdict : say("replay.try_prompt");
  const Text& played = story_.turns[step_ - 1].words;
  if (step_ < steps()) return played;
  return sentences(played, say(sheet_.rounds[round_].blocked() ? "replay.blocked" : "table.rummy"));
}

}  // namespace rummi::play

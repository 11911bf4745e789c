#include "actor.hpp"

#include <utility>

#include "kit/commands.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

namespace {

v1::Command at_club(v1::Command creation, std::uint32_t club) {
  creation.mutable_create_room()->set_club(club);
  return creation;
}

}  // namespace

Actor::Actor(Stage& stage, Part part)
    : stage_(stage),
      part_(part),
      session_(*this, stage.random.bits() | 1U, {"Ana"}),
      thinking_(stage.world.clock, [this] { act(); }) {
  connect();
}

void Actor::lose_connection() { stage_.world.cut(id_, stage_.up_to(20s), stage_.up_to(9s)); }

void Actor::pause() {
  if (part_ != Part::spectator && !leaving_ && events_seen_ > 0) session_.send_command(command::set_pause(true));
}

void Actor::change_pace() {
  const std::optional<play::RoomView>& room = session_.room();
  if (!room || !room->under_way() || room->seat != room->presence.host || leaving_) return;
  game::Rules wanted = room->rules;
  wanted.turn_days = stage_.random.below(3);
  session_.send_command(command::set_rules(wanted));
}

void Actor::leave() {
  if (part_ == Part::host || events_seen_ == 0) return;
  leaving_ = true;
  wake({});
}

void Actor::wake(Duration delay) {
  if (!thinking_.running()) thinking_.start(delay);
}

const play::RoomView* Actor::last_view() const {
  const std::optional<play::RoomView>& room = session_.room();
  promise(session_.online() && room.has_value() != leaving_, "everyone gets back to their seat");
  return room ? &*room : nullptr;
}

void Actor::transmit(std::string frame) {
  const int copies = stage_.troubled && session_.online() && stage_.one_in(8) ? 2 : 1;
  stage_.world.transmit(id_, std::move(frame), copies);
}

void Actor::room_changed(const play::RoomView& room, const play::Update& update) {
  stage_.code = room.code;
  const std::size_t events = stage_.auditor.check_view(room);
  promise(events >= std::exchange(events_seen_, events), "no seen turn is lost");
  promise(room.seats() <= stage_.people + stage_.computers, "a command sent twice counts once");
  if (update.clock) deadline_ = stage_.world.clock.now() + *update.clock;
  if (update.kind != play::Update::Kind::draft) wake(stage_.up_to(1s));
}

void Actor::welcomed(const play::Welcome& welcome) {
  promise(club_ == 0 || std::ranges::count(welcome.clubs, club_, &play::ClubName::id) == 1, "no membership is lost");
  if (club_ == 0 && std::ssize(welcome.clubs) == ClubLimits().clubs_per_player) club_ = welcome.clubs[0].id;
  following_ = false;
  wake({});
}

void Actor::club_changed(const v1::ClubPage& page) {
  store::Database& database = stage_.world.disk.database();
  promise(page.members_size() >= std::max(1, page_.members_size()), "no membership is lost");
  promise(page.members_size() <= database.integer("SELECT count(*) FROM club_members WHERE club_id = ?", page.id()),
          "nobody hears of a member before they are stored");
  promise(page.month().rows().empty() || stage_.auditor.match_over(), "nobody hears of a result before it is stored");
  page_ = page;
  stage_.club_token = page.token();
}

void Actor::dismissed(const Error& reason, const std::string& /*code*/) {
  throw BrokenPromise("nobody loses their seat: " + name(reason.code));
}

void Actor::turned_away(const Error& reason, bool /*lasting*/) {
  promise(reason.code == ErrorCode::storage_failing, "only a failing disk turns anyone away");
  lose_connection();
}

void Actor::connect() {
  const auto receive = [this](const std::string& frame) {
    promise(session_.received_frame(frame), "no secret leaks, and every event fits the view");
  };
  const auto reconnect = [this] {
    session_.closed();
    if (std::exchange(perishable_, false)) busy_ = false;
    const Duration long_absence = session_.room() && session_.room()->rules.over_days() ? Duration(100h) : 400s;
    stage_.world.clock.after(stage_.up_to(stage_.troubled && stage_.one_in(5) ? long_absence : 3s),
                             [this] { connect(); });
  };
  id_ = stage_.world.connect({receive, reconnect}, {"::1", true});
  session_.opened();
}

void Actor::act() {
  const std::optional<play::RoomView>& room = session_.room();
  if (busy_ || (leaving_ && !room)) return;
  if (leaving_) return send(command::leave_room());
  if (stage_.in_club && part_ != Part::spectator && !following_) return enter_club();
  if (!room) return enter_room();
  if (part_ == Part::spectator || room->phase() == play::Phase::finished) return;
  room->phase() == play::Phase::lobby ? act_in_lobby(*room) : act_in_match(*room);
}

void Actor::enter_club() {
  v1::Command order;
  if (club_ != 0) {
    order.mutable_club()->set_club(club_);
    order.mutable_club()->set_follow(true);
    return send(order, [this](const v1::Reply&) { following_ = true; });
  }
  if (part_ == Part::host) {
    order.mutable_club()->mutable_start()->set_name("Club");
    *order.mutable_club()->mutable_start()->mutable_rules() = protocol::encode(stage_.rules);
  } else if (stage_.club_token.empty()) {
    return wake(1s);
  } else {
    order.mutable_club()->mutable_join()->set_token(stage_.club_token);
    order.mutable_club()->mutable_join()->set_same_person(false);
  }
  send(order, [this](const v1::Reply& reply) { club_ = reply.club().id(); });
}

void Actor::enter_room() {
  if (part_ != Part::host)
    return stage_.code.empty() ? wake(1s) : send(command::join_room(stage_.code, part_ == Part::spectator, true));
  send(at_club(command::create_room(stage_.rules), club_));
}

void Actor::act_in_lobby(const play::RoomView& room) {
  if (part_ != Part::host) return;
  if (computers_added_ < stage_.computers)
    return send(command::add_computer(), [this](const v1::Reply&) { ++computers_added_; });
  if (room.seats() == stage_.people + stage_.computers) send(command::start_match());
}

void Actor::act_in_match(const play::RoomView& room) {
  const game::Seat seat = room.seat.value_or(game::Seat{});
  const play::Presence& presence = room.presence;
  if (presence.pause == play::Pause::by_player) return stage_.one_in(4) ? send(command::set_pause(false)) : wake(20s);
  if (presence.pause == play::Pause::waiting && !presence.done_waiting.has(seat) && stage_.troubled &&
      stage_.one_in(2)) {
    return send(command::stop_waiting());
  }
  if (presence.pause != play::Pause::none) return;
  if (room.players[index(seat)].lent && stage_.one_in(5)) return send(command::take_seat_back());
  if (presence.host == seat && !presence.idle.empty() && stage_.one_in(3)) {
    return send(command::lend_seat(std::countr_zero(presence.idle.mask())));
  }
  if (room.may_move()) return take_turn(room);
  if (room.phase() != play::Phase::between_rounds || presence.ready.has(seat)) return;
  // The break of someone who is alone has no end but this.
  stage_.one_in(2) ? send(command::ready(room.match.turn)) : wake(40s);
}

void Actor::take_turn(const play::RoomView& room) {
  const game::TurnNumber turn = room.match.turn;
  const bots::Plan plan = bots::plan_turn(room.rules, room.match.round);
  if (!plan.drafts.empty())
    session_.send_once(play::request::Draft{turn, plan.drafts[stage_.random.below(plan.drafts.size())]});
  if (stage_.troubled && dithered_ != turn && (room.rules.turn_seconds > 0 || room.rules.over_days()) &&
      stage_.one_in(4)) {
    dithered_ = turn;
    thinking_.start_at(deadline_ - 300ms + stage_.up_to(stage_.one_in(2) ? 300ms : 2s));
    return;
  }
  send(command::end_turn(turn, plan.move));
}

void Actor::send(v1::Command command, protocol::Session::OnMessage on_success) {
  const bool perishable = command.has_lend_seat() || command.has_stop_waiting();
  if (perishable && !session_.online()) return;
  perishable_ = perishable;
  busy_ = true;
  session_.send_command(std::move(command), [this, on_success = std::move(on_success)](const v1::Reply& reply) {
    const v1::ErrorCode code = reply.error().code();
    const bool overtaken = code == v1::ERROR_STALE_TURN || code == v1::ERROR_NOT_YOUR_TURN ||
                           code == v1::ERROR_PAUSED || code == v1::ERROR_NOT_NOW || code == v1::ERROR_NOT_HOST ||
                           code == v1::ERROR_STORAGE_FAILING;
    if (code == v1::ERROR_STORAGE_FAILING && stage_.code.empty()) ++stage_.doubtful_rooms;
    const bool made_after_all = code == v1::ERROR_ALREADY_IN_ROOM && stage_.doubtful_rooms > 0;
    // Every start that a failing disk kept after all has made a club. The next welcome lists them.
    const bool started_after_all =
        code == v1::ERROR_TOO_MANY_CLUBS && stage_.doubtful_rooms >= ClubLimits().clubs_per_player;
    if (started_after_all) lose_connection();
    if (reply.has_error() && !overtaken && !made_after_all && !started_after_all)
      throw BrokenPromise("a proper command is not refused: " + v1::ErrorCode_Name(code));
    if (!reply.has_error()) on_success(reply);
    busy_ = false;
    wake(stage_.up_to(1s));
  });
}

}  // namespace rummi::test

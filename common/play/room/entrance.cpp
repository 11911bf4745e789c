#include "play/room/entrance.hpp"

#include <utility>

#include "play/room/levels.hpp"
#include "play/room/rules_form.hpp"
#include "play/room/table_memory.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {

request::JoinRoom request_to_enter(const std::string& code, Way way, bool told_of_club) {
  return {.code = code,
          .watch = way == Way::watch,
          .returning = way == Way::go_back || way == Way::resume || way == Way::take_back,
          .told_of_club = told_of_club,
          .yields = way == Way::resume,
          .take_back = way == Way::take_back,
          .asks_about_namesake = way == Way::sit};
}

bool leaves_other_ways(const Error& refusal) {
  return refusal.code == ErrorCode::match_begun || refusal.code == ErrorCode::room_full ||
         refusal.code == ErrorCode::club_table || refusal.code == ErrorCode::no_spectators ||
         refusal.code == ErrorCode::name_at_table;
}

Dismissal dismissal_for(const Error& reason) {
  if (reason.code == ErrorCode::seat_taken) return {error_words(reason), Way::go_back, say("notice.play_here")};
  if (reason == Error(ErrorCode::seat_given, 1))
    return {sentences(error_words(reason), say("notice.may_take_back")), Way::take_back, say("table.take_seat_back")};
  // Someone who has typed no code is not told to check it.
  return {reason.code == ErrorCode::no_such_room ? say("notice.room_gone") : error_words(reason)};
}

void Entrance::attach(Session* session) {
  session_ = session;
  asking_.reset();
}

void Entrance::make_room(const NewRoom& wish, const Then& then) {
  const game::Rules last = last_rules(device_);
  const game::Rules rules = wish.with_computer ? game::at_pace(last, false) : last;
  ask(request::CreateRoom{{rules, saved_title(device_, rules)}, wish.password, false, wish.club, wish.invited},
      [this, session = session_, with_computer = wish.with_computer, then](const Error& error) {
        if (!error && with_computer) session->send(last_level(device_), {});
        then(error);
      });
}

void Entrance::enter(const std::string& code, Way way, bool told_of_club, const Then& then) {
  ask(request_to_enter(code, way, told_of_club), then);
}

void Entrance::ask_for_seat(const std::string& code, const Action& claim, OnNews on_news, Then then) {
  asking_ =
      std::make_shared<Asking>(Asking{{code, claim.seat, false, claim.name}, std::move(on_news), std::move(then)});
  repeat_claim();
}

void Entrance::withdraw(const Then& then) {
  if (!asking_) return then({});
  request::ClaimSeat withdrawal = std::exchange(asking_, nullptr)->claim;
  withdrawal.withdrawn = true;
  ask(withdrawal, then);
}

void Entrance::leave(const Then& then) {
  const std::optional<RoomView>& room = session_->room();
  if (!session_->online() || !room || room->presence.pause == Pause::storage) return then(ErrorCode::cancelled);
  ask(request::LeaveRoom{}, [this, code = room->code, then](const Error& error) {
    if (!error) forget_table(device_, code);
    then(error);
  });
}

void Entrance::ask(const Request& request, const Then& then) {
  session_->ask(request, [then](const Reply& reply) { then(reply.error.value_or(Error())); });
}

void Entrance::repeat_claim() {
  go_on_asking(asking_->claim, {ErrorCode::seat_in_use}, [this](const Reply& reply) {
    again_.start(std::chrono::seconds(1));
    if (reply.id == 0) return;
    const Text news = reply.error ? error_words(*reply.error) : waiting_words(reply.asked, asking_->claim.name.empty());
    if (std::exchange(asking_->news, news) != news) asking_->on_news(news);
  });
}

void Entrance::try_seat() {
  if (!asking_) return;
  go_on_asking(request_to_enter(asking_->claim.code, Way::go_back, false),
               {ErrorCode::no_such_room, ErrorCode::seat_given, ErrorCode::seat_taken_back},
               [this](const Reply& reply) { reply.error ? repeat_claim() : stop_asking({}); });
}

void Entrance::go_on_asking(const Request& request, std::vector<ErrorCode> expected, const Session::OnAnswer& next) {
  session_->ask(request, [this, asking = asking_, expected = std::move(expected), next](const Reply& reply) {
    if (asking != asking_) return;
    const bool outage = reply.id == 0 && session_->identity();
    if (!reply.error || outage || std::ranges::count(expected, reply.error->code) > 0) return next(reply);
    // Once a refusal has been heard it is taken back, so that the player can ask again.
    if (reply.error->code == ErrorCode::claim_refused)
      session_->send(request::ClaimSeat{.code = asking->claim.code, .withdrawn = true}, {});
    stop_asking(*reply.error);
  });
}

void Entrance::stop_asking(const Error& outcome) { std::exchange(asking_, nullptr)->then(outcome); }

}  // namespace rummi::play

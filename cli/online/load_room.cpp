#include "online/load_room.hpp"

#include "bots/computer.hpp"
#include "protocol/protocol.hpp"

namespace rummi::cli {
namespace {

namespace request = play::request;

double ms_between(LoadClock::time_point from, LoadClock::time_point to) {
  return std::chrono::duration<double, std::milli>(to - from).count();
}

}  // namespace

void LoadTally::fail(const std::string& cause) {
  if (errors++ == 0) first_error = cause;
}

class LoadRoom::Guest final : private protocol::Session::Listener {
 public:
  explicit Guest(LoadRoom& owner)
      : owner_(owner),
        session_(*this, 1, {"Player " + std::to_string(owner.guests_.size() + 1)}),
        link_(owner.loop_, owner.server_,
              {[this] { session_.opened(); }, [this](std::string_view frame) { receive(frame); },
               [this](const std::string& cause, bool /*lasting*/) { owner_.tally_.fail(cause); }}) {}

  /// Null while it is in none.
  const play::RoomView* room() const {
    const std::optional<play::RoomView>& seen = session_.room();
    return seen ? &*seen : nullptr;
  }

  void send(const play::Request& command, const std::function<void()>& then = {}) {
    session_.send(command, [this, then](const std::optional<Error>& error) {
      if (error) owner_.tally_.fail("the server refused: " + name(error->code));
      if (then) then();
    });
  }

 private:
  void receive(std::string_view frame) {
    if (owner_.kind_ == Kind::paced) owner_.tally_.bytes += std::ssize(frame);
    if (!session_.received_frame(frame)) owner_.tally_.fail("the server sent nonsense");
  }

  void transmit(std::string frame) override { link_.send(std::move(frame)); }
  void room_changed(const play::RoomView& room, const play::Update& update) override {
    owner_.follow(*this, room, update);
  }
  void dismissed(const Error& reason, const std::string& /*code*/) override {
    owner_.tally_.fail("a seat was lost: " + name(reason.code));
  }
  void turned_away(const Error& reason, bool /*lasting*/) override {
    owner_.tally_.fail("the server refused: " + name(reason.code));
  }

  LoadRoom& owner_;
  protocol::Session session_;
  Link link_;
};

LoadRoom::LoadRoom(Loop& loop, const play::Invite& server, const game::Rules& rules, Kind kind, bool leaves,
                   LoadTally& tally)
    : loop_(loop), server_(server), kind_(kind), leaves_(leaves), tally_(tally) {
  game::Rules own = rules;
  if (kind == Kind::idle) own.turn_seconds = 1;
  guests_.push_back(std::make_unique<Guest>(*this));
  guests_[0]->send(request::CreateRoom{{own}, server.password});
}

LoadRoom::~LoadRoom() = default;

void LoadRoom::take_turn() {
  ++owed_;
  pay_turn();
}

void LoadRoom::show_draft() {
  Guest* guest = mover();
  if (guest == nullptr) return;
  // As people do while they think: a few tiles of the rack go out as a new set.
  const play::RoomView& room = *guest->room();
  const game::Tiles& rack = room.match.round.rack;
  const game::Tiles tried(rack.begin(),
                          rack.begin() + 1 + (drafts_shown_++ % std::min<int>(3, static_cast<int>(rack.size()))));
  ++tally_.drafts_sent;
  guest->send(request::Draft{room.match.turn, {{{game::SetId{255}, tried}}}});
}

void LoadRoom::follow(Guest& guest, const play::RoomView& room, const play::Update& update) {
  using Happened = play::Update::Kind;
  if (room.phase() == play::Phase::lobby) return follow_lobby(guest, room);
  if (!std::exchange(started_, true)) ++tally_.started;
  if (update.kind == Happened::draft && kind_ == Kind::paced) ++tally_.drafts_seen;
  if (update.kind == Happened::turn) note_turn(room, update);
  if (update.kind == Happened::round_ended) go_on(guest, room);
  if (kind_ == Kind::experts && update.kind != Happened::draft) owed_ = 1;
  pay_turn();
}

void LoadRoom::follow_lobby(Guest& guest, const play::RoomView& room) {
  if (&guest != guests_[0].get() || filled_) return;
  for (; invited_ < kLoadSeats; ++invited_) {
    if (kind_ == Kind::experts) {
      guest.send(request::AddComputer{game::Level::expert});
    } else {
      guests_.push_back(std::make_unique<Guest>(*this));
      guests_.back()->send(request::JoinRoom{room.code});
    }
  }
  filled_ = room.seats() == kLoadSeats;
  if (filled_) guest.send(request::StartMatch{});
}

void LoadRoom::note_turn(const play::RoomView& room, const play::Update& update) {
  const auto now = LoadClock::now();
  const bool own = update.turn.turn.seat == room.seat;
  if (kind_ == Kind::idle) {
    if (room.seat != game::Seat{}) return;
    if (deadline_) tally_.lateness_ms.push_back(ms_between(*deadline_, now));
    deadline_ = room.match.round.idle_turns == 0
                    ? std::optional(now + update.clock.value_or(std::chrono::milliseconds()))
                    : std::nullopt;
  } else if (kind_ == Kind::experts) {
    tally_.expert_turns += own ? 0 : 1;
    if (own) unseen_ = 0;
  } else {
    if (!own) tally_.delays_ms.push_back(ms_between(sent_at_, now));
    if (--unseen_ == 0) ++tally_.turns;
  }
}

void LoadRoom::go_on(Guest& guest, const play::RoomView& room) {
  const bool finished = room.phase() == play::Phase::finished;
  if (finished && kind_ == Kind::paced && &guest == guests_[0].get()) ++tally_.matches;
  deadline_.reset();
  if (finished && leaves_) {
    guest.send(request::LeaveRoom{}, [this] { ++left_; });
  } else {
    guest.send(request::Ready{room.match.turn});
  }
}

bool LoadRoom::waiting() const {
  const play::RoomView* room = guests_[0]->room();
  return unseen_ > 0 || (room != nullptr && room->phase() == play::Phase::playing && room->match.round.decided());
}

LoadRoom::Guest* LoadRoom::mover() const {
  if (unseen_ > 0) return nullptr;
  for (const std::unique_ptr<Guest>& guest : guests_) {
    const play::RoomView* room = guest->room();
    if (room == nullptr || !room->may_move()) continue;
    // Between a round's last turn and its result, the next seat only seems to be on turn.
    if (!room->match.round.decided()) return guest.get();
  }
  return nullptr;
}

void LoadRoom::pay_turn() {
  Guest* guest = owed_ > 0 ? mover() : nullptr;
  if (guest == nullptr) return;
  const play::RoomView& room = *guest->room();
  const play::Request move =
      request::end_turn(room.match.turn, bots::choose_move(room.rules, room.match, game::Level::medium));
  --owed_;
  unseen_ = static_cast<int>(guests_.size());
  sent_at_ = LoadClock::now();
  guest->send(move);
}

}  // namespace rummi::cli

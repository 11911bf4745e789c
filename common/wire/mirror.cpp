#include "wire/mirror.hpp"

namespace rummi::wire {

Update follow(RoomView& room, const v1::RoomEvent& event) {
  // A kind of event from a later version changes nothing here but the number and the clock.
  Update update{Update::Kind::presence, std::chrono::milliseconds(event.clock_ms())};
  game::MatchView& match = room.match;
  switch (event.change_case()) {
    case v1::RoomEvent::kTurn: {
      update.kind = Update::Kind::turn;
      update.turn = decode(event.turn(), room.seats());
      require(room.phase() == Phase::playing, "a turn comes with no round in play");
      const int seat = index(update.turn.turn.seat);
      const int held = match.round.rack_sizes[seat];
      require(game::fold(match, room.seat, update.turn), "a turn does not fit the round");
      update.laid = held + update.turn.turn.drawn - match.round.rack_sizes[seat];
      room.draft = {};
      break;
    }
    case v1::RoomEvent::kRoundEnded: {
      update.kind = Update::Kind::round_ended;
      require(room.phase() == Phase::playing, "a result comes with no round in play");
      Reveal reveal = decode(event.reveal());
      match.results.push_back(decode(event.round_ended(), room.seats()));
      room.reveal = std::move(reveal);
      break;
    }
    case v1::RoomEvent::kRoundStarted: {
      update.kind = Update::Kind::round_started;
      game::RoundView round = decode(event.round_started(), room.seats());
      require(room.phase() == Phase::between_rounds && round.number == match.round.number + 1,
              "a round is out of order");
      match.round = std::move(round);
      room.seal = event.seal();
      room.reveal.reset();
      break;
    }
    case v1::RoomEvent::kPresence: room.presence = decode(event.presence(), room.seats()); break;
    case v1::RoomEvent::CHANGE_NOT_SET: break;
  }
  room.number = event.number();
  return update;
}

std::optional<Update> follow(RoomView& room, const v1::Draft& draft) {
  if (room.phase() != Phase::playing || draft.turn() != count(room.match.turn)) return std::nullopt;
  room.draft = decode(draft.sets());
  return Update{Update::Kind::draft};
}

}  // namespace rummi::wire

#include "screen/companion.hpp"

#include <csignal>

#include "bots/computer.hpp"
#include "kit/notation.hpp"
#include "protocol/journal.hpp"
#include "store/schema.hpp"

namespace rummi::test {

Companion::Companion(const Server& server, const QString& name, const std::string& code)
    : profile_(QString::fromStdString(folder_.path())),
      connection_(new client::Connection(server.address(), "", name, profile_, unused_)) {
  send(protocol::encode(play::request::JoinRoom{.code = code, .told_of_club = true}));
  wait_for("a seat", [&] { return connection_->session().room().has_value(); });
}

void Companion::draw() {
  wait_for_turn();
  const game::TurnNumber turn = room().match.turn;
  send(protocol::command::end_turn(turn, {game::Ending::draw}));
  wait_for("the draw", [&] { return room().match.turn != turn; });
}

void Companion::draft(const char* table) {
  wait_for_turn();
  send(protocol::command::draft(room().match.turn, change_to(room().match.round.table, sets(table))));
}

void Companion::done(const char* table) {
  wait_for_turn();
  const game::TurnNumber turn = room().match.turn;
  send(protocol::command::end_turn(turn, {game::Ending::done, change_to(room().match.round.table, sets(table))}));
  wait_for("the play", [&] { return room().match.turn != turn; });
}

void Companion::play_on() {
  QObject::connect(connection_, &client::Connection::roomChanged, connection_, [this] { act(); });
  act();
}

void Companion::act() {
  const play::RoomView& now = room();
  const bool between = now.phase() == play::Phase::between_rounds;
  const std::pair occasion(now.match.turn, now.phase());
  if ((!now.may_move() && !between) || std::exchange(acted_, occasion) == occasion) return;
  send(between ? protocol::command::ready(now.match.turn)
               : protocol::command::end_turn(now.match.turn, bots::plan_turn(now.rules, now.match.round).move));
}

void Companion::wait_for_turn() {
  wait_for("a companion's turn", [&] { return room().may_move(); });
}

void start_with_deal(Server& server, User& host, const game::Deal& deal) {
  host.click("start");
  host.item("board");
  // As a match of another id, since a client does not expect the deal of a match to change.
  server.process().signal(SIGKILL);
  server.process().status();
  {
    store::Database database = store::open_for_writing(server.data() / "rummi.db");
    v1::StoredRoom room;
    {
      store::Rows row = database.query("SELECT state FROM rooms WHERE code = ?", host.room().code);
      row.next();
      protocol::parse(row.bytes(0), room);
    }
    room.set_match(room.match() + 1);
    database.run("UPDATE rooms SET state = ? WHERE code = ?", store::Blob{room.SerializeAsString()}, host.room().code);
    database.run(
        "INSERT INTO matches (id, preset, scoring, rules, started_at) SELECT ?1, preset, scoring, rules, started_at "
        "FROM matches WHERE id = ?1 - 1",
        room.match());
    database.run("UPDATE match_seats SET match_id = ?1 WHERE match_id = ?1 - 1", room.match());
    database.run("INSERT INTO journal VALUES (?, 0, ?)", room.match(),
                 store::Blob{protocol::encode_entry(deal).SerializeAsString()});
  }
  const std::string first = host.room().match_id;
  server.restart();
  wait_for("the rigged deal",
           [&] { return host.room().match_id != first && host.room().presence.pause == play::Pause::none; });
}

}  // namespace rummi::test

#include "room_model.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <utility>

#include "protocol/commands.hpp"

namespace rummi::client {

namespace command = protocol::command;

RoomModel::RoomModel(Settings& settings, QObject* parent)
    : QObject(parent),
      settings_(settings),
      seats_(new RowModel(
          {"seat", "name", "computer", "own", "away", "moving", "ready", "tiles", "total", "status", "level"}, this)),
      rules_(new RulesModel(settings, this)),
      turn_(new TurnModel(settings, this)),
      clock_(new ClockModel(this)),
      chat_(new ChatModel(this)),
      sheet_(new SheetModel(this)) {
  connect(&settings, &Settings::languageChanged, this, [this] {
    turn_->refresh();
    chat_->refresh();
    sheet_->refresh();
    refresh();
  });
  connect(rules_, &RulesModel::edited, this, [this](const game::Rules& rules) {
    ++rulesSent_;
    send(command::set_rules(rules), [this] {
      --rulesSent_;
      refresh();
    });
  });
  connect(chat_, &ChatModel::toSend, this, [this](const v1::Say& said) {
    send(said.has_phrase() ? command::say(said.phrase()) : command::say(said.text()));
  });
  connect(turn_, &TurnModel::refused, this, &RoomModel::refused);
  connect(turn_, &TurnModel::began, this, &RoomModel::turnBegan);
  connect(turn_, &TurnModel::announced, this, &RoomModel::announced);
  connect(&turn_->board(), &BoardModel::moved, this, &RoomModel::tilesMoved);
  connect(clock_, &ClockModel::warningBegan, this, [this] {
    if (turn_->mine()) Q_EMIT timeIsShort();
  });
}

void RoomModel::attach(Connection* connection) {
  connection_ = connection;
  rulesSent_ = 0;
  pausedForSheet_ = false;
  turn_->attach(connection != nullptr ? &connection->session() : nullptr);
  clock_->hold();
  if (connection == nullptr) {
    Q_EMIT changed();
    return;
  }
  room_ = {};
  scoredPlayers_.clear();
  invite_.reset();
  chat_->clear();
  connect(connection, &Connection::roomChanged, this, &RoomModel::follow);
  connect(connection, &Connection::chatHeard, this, [this](const v1::ChatLine& line) { chat_->hear(line, room_); });
  connect(connection, &Connection::linkLost, this, [this](const Failure& failure) {
    // The attempts that follow a shutdown fail too, and have less to say.
    if (std::exchange(online_, false) || failure.kind == Failure::Kind::turned_away) outageCause_ = failure.error;
    clock_->hold();
    turn_->linkLost();
    Q_EMIT changed();
  });
}

void RoomModel::setInvite(const protocol::Invite& invite) {
  invite_ = invite;
  Q_EMIT changed();
}

bool RoomModel::answered() const {
  return room_.seat && (pause() == Waiting ? room_.presence.done_waiting : room_.presence.ready).has(*room_.seat);
}

int RoomModel::idleSeat() const {
  for (int seat = 0; seat < room_.seats() && hosting(); ++seat) {
    if (room_.presence.idle.has(game::seat_at(seat)) && room_.seat != game::seat_at(seat)) return seat;
  }
  return -1;
}

void RoomModel::copyInvite() const {
  if (invite_)
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(protocol::Invite{invite_->server, room_.code, invite_->key}.link()));
}

void RoomModel::addComputer() { send(command::add_computer(settings_.level())); }
void RoomModel::allowHints(bool allowed) { send(command::allow_hints(allowed)); }
void RoomModel::removeSeat(int seat) { send(command::remove_seat(seat)); }
void RoomModel::moveSeat(int from, int to) { send(command::move_seat(from, to)); }
void RoomModel::allowSpectators(bool allowed) { send(command::allow_spectators(allowed)); }
void RoomModel::start() { send(command::start_match()); }
void RoomModel::sayReady() { send(command::ready(room_.match.turn)); }
void RoomModel::setPaused(bool paused) { send(command::set_pause(paused)); }
void RoomModel::lendSeat(int seat) { send(command::lend_seat(seat)); }
void RoomModel::takeSeatBack() { send(command::take_seat_back()); }
void RoomModel::abandonMatch() { send(command::abandon_match()); }

void RoomModel::setLevel(int seat, int level) {
  settings_.setLevel(game::kLevels.at(level));
  send(command::set_level(seat, settings_.level()));
}

void RoomModel::removeGuest(const QString& name) {
  const auto guest = std::ranges::find(room_.players, name.toStdString(), &play::Player::name);
  if (guest != room_.players.end()) removeSeat(static_cast<int>(guest - room_.players.begin()));
}

void RoomModel::lookAway(bool away) {
  const bool alone = std::ranges::count(room_.players, false, &play::Player::computer) == 1 && seated();
  const bool pauses = away && alone && online_ && clock_->shown() && pause() == NoPause;
  const bool resumes = std::exchange(pausedForSheet_, pauses) && !away;
  if (pauses || resumes) setPaused(pauses);
}

void RoomModel::stopWaiting() { send(command::stop_waiting()); }

void RoomModel::follow(const play::RoomView& room, const play::Update& update) {
  const Phase before = phase();
  room_ = room;
  online_ = true;
  deal_.follow(room, update);
  if (before != Finished || phase() != Finished || scoredPlayers_.size() != room.players.size())
    scoredPlayers_ = room.players;
  turn_->follow(room, update);
  if (update.clock) clock_->set(*update.clock, room.rules.turn_seconds, pause() == NoPause);
  if (update.kind == play::Update::Kind::draft) return;
  refresh();
  if (phase() != before && (phase() == Finished || phase() == Lobby)) Q_EMIT matchEnded();
}

void RoomModel::refresh() {
  const play::ScoreSheet sheet{.rules = room_.rules, .players = scoredPlayers_, .rounds = room_.match.results};
  const std::vector<int> totals = sheet.standings().totals;
  RowModel::Rows rows;
  for (int position = 0; position < room_.seats(); ++position) {
    const game::Seat seat = game::seat_at(position);
    const play::Player& player = room_.players[position];
    rows.push_back({position, nameOf(position), player.computer || player.left || player.lent, room_.seat == seat,
                    !player.computer && !player.left && !room_.presence.connected.has(seat),
                    phase() == Playing && room_.match.round.mover == seat, room_.presence.ready.has(seat),
                    phase() == Lobby ? 0 : room_.match.round.rack_sizes[position], totals[position],
                    seatStatus(position), player.computer ? static_cast<int>(player.level) : -1});
  }
  seats_->setRows(std::move(rows));
  if (rulesSent_ == 0) rules_->show(room_.rules);
  sheet_->show(sheet, room_.seat);
  Q_EMIT changed();
}

void RoomModel::send(v1::Command command, const std::function<void()>& then) {
  if (connection_ == nullptr) return;
  // A second click on Start, or a Ready that the clock has overtaken, has got what it wanted.
  const bool harmless = command.has_start_match() || command.has_ready();
  const bool pausing = command.has_set_pause();
  connection_->session().send(std::move(command), [this, harmless, pausing, then](const v1::Reply& reply) {
    if (then) then();
    const bool overtaken = (harmless && phase() == Playing) || (pausing && phase() == Lobby);
    if (reply.has_error() && !overtaken) Q_EMIT refused(Wording::error(reply.error()));
  });
}

}  // namespace rummi::client

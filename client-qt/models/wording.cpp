#include "wording.hpp"

#include <QDateTime>
#include <QLocale>
#include <algorithm>

namespace rummi::client {

QString Wording::tile(game::Tile tile) {
  if (tile.is_joker()) return tr("joker");
  const QStringList names{tr("black %1"), tr("red %1"), tr("blue %1"), tr("yellow %1")};
  return names[static_cast<int>(tile.colour())].arg(tile.number());
}

QString Wording::tiles(game::TileSpan tiles) {
  QStringList names;
  for (const game::Tile each : tiles) names.append(tile(each));
  return names.join(", ");
}

QString Wording::flawLabel(game::Flaw flaw, int size) {
  switch (flaw) {
    case game::Flaw::too_short: return tr("Needs %n more", nullptr, game::kSmallestSet - size);
    case game::Flaw::repeated_colour: return tr("Same colour twice");
    case game::Flaw::repeated_number: return tr("Same number twice");
    case game::Flaw::gap: return tr("Has a gap");
    case game::Flaw::too_long: return tr("Too many tiles");
    case game::Flaw::mixed: break;
  }
  return tr("These don’t match");
}

QString Wording::flawSentence(game::Flaw flaw) {
  switch (flaw) {
    case game::Flaw::too_short: return tr("Every set needs at least three tiles.");
    case game::Flaw::repeated_colour: return tr("A group may not have the same colour twice.");
    case game::Flaw::repeated_number: return tr("A run may not have the same number twice.");
    case game::Flaw::gap: return tr("The numbers of a run must follow each other, with no gap.");
    case game::Flaw::too_long: return tr("A group has at most four tiles, and a run at most thirteen.");
    case game::Flaw::mixed: break;
  }
  return tr("The tiles of a set must all have the same number, or all the same colour.");
}

QString Wording::player(const std::vector<play::Player>& players, game::Seat seat) {
  const play::Player& player = players.at(index(seat));
  if (player.nameless) return tr("Former player");
  if (!player.computer) return QString::fromStdString(player.name);
  if (std::ranges::count(players, true, &play::Player::computer) == 1) return tr("Computer");
  return tr("Computer %1")
      .arg(std::ranges::count(std::span(players).first(index(seat) + 1), true, &play::Player::computer));
}

QString Wording::players(const std::vector<play::Player>& players) {
  QStringList names;
  for (std::size_t seat = 0; seat < players.size(); ++seat) names.append(player(players, game::seat_at(seat)));
  return names.join(", ");
}

QString Wording::rules(const game::Rules& rules) {
  if (rules != game::rules_of(rules.preset)) return tr("House rules");
  return rules.preset == game::Preset::family ? tr("Family rules") : tr("Boxed rules");
}

QString Wording::level(game::Level level) {
  return QStringList{tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert")}[static_cast<int>(level)];
}

QString Wording::help(const play::Player& player) {
  if (player.computer) return level(player.level).toLower();
  return player.hints > 0 ? tr("%n hint(s)", nullptr, player.hints) : QString();
}

QString Wording::turn(const game::Turn& turn, int laid, const std::vector<play::Player>& players,
                      std::optional<game::Seat> ownSeat) {
  const auto told = [&](const QString& ofYou, const QString& ofOther) {
    return turn.seat == ownSeat ? ofYou : ofOther.arg(player(players, turn.seat));
  };
  const bool late = turn.ending == game::Ending::time_out;
  if (laid > 0 && late) {
    return told(tr("Your time ran out, and the %n tile(s) that you had laid stood.", nullptr, laid),
                tr("%1 ran out of time, and the %n tile(s) laid stood.", nullptr, laid));
  }
  if (laid > 0) return told(tr("You laid %n tile(s).", nullptr, laid), tr("%1 laid %n tile(s).", nullptr, laid));
  if (turn.drawn == 0)
    return late ? told(tr("You ran out of time."), tr("%1 ran out of time."))
                : told(tr("You passed."), tr("%1 passed."));
  if (!late) return told(tr("You drew."), tr("%1 drew."));
  return told(tr("You ran out of time, and drew %n tile(s).", nullptr, turn.drawn),
              tr("%1 ran out of time, and drew %n tile(s).", nullptr, turn.drawn));
}

QString Wording::server(const Server& server) { return server ? serverKey(server) : tr("this computer"); }

QString Wording::phrase(v1::Phrase phrase) {
  switch (phrase) {
    case v1::PHRASE_HELLO: return tr("Hello!");
    case v1::PHRASE_GOOD_LUCK: return tr("Good luck!");
    case v1::PHRASE_WELL_PLAYED: return tr("Well played!");
    case v1::PHRASE_ONE_MOMENT: return tr("One moment…");
    case v1::PHRASE_THANKS: return tr("Thanks!");
    case v1::PHRASE_GOOD_GAME: return tr("Good game!");
    default: return {};
  }
}

QString Wording::date(qint64 unixSeconds) {
  const QDateTime when = QDateTime::fromSecsSinceEpoch(unixSeconds);
  return QLocale().toString(when.date(), QLocale::LongFormat) + ", " +
         QLocale().toString(when.time(), QLocale::ShortFormat);
}

}  // namespace rummi::client

#pragma once

#include <QCoreApplication>
#include <QString>
#include <functional>

#include "game/options.hpp"
#include "game/set.hpp"
#include "network/connection.hpp"

namespace rummi::client {

/// Words that are made when they are shown, and so follow a change of language.
using Words = std::function<QString()>;

/// The game's things and the server's codes, in the player's language.
class Wording {
  Q_DECLARE_TR_FUNCTIONS(Wording)

 public:
  static QString tile(game::Tile tile);
  static QString tiles(game::TileSpan tiles);
  /// A few words to fit under the set, and a whole sentence.
  static QString flawLabel(game::Flaw flaw, int size);
  static QString flawSentence(game::Flaw flaw);

  static QString player(const std::vector<play::Player>& players, game::Seat seat);
  /// All of them, in the order of their seats.
  static QString players(const std::vector<play::Player>& players);
  static QString rules(const game::Rules& rules);
  static QString level(game::Level level);
  /// What sets a seat apart: a computer's level, or a person's hints. It may be empty.
  static QString help(const play::Player& player);
  static QString turn(const game::Turn& turn, int laid, const std::vector<play::Player>& players,
                      std::optional<game::Seat> ownSeat);
  static QString server(const Server& server);
  static QString phrase(v1::Phrase phrase);
  static QString date(qint64 unixSeconds);

  // wording_errors.cpp
  static QString error(const v1::Error& error);
  static QString failure(const Failure& failure, const Server& server);

  // wording_options.cpp
  struct OptionWords {
    QString title;
    /// What the option means at its present value.
    QString sentence;
    /// Of a choice or a flag.
    QStringList choices;
  };
  static OptionWords option(const game::Option& option, const game::Rules& rules);
};

}  // namespace rummi::client

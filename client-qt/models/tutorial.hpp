#pragma once

#include "board_model.hpp"

namespace rummi::client {

/// Short lessons on a real board, against the real judge, with no clock and no server.
class Tutorial : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::BoardModel* board MEMBER board_ CONSTANT)
  /// From 1.
  Q_PROPERTY(int lesson READ lesson NOTIFY changed)
  Q_PROPERTY(int lessons READ lessons CONSTANT)
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QString text READ text NOTIFY changed)
  Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
  /// The draft does what the lesson asks.
  Q_PROPERTY(bool solved READ solved NOTIFY changed)
  Q_PROPERTY(bool finished MEMBER finished_ NOTIFY changed)

 public:
  Tutorial(Settings& settings, QObject* parent);

  void begin() { show(0); }

  BoardModel& board() { return *board_; }
  int lesson() const { return lesson_ + 1; }
  static int lessons() { return static_cast<int>(allLessons().size()); }
  QString title() const { return allLessons()[lesson_].title; }
  QString text() const { return allLessons()[lesson_].text; }
  QString prompt() const;
  bool solved() const;

  Q_INVOKABLE void done();
  Q_INVOKABLE void draw();
  /// Goes on, or back, without solving.
  Q_INVOKABLE void skip(int steps) { show(lesson_ + steps); }

 Q_SIGNALS:
  void changed();
  void passed();
  void refused(const QString& reason);

 private:
  struct Lesson {
    QString title;
    QString text;
    const char* table;
    const char* rack;
    /// How many tiles must be laid; with none, the lesson is to draw.
    int toLay;
    bool opened = true;
  };

  static std::vector<Lesson> allLessons();
  void show(int lesson);
  int stillToLay() const;

  BoardModel* board_;
  /// Gives the player time to see the tile that they have drawn.
  QTimer goOn_;
  int lesson_ = 0;
  bool finished_ = false;
};

}  // namespace rummi::client

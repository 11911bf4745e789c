#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "game/tile.hpp"

namespace rummi::client {

/// Tiles for a picture, from their notation. Whether they make a set is for the real rules to say.
class ExampleSet : public QObject {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(QString notation MEMBER notation_ NOTIFY changed)
  Q_PROPERTY(QList<int> faces READ faces NOTIFY changed)
  Q_PROPERTY(QString words READ words NOTIFY changed)
  Q_PROPERTY(bool valid READ valid NOTIFY changed)

 public:
  using QObject::QObject;

  QList<int> faces() const;
  QString words() const;
  bool valid() const;

 Q_SIGNALS:
  void changed();

 private:
  game::Tiles tiles() const;

  QString notation_;
};

}  // namespace rummi::client

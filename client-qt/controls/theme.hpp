#pragma once

#include <QColor>
#include <QJsonObject>

#include "device/view_model.hpp"

namespace rummi::client {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define RUMMI_STYLE(Type, name, value)           \
  Q_PROPERTY(Type name READ name NOTIFY changed) \
  Type name() const { return value; }
#define RUMMI_COLOUR(name) RUMMI_STYLE(QColor, name, colours_[#name].toString())
// NOLINTEND(bugprone-macro-parentheses)

/// The look of everything, from art/colours.json and the settings.
class Theme : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  /// How much the window enlarges its content.
  Q_PROPERTY(double scale MEMBER scale_ NOTIFY scaleChanged)

 public:
  explicit Theme(Settings& settings);
  static Theme* create(QQmlEngine* engine, QJSEngine* scripts) { return new Theme(*Settings::create(engine, scripts)); }

  // Surfaces, and the colours of text on them.
  RUMMI_COLOUR(night)
  RUMMI_COLOUR(glow)
  RUMMI_COLOUR(panel)
  RUMMI_COLOUR(raised)
  RUMMI_COLOUR(hovered)
  RUMMI_COLOUR(outline)
  RUMMI_COLOUR(text)
  RUMMI_COLOUR(quiet)
  RUMMI_COLOUR(accent)
  RUMMI_COLOUR(alarm)
  RUMMI_COLOUR(good)
  RUMMI_COLOUR(fresh)

  // The same in every theme. The light ones go on the felt, and ink goes on them.
  RUMMI_COLOUR(gold)
  RUMMI_COLOUR(goldEdge)
  RUMMI_COLOUR(silver)
  RUMMI_COLOUR(bronze)
  RUMMI_COLOUR(chalk)
  RUMMI_COLOUR(rose)
  RUMMI_COLOUR(mint)
  RUMMI_COLOUR(sky)
  RUMMI_COLOUR(ink)
  RUMMI_COLOUR(picked)
  RUMMI_COLOUR(pointed)
  RUMMI_COLOUR(wood)
  RUMMI_COLOUR(woodEdge)

  RUMMI_COLOUR(felt)
  RUMMI_COLOUR(feltEdge)
  RUMMI_COLOUR(plan)
  RUMMI_COLOUR(planEdge)
  RUMMI_STYLE(QColor, veil, QColor(5, 13, 11, 190))
  RUMMI_STYLE(QList<QString>, seats, colours_["seats"].toVariant().toStringList())
  Q_INVOKABLE QColor seat(int colour) const { return {seats().at(colour % seats().size())}; }

  RUMMI_STYLE(bool, light, night().lightness() > 128)
  RUMMI_STYLE(bool, highContrast, highContrast_)
  RUMMI_STYLE(bool, reducedMotion, reducedMotion_)
  RUMMI_STYLE(QString, font, "Inter")
  RUMMI_STYLE(double, rackScale, large_ ? 1.15 : 1)
  RUMMI_STYLE(int, small, large_ ? 15 : 13)
  RUMMI_STYLE(int, body, large_ ? 18 : 16)
  RUMMI_STYLE(int, large, large_ ? 22 : 20)
  RUMMI_STYLE(int, title, large_ ? 30 : 28)
  RUMMI_STYLE(int, radius, 14)
  RUMMI_STYLE(int, motion, reducedMotion_ ? 0 : 220)
  /// For ArtImages.
  RUMMI_STYLE(QString, tileFlags, QString(highContrast_ ? "c" : "") + (large_ ? "l" : ""))

 Q_SIGNALS:
  void changed();
  void scaleChanged();

 private:
  void follow(Settings& settings);

  QJsonObject colours_;
  bool highContrast_ = false;
  bool reducedMotion_ = false;
  bool large_ = false;
  double scale_ = 1;
};

}  // namespace rummi::client

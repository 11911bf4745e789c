#pragma once

#include <QtQml/qqmlregistration.h>

#include <QLocale>
#include <QObject>
#include <QTranslator>

#include "game/level.hpp"
#include "network/settings_file.hpp"

namespace rummi::client {

/// What the user has chosen, kept in settings.ini. It also puts the chosen language into effect.
class Settings : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(QString name READ name NOTIFY changed)
  /// "en", "es", or empty to follow the system.
  Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
  Q_PROPERTY(bool spanish READ spanish NOTIFY languageChanged)
  Q_PROPERTY(bool alerts READ alerts WRITE setAlerts NOTIFY changed)
  Q_PROPERTY(bool largeTiles READ largeTiles WRITE setLargeTiles NOTIFY changed)
  Q_PROPERTY(bool highContrast READ highContrast WRITE setHighContrast NOTIFY changed)
  Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY changed)
  Q_PROPERTY(QString lastServer READ lastServer NOTIFY changed)

 public:
  explicit Settings(const QString& file);

  QString name() const { return store_.value("name").toString(); }
  /// False, with nothing changed, where the text makes no name.
  Q_INVOKABLE bool rename(const QString& typed);

  QString language() const { return store_.value("language").toString(); }
  void setLanguage(const QString& language);
  static bool spanish() { return QLocale().language() == QLocale::Spanish; }

  bool alerts() const { return store_.value("alerts", true).toBool(); }
  bool largeTiles() const { return store_.value("large_tiles").toBool(); }
  bool highContrast() const { return store_.value("high_contrast").toBool(); }
  bool reducedMotion() const { return store_.value("reduced_motion").toBool(); }
  QString lastServer() const { return store_.value("last_server").toString(); }
  /// That of the last computer player whose level the user chose.
  game::Level level() const {
    return game::level_named(store_.value("level").toString().toStdString()).value_or(game::Level::medium);
  }
  void setLevel(game::Level level) { store_.setValue("level", QString::fromStdString(std::string(game::name(level)))); }
  void setAlerts(bool on) { set("alerts", on); }
  void setLargeTiles(bool on) { set("large_tiles", on); }
  void setHighContrast(bool on) { set("high_contrast", on); }
  void setReducedMotion(bool on) { set("reduced_motion", on); }
  void setLastServer(const QString& address) { set("last_server", address); }

  /// For the models that keep lists of their own in the same file.
  SettingsFile& store() { return store_; }

 Q_SIGNALS:
  void changed();
  void languageChanged();

 private:
  void set(const char* key, const QVariant& value);
  void installLanguage();

  SettingsFile store_;
  QTranslator translator_;
};

/// The locale for the chosen language: the first of `preferred` that speaks it, so that dates look as they do at home.
/// With no language chosen, the first that speaks Spanish or English.
QLocale localeFor(const QString& language, const QStringList& preferred);

}  // namespace rummi::client

#pragma once

#include <QObject>
#include <QTimer>
#include <QVariantMap>

namespace rummi::client {

/// settings.ini, which several windows may share. QSettings reads and writes the format, but before Qt 6.8.2 it
/// empties the file on a full disk and reports success. So it writes a draft, which must read back whole.
class SettingsFile : public QObject {
  Q_OBJECT

 public:
  explicit SettingsFile(QString path);
  ~SettingsFile() override;

  QVariant value(const QString& key, const QVariant& fallback = {}) const { return values_.value(key, fallback); }
  /// The names between `group/` and the next slash.
  QStringList childGroups(const QString& group) const;

  /// Both are saved a moment later.
  void setValue(const QString& key, const QVariant& value);
  /// With every key below it.
  void remove(const QString& key);
  /// Saves now, and takes in what other windows have saved. Changes that cannot be saved are kept for the next time.
  bool save();

 Q_SIGNALS:
  /// Not again until a save has succeeded.
  void cannotSave();

 private:
  bool write() const;

  QString path_;
  QVariantMap values_;
  /// An invalid value stands for a key that is removed.
  QVariantMap changes_;
  QTimer soon_;
  bool failing_ = false;
};

}  // namespace rummi::client

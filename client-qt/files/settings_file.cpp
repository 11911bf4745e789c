#include "files/settings_file.hpp"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QTemporaryDir>
#include <filesystem>

namespace rummi::client {
namespace {

QVariantMap readIni(const QString& path) {
  const QSettings file(path, QSettings::IniFormat);
  QVariantMap values;
  for (const QString& key : file.allKeys()) values[key] = file.value(key);
  return values;
}

void writeIni(const QString& path, const QVariantMap& values) {
  QSettings file(path, QSettings::IniFormat);
  for (const auto& [key, value] : values.asKeyValueRange()) file.setValue(key, value);
}

/// The format does not tell a number from its text, or a list of one from its item.
QString asText(const QVariant& value) {
  return value.typeId() == QMetaType::QStringList ? value.toStringList().join('\n') : value.toString();
}

}  // namespace

SettingsFile::SettingsFile(QString path) : path_(std::move(path)), values_(readIni(path_)) {
  soon_.setSingleShot(true);
  soon_.setInterval(std::chrono::milliseconds(200));
  connect(&soon_, &QTimer::timeout, this, &SettingsFile::save);
}

SettingsFile::~SettingsFile() {
  blockSignals(true);
  save();
}

QStringList SettingsFile::childGroups(const QString& group) const {
  QStringList names;
  for (const QString& key : values_.keys()) {
    if (key.startsWith(group + "/")) names.append(key.mid(group.size() + 1).section('/', 0, 0));
  }
  names.removeDuplicates();
  return names;
}

void SettingsFile::setValue(const QString& key, const QVariant& value) {
  if (values_.value(key) == value) return;
  values_[key] = changes_[key] = value;
  if (!soon_.isActive()) soon_.start();
}

void SettingsFile::remove(const QString& key) {
  for (const QString& other : values_.keys()) {
    if (other != key && !other.startsWith(key + "/")) continue;
    values_.remove(other);
    changes_[other] = QVariant();
    soon_.start();
  }
}

bool SettingsFile::save() {
  soon_.stop();
  if (changes_.isEmpty()) return true;
  QLockFile lock(path_ + ".lock");
  const bool locked = lock.tryLock(1000);
  values_ = readIni(path_);
  values_.insert(changes_);
  values_.removeIf([](QVariantMap::iterator entry) { return !entry->isValid(); });
  const bool saved = locked && write();
  if (saved) changes_.clear();
  if (!std::exchange(failing_, !saved) && !saved) Q_EMIT cannotSave();
  return saved;
}

bool SettingsFile::write() const {
  const QTemporaryDir drafts(path_ + "-XXXXXX");
  if (!drafts.isValid()) return false;
  writeIni(drafts.filePath("written"), values_);
  // Under the same name, QSettings would answer from its memory.
  const QFileInfo draft(drafts.filePath("checked"));
  if (!QFile::rename(drafts.filePath("written"), draft.filePath())) return values_.isEmpty() && QFile::remove(path_);
  if (!std::ranges::equal(readIni(draft.filePath()), values_, {}, asText, asText)) return false;
  std::error_code failure;
  std::filesystem::rename(QFile::encodeName(draft.filePath()).data(), QFile::encodeName(path_).data(), failure);
  return !failure;
}

}  // namespace rummi::client

#include "files/whole_file.hpp"

#include <QDir>
#include <QSaveFile>

namespace rummi::client {

std::string readWhole(const QString& path) {
  constexpr qint64 kLargestFile = qint64{4} << 20U;
  QFile file(path);
  return file.open(QIODevice::ReadOnly) && file.size() <= kLargestFile ? file.readAll().toStdString() : "";
}

bool writeWhole(const QString& path, const std::string& bytes) {
  QSaveFile file(path);
  // Before Qt 6.8.2, commit() takes no notice of a flush that fails, as on a full disk (QTBUG-132332).
  return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
         file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
         file.write(QByteArray::fromStdString(bytes)) == std::ssize(bytes) && file.flush() && file.commit();
}

}  // namespace rummi::client

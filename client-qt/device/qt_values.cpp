#include "device/qt_values.hpp"

namespace rummi::client {

QByteArrayList qmlNames(const char* fieldNames) {
  QByteArrayList names = QByteArray(fieldNames).replace(" ", "").split(',');
  for (QByteArray& name : names) {
    for (qsizetype at = name.indexOf('_'); at >= 0; at = name.indexOf('_'))
      name.replace(at, 2, name.mid(at + 1, 1).toUpper());
  }
  return names;
}

}  // namespace rummi::client

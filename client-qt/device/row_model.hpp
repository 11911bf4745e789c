#pragma once

#include <QtQml/qqmlregistration.h>

#include <QAbstractListModel>
#include <vector>

#include "device/qt_values.hpp"

namespace rummi::client {

/// A list for QML that is given all its rows each time, and tells only of what differs. The first value of a row is
/// its key, and a row keeps its delegate for as long as its key is there.
class RowModel : public QAbstractListModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The view-models make their own")
  Q_PROPERTY(int count READ count NOTIFY countChanged)

 public:
  RowModel(const char* fieldNames, QObject* parent) : QAbstractListModel(parent), roles_(qmlNames(fieldNames)) {}

  /// They must be of the struct whose field names it was made with.
  template <HasFields Row>
  void show(const std::vector<Row>& rows, const Catalogue& catalogue) {
    Rows values;
    for (const Row& row : rows) values.push_back(QtValues(catalogue).row(row));
    setRows(std::move(values));
  }
  void set(const QVariant& key, const QByteArray& role, const QVariant& value);

  int count() const { return static_cast<int>(rows_.size()); }
  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
  QVariant data(const QModelIndex& index, int role) const override;
  QHash<int, QByteArray> roleNames() const override;

 Q_SIGNALS:
  void countChanged();

 private:
  using Rows = std::vector<QVariantList>;

  void setRows(Rows rows);
  void update(int row, QVariantList values);

  QByteArrayList roles_;
  Rows rows_;
};

}  // namespace rummi::client

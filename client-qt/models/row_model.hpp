#pragma once

#include <QtQml/qqmlregistration.h>

#include <QAbstractListModel>
#include <vector>

namespace rummi::client {

/// A list for QML that is given all its rows each time, and tells only of what differs. The first value of a row is
/// its key, and a row keeps its delegate for as long as its key is there.
class RowModel : public QAbstractListModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The view-models make their own")
  Q_PROPERTY(int count READ count NOTIFY countChanged)

 public:
  using Rows = std::vector<QVariantList>;

  RowModel(QByteArrayList roles, QObject* parent) : QAbstractListModel(parent), roles_(std::move(roles)) {}

  void setRows(Rows rows);
  int count() const { return static_cast<int>(rows_.size()); }
  QVariant value(int row, const QByteArray& role) const { return rows_.at(row).at(roles_.indexOf(role)); }

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
  QVariant data(const QModelIndex& index, int role) const override;
  QHash<int, QByteArray> roleNames() const override;

 Q_SIGNALS:
  void countChanged();

 private:
  void update(int row, QVariantList values);

  QByteArrayList roles_;
  Rows rows_;
};

}  // namespace rummi::client

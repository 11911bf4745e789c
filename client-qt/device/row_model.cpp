#include "device/row_model.hpp"

#include <algorithm>

namespace rummi::client {
namespace {

int rowWithKey(const std::vector<QVariantList>& rows, int from, const QVariant& key) {
  const auto found =
      std::find_if(rows.begin() + from, rows.end(), [&](const QVariantList& row) { return row.first() == key; });
  return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

}  // namespace

void RowModel::setRows(Rows rows) {
  const int before = count();
  const int wanted = static_cast<int>(rows.size());
  for (int row = 0; row < std::max(count(), wanted);) {
    if (row < count() && (row >= wanted || rowWithKey(rows, row, rows_[row].first()) < 0)) {
      beginRemoveRows({}, row, row);
      rows_.erase(rows_.begin() + row);
      endRemoveRows();
      continue;
    }
    const int present = rowWithKey(rows_, row, rows[row].first());
    if (present < 0) {
      beginInsertRows({}, row, row);
      rows_.insert(rows_.begin() + row, rows[row]);
      endInsertRows();
    } else if (present != row) {
      beginMoveRows({}, present, present, {}, row);
      std::rotate(rows_.begin() + row, rows_.begin() + present, rows_.begin() + present + 1);
      endMoveRows();
    }
    update(row, std::move(rows[row]));
    ++row;
  }
  if (count() != before) Q_EMIT countChanged();
}

void RowModel::set(const QVariant& key, const QByteArray& role, const QVariant& value) {
  const int row = rowWithKey(rows_, 0, key);
  if (row < 0) return;
  QVariantList values = rows_[row];
  values[roles_.indexOf(role)] = value;
  update(row, std::move(values));
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
  return index.isValid() && index.row() < count() ? rows_[index.row()].value(role - Qt::UserRole) : QVariant();
}

QHash<int, QByteArray> RowModel::roleNames() const {
  QHash<int, QByteArray> names;
  for (int i = 0; i < roles_.size(); ++i) names[Qt::UserRole + i] = roles_[i];
  return names;
}

void RowModel::update(int row, QVariantList values) {
  Q_ASSERT(values.size() == roles_.size());
  QList<int> changed;
  for (int i = 0; i < values.size(); ++i) {
    if (values.at(i) != rows_[row].at(i)) changed.append(Qt::UserRole + i);
  }
  rows_[row] = std::move(values);
  if (!changed.isEmpty()) Q_EMIT dataChanged(index(row), index(row), changed);
}

}  // namespace rummi::client

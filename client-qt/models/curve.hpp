#pragma once

#include <QPointF>
#include <QVariant>
#include <vector>

namespace rummi::client {

/// For Curve.qml: at least two values, evenly spread across a square of side 1, with `highest` at its top.
inline QVariantList curveOf(const std::vector<int>& values, double lowest, double highest) {
  QVariantList points;
  for (const int value : values) {
    points.append(QPointF(static_cast<double>(points.size()) / static_cast<double>(values.size() - 1),
                          (highest - value) / (highest - lowest)));
  }
  return points;
}

}  // namespace rummi::client

#pragma once

// The core's values as the types that QML knows.

#include <QPointF>
#include <QRectF>

#include "board/geometry.hpp"
#include "words/catalogue.hpp"

namespace rummi::client {

/// "piece_id, on_rack" gives "pieceId" and "onRack".
QByteArrayList qmlNames(const char* fieldNames);

class QtValues {
 public:
  explicit QtValues(const Catalogue& catalogue) : catalogue_(catalogue) {}

  QString operator()(const play::Text& text) const { return catalogue_.words(text); }
  QString operator()(const std::string& text) const { return QString::fromStdString(text); }
  QString operator()(const QString& text) const { return text; }
  QRectF operator()(const board::Box& box) const { return {box.x, box.y, box.width, box.height}; }
  QPointF operator()(board::Point point) const { return {point.x, point.y}; }
  int operator()(game::Tile tile) const { return tile.face(); }

  template <class Value>
    requires std::is_arithmetic_v<Value> || std::is_enum_v<Value>
  auto operator()(Value value) const {
    return static_cast<std::conditional_t<std::is_enum_v<Value>, int, Value>>(value);
  }

  template <HasFields Struct>
    requires(!std::same_as<Struct, play::Text>)
  QVariantMap operator()(const Struct& value) const {
    static const QByteArrayList names = qmlNames(Struct::kFieldNames);
    QVariantMap object;
    for (const QVariant& field : row(value)) object[names[object.size()]] = field;
    return object;
  }

  /// Qt 6.4 fills a `list<int>` from a QList<int>, and silently not from a QVariantList. A `var` needs the latter.
  template <class Element>
  auto operator()(const std::vector<Element>& values) const {
    using Converted = decltype((*this)(std::declval<Element>()));
    QList<std::conditional_t<std::is_arithmetic_v<Converted> || std::same_as<Converted, QString>, Converted, QVariant>>
        list;
    for (const Element& value : values) list.append((*this)(value));
    return list;
  }

  /// The values of the fields, in their order.
  template <HasFields Struct>
  QVariantList row(const Struct& value) const {
    return std::apply([this](const auto&... fields) { return QVariantList{QVariant::fromValue((*this)(fields))...}; },
                      value.fields());
  }

 private:
  const Catalogue& catalogue_;
};

}  // namespace rummi::client

#pragma once

#include "game/rules.hpp"
#include "row_model.hpp"
#include "settings.hpp"

namespace rummi::client {

/// A room's rules as a form, and the house rules that the user has saved by name.
class RulesModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(rummi::client::RowModel* options MEMBER options_ CONSTANT)
  /// The two presets, and then the house rules.
  Q_PROPERTY(rummi::client::RowModel* named MEMBER named_ CONSTANT)
  /// Whether the rules are none of the named ones.
  Q_PROPERTY(bool unnamed MEMBER unnamed_ NOTIFY changed)

 public:
  RulesModel(Settings& settings, QObject* parent);

  void show(const game::Rules& rules);
  QString title() const;

  /// A value out of range is taken as the nearest that is in it.
  Q_INVOKABLE void setOption(const QString& name, int value);
  Q_INVOKABLE void stepOption(const QString& name, int direction);
  Q_INVOKABLE void choose(int row);
  Q_INVOKABLE void saveAs(const QString& name);
  Q_INVOKABLE void forget(int row);

 Q_SIGNALS:
  void changed();
  void edited(const rummi::game::Rules& rules);

 private:
  struct Named {
    QString name;
    game::Rules rules;
  };

  std::vector<Named> allNamed() const;
  void keepHouseRules(const std::vector<Named>& all);
  void edit(const game::Rules& rules);
  void refresh();

  Settings& settings_;
  game::Rules rules_;
  RowModel* options_;
  RowModel* named_;
  bool unnamed_ = false;
};

/// The rules that the user last chose as a host, which their next room starts from.
game::Rules lastRules(Settings& settings);

}  // namespace rummi::client

#pragma once

#include "device/desktop_device.hpp"
#include "device/row_model.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.

/// A property for QML that shows a value of the core.
#define RUMMI_SHOWN(Type, name, value)           \
  Q_PROPERTY(Type name READ name NOTIFY changed) \
  Type name() const { return QtValues(catalogue())(value); }

/// A list for QML, whose roles are the fields of `Row`.
#define RUMMI_ROWS(Row, name)                                    \
  Q_PROPERTY(rummi::client::RowModel* name MEMBER name CONSTANT) \
  RowModel* name = new RowModel(Row::kFieldNames, this);

/// Another adapter, as a property of this one.
#define RUMMI_PART(Type, name)                               \
  Q_PROPERTY(rummi::client::Type* name MEMBER name CONSTANT) \
  Type* name = nullptr;

// NOLINTEND(bugprone-macro-parentheses)

namespace rummi::client {

/// What every adapter shares. An adapter shows a part of the core to QML and passes input on. It decides nothing.
class ViewModel : public QObject {
  Q_OBJECT
  QML_ANONYMOUS

 public:
  ViewModel(DesktopDevice& device, QObject* parent);

 Q_SIGNALS:
  void changed();

 protected:
  /// Asks the core again. It is called after every act, and should do little where nothing has changed.
  virtual void refresh() {}

  /// Keeps the present value, and gives whether it must be shown anew.
  template <class Value>
  bool takeIn(Value& shown, Value present) {
    if (shown == present && !showingAll_) return false;
    shown = std::move(present);
    return differs_ = true;
  }

  void act(const std::function<void()>& action) { device_.act(action); }
  DesktopDevice& device() const { return device_; }
  const Catalogue& catalogue() const { return device_.settings().catalogue(); }

 private:
  DesktopDevice& device_;
  /// At first, and after a change of language.
  bool showingAll_ = true;
  bool differs_ = false;
};

}  // namespace rummi::client

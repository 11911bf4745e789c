#pragma once

#include "device/view_model.hpp"
#include "dialogs/notice.hpp"

namespace rummi::client {

/// The one notice that the window shows at a time.
class NoticeBox : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  using ViewModel::ViewModel;

  /// Empty while there is none.
  RUMMI_SHOWN(QString, text, notice_.text)
  RUMMI_SHOWN(QString, title, notice_.title.empty() ? play::say("notice.failed") : notice_.title)
  RUMMI_SHOWN(QString, link, notice_.link)
  RUMMI_SHOWN(QString, action, notice_.action)
  RUMMI_SHOWN(QString, dismissal, dismissalText())
  RUMMI_SHOWN(QList<QString>, choices, choiceLabels())
  RUMMI_SHOWN(bool, inviting, notice_.inviting)

  /// In place of any other. An empty one clears the box.
  void show(Notice notice) {
    notice_ = std::move(notice);
    Q_EMIT changed();
  }

  Q_INVOKABLE void accept() { closeWith(notice_.onAccepted); }
  Q_INVOKABLE void choose(int choice) { closeWith(notice_.choices.at(choice).onChosen); }
  Q_INVOKABLE void dismiss() { closeWith(notice_.onDismissed ? notice_.onDismissed : notice_.onDeclined); }
  /// As by Escape.
  Q_INVOKABLE void close() { closeWith(notice_.onDeclined); }

 private:
  void closeWith(std::function<void()> then) {
    notice_ = {};
    if (const auto action = std::move(then)) action();
    Q_EMIT changed();
  }

  play::Text dismissalText() const {
    const bool asks = !notice_.action.empty() || !notice_.choices.empty();
    return notice_.dismissal.empty() ? play::say(asks ? "action.cancel" : "action.ok") : notice_.dismissal;
  }

  std::vector<play::Text> choiceLabels() const {
    std::vector<play::Text> labels(notice_.choices.size());
    std::ranges::transform(notice_.choices, labels.begin(), &Notice::Choice::label);
    return labels;
  }

  Notice notice_;
};

}  // namespace rummi::client

#include "room/invite_model.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHostAddress>
#include <QHostInfo>

namespace rummi::client {

void InviteModel::set(std::optional<ServerLinks> links, bool onThisComputer) {
  links_ = std::move(links);
  onThisComputer_ = onThisComputer;
  Q_EMIT changed();
}

void InviteModel::copy(const QString& greeting) const {
  if (links_)
    QGuiApplication::clipboard()->setText(greeting + " " +
                                          QString::fromStdString(links_->forSending({.code = room_.code})));
}

std::string InviteModel::pageLinkText() const { return links_ ? links_->pageLink({.code = room_.code}) : ""; }

play::Text InviteModel::noteText() const {
  if (!links_) return {};
  return links_->page.warning.empty() ? play::literal(pageLinkText()) : links_->page.warning;
}

play::Text InviteModel::adviceText() const {
  if (!links_) return {};
  const play::Invite& app = links_->app;
  const std::string page = pageLinkText();
  std::vector<play::Text> paragraphs{page.empty() ? play::say("invite.advice")
                                                  : play::say("invite.page_advice").with("link", page)};
  if (onThisComputer_ && !page.empty()) {
    const std::string name = QHostInfo::localHostName().section('.', 0, 0).toLower().toStdString() + ".local";
    const std::string origin = play::Address{name, app.server.port, true}.origin();
    paragraphs.push_back(
        play::say("invite.local_name").with("link", play::Invite{.code = room_.code}.page_link(origin)));
  }
  std::vector<play::Text> typed{play::say("invite.typed").with("address", app.server.text())};
  if (!app.key.empty())
    typed.insert(typed.end(), {play::say("invite.key_advice"), play::literal(play::in_fours(app.key))});
  paragraphs.push_back(play::joined("\n", std::move(typed)));
  const QString host = QString::fromStdString(app.server.host);
  if (onThisComputer_) {
    paragraphs.push_back(play::say("invite.home_advice"));
  } else if (host == "localhost" || QHostAddress(host).isLoopback()) {
    paragraphs.push_back(play::say("invite.loopback_advice"));
  }
  return play::joined("\n\n", std::move(paragraphs));
}

}  // namespace rummi::client

#include "club/club_model.hpp"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QTimeZone>

#include "device/today.hpp"
#include "dialogs/saved_notice.hpp"
#include "play/club/calendar.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

ClubModel::ClubModel(DesktopDevice& device, ClubLink& link, QObject* parent)
    : ViewModel(device, parent),
      link_(link),
      form_(device, [this](const game::Rules& chosen, const std::string& title) {
        link_.ask([&](v1::ClubCommand& command) { *command.mutable_rules() = protocol::encode(chosen, title); });
      }) {
  rules = new RulesModel(device, form_, this);
  history = new ClubHistoryModel(device, link, this);
  connect(&link, &ClubLink::pageChanged, this, &ClubModel::take);
  connect(&link, &ClubLink::linkLost, this, [this] {
    online_ = false;
    Q_EMIT changed();
  });
}

void ClubModel::setLinks(const ServerLinks& links) {
  links_ = links;
  Q_EMIT changed();
}

bool ClubModel::othersHere() const {
  const auto othersAt = [](const play::ClubTable& table) {
    return table.connected.size() > (table.seat && table.connected.has(*table.seat) ? 1 : 0);
  };
  return std::ranges::any_of(view_.tables, othersAt) ||
         std::ranges::any_of(view_.members, [](const play::ClubMember& member) { return member.here && !member.own; });
}

void ClubModel::openTable(const QList<int>& invited) {
  v1::Command command;
  command.mutable_create_room()->set_club(view_.id);
  for (const int member : invited) command.mutable_create_room()->add_invited(member);
  link_.send(command);
}

void ClubModel::goTo(const QString& code, int way) {
  link_.send(protocol::encode(play::request_to_enter(code.toStdString(), static_cast<play::Way>(way), true)));
}

void ClubModel::closeTable(const QString& code) {
  std::vector<play::ClubTableRow> all = status_.tables;
  all.push_back(status_.main_table);
  const auto table = std::ranges::find(all, code.toStdString(), &play::ClubTableRow::code);
  if (table == all.end()) return;
  Q_EMIT link_.told(
      {play::say("notice.sure"), table->close_warning, play::say("club.close_table"), [this, wanted = table->code] {
         link_.ask([&](v1::ClubCommand& command) { command.set_close_table(wanted); });
       }});
}

void ClubModel::showLeague(int period) {
  link_.ask([=](v1::ClubCommand& command) { command.set_league(period); },
            [this](const v1::Reply& reply) {
              league_ = protocol::decode(reply.league());
              act([this] { ++revision_; });
            });
}

void ClubModel::perform(const QString& key, int chosenAct) {
  // A keeper's answers to a wish to merge are among the requests, and the rest among the members.
  for (const std::vector<play::MemberRow>* rows : {&status_.requests, &status_.members}) {
    const auto row = std::ranges::find(*rows, key.toStdString(), &play::MemberRow::key);
    if (row == rows->end()) continue;
    const auto action =
        std::ranges::find(row->actions, static_cast<play::MemberAct>(chosenAct), &play::MemberAction::act);
    if (action == row->actions.end()) continue;
    if (action->warning.empty()) return carryOut(*action);
    return Q_EMIT link_.told(
        {play::say("notice.sure"), action->warning, action->label, [this, chosen = *action] { carryOut(chosen); }});
  }
}

void ClubModel::copyLink() const {
  if (!links_) return;
  const QString greeting = catalogue().words(play::say("club.greeting").with("name", view_.name));
  QGuiApplication::clipboard()->setText(greeting + " " +
                                        QString::fromStdString(links_->forSending({.club = view_.token})));
}

void ClubModel::setNextGame(double time, bool weekly) {
  link_.ask([=](v1::ClubCommand& command) {
    command.set_next_game(static_cast<std::int64_t>(time));
    command.set_weekly(weekly);
  });
}

void ClubModel::callOff(bool once) {
  const char* label = view_.schedule.weekly ? "club.call_off_all" : "club.call_off";
  const auto fill = [once, time = view_.next_game](v1::ClubCommand& command) {
    once ? command.set_skip_game(time) : command.set_next_game(0);
  };
  Q_EMIT link_.told({play::say("notice.sure"), status_.next_game.call_off_warning,
                     play::say(once ? "club.skip_week" : label), [this, fill] { link_.ask(fill); }});
}

void ClubModel::sayComing(bool coming) {
  link_.ask([=](v1::ClubCommand& command) { command.set_coming(coming); });
}

void ClubModel::addToCalendar() {
  const std::string title = catalogue().words(play::say("club.event").with("name", view_.name)).toStdString();
  const auto path = RecordFiles::saveCalendar(
      view_.next_game,
      play::calendar_file(view_, title, links_ ? links_->page.origin : "", QDateTime::currentSecsSinceEpoch()));
  Notice saved = savedNotice(path);
  if (path) {
    saved.action = play::say("club.calendar");
    saved.onAccepted = [file = *path] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); };
  }
  Q_EMIT link_.told(saved);
}

void ClubModel::rename(const QString& name) {
  link_.ask([&](v1::ClubCommand& command) { command.set_name(name.toStdString()); });
}

void ClubModel::requireApproval(bool required) {
  link_.ask([=](v1::ClubCommand& command) { command.set_needs_approval(required); });
}

void ClubModel::useOwnTimeZone() {
  link_.ask([this](v1::ClubCommand& command) { command.set_time_zone(otherZone()); });
}

void ClubModel::close() {
  Q_EMIT link_.told({play::say("notice.sure"), play::say("club.close_warning"), play::say("club.close"),
                     [this] { link_.leaveBy([](v1::ClubCommand& command) { command.mutable_close(); }); }});
}

void ClubModel::leave() {
  const auto go = [this] { link_.leaveBy([](v1::ClubCommand& command) { command.mutable_leave(); }); };
  status_.admitted ? Q_EMIT link_.told({play::say("notice.sure"), status_.leave_warning, play::say("club.leave"), go})
                   : go();
}

void ClubModel::refresh() {
  if (!takeIn(shownRevision_, revision_)) return;
  status_ = play::status_of(view_, today());
  leagueStatus_ = play::league_status(league_, view_);
  tables->show(status_.tables, catalogue());
  requests->show(status_.requests, catalogue());
  members->show(status_.members, catalogue());
  partners->show(status_.partners, catalogue());
  leaders->show(status_.leaders, catalogue());
  standings->show(std::exchange(leagueStatus_.rows, {}), catalogue());
}

void ClubModel::take(const v1::ClubPage& page) {
  play::ClubView view = protocol::decode(page);
  if (view.id != view_.id || view.token != view_.token) league_ = view.month;
  const bool revised = view.id == view_.id && view.revision != view_.revision;
  view_ = std::move(view);
  online_ = true;
  act([this] {
    form_.show(view_.rules, view_.rules.title);
    ++revision_;
  });
  if (revised) Q_EMIT resultsChanged();
}

void ClubModel::carryOut(const play::MemberAction& action) {
  const auto fill = [&](v1::ClubCommand& command) {
    command.mutable_deed()->set_deed(static_cast<v1::Deed>(action.act));
    command.mutable_deed()->set_member(action.member);
    command.mutable_deed()->set_claimed(action.same_as);
    command.mutable_deed()->set_device(action.device);
  };
  link_.ask(fill, [this, question = action.link_question](const v1::Reply& /*reply*/) {
    if (!question.empty()) offerNewLink(question);
  });
}

void ClubModel::offerNewLink(const play::Text& question) {
  const auto replace = [this] {
    link_.ask([](v1::ClubCommand& command) { command.mutable_replace_link(); },
              [this](const v1::Reply& /*reply*/) {
                act([this] { device().cue({play::Cue::Kind::judged, play::say("club.link_replaced")}); });
              });
  };
  Q_EMIT link_.told({play::say("club.replace_link"), question, play::say("club.replace_link"), replace});
}

std::string ClubModel::linkText() const {
  const std::string links = links_ ? links_->forSending({.club = view_.token}) : "";
  return links.substr(0, links.find('\n'));
}

std::string ClubModel::otherZone() const {
  const std::string own = QTimeZone::systemTimeZoneId().toStdString();
  return own == view_.time_zone ? "" : own;
}

}  // namespace rummi::client

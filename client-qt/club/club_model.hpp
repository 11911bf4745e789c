#pragma once

#include "club/club_history_model.hpp"
#include "home/server_links.hpp"
#include "lobby/rules_model.hpp"
#include "play/club/club_status.hpp"
#include "play/room/coach.hpp"

namespace rummi::client {

/// The page and the league of the club that the window follows.
class ClubModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  // The first of play::Way, in their order.
  enum Way { NoWay, GoBack, Sit, Watch };
  Q_ENUM(Way)

  ClubModel(DesktopDevice& device, ClubLink& link, QObject* parent);

  RUMMI_PART(RulesModel, rules)
  RUMMI_PART(ClubHistoryModel, history)
  RUMMI_ROWS(play::ClubTableRow, tables)
  RUMMI_ROWS(play::MemberRow, requests)
  RUMMI_ROWS(play::MemberRow, members)
  RUMMI_ROWS(play::PartnerRow, partners)
  RUMMI_ROWS(play::LeagueRow, leaders)
  RUMMI_ROWS(play::LeagueRow, standings)
  RUMMI_SHOWN(bool, online, online_)
  RUMMI_SHOWN(QString, name, status_.name)
  RUMMI_SHOWN(bool, admitted, status_.admitted)
  RUMMI_SHOWN(bool, offersDays, link_.club().value_or(ClubPlace{}).place.server.has_value())
  RUMMI_SHOWN(bool, keeper, status_.keeper)
  RUMMI_SHOWN(bool, needsApproval, status_.needs_approval)
  RUMMI_SHOWN(bool, newcomer, play::is_newcomer(device()))
  RUMMI_SHOWN(QVariantMap, mainTable, status_.main_table)
  RUMMI_SHOWN(QVariantList, here, status_.here)
  RUMMI_SHOWN(QString, hereWords, status_.here_words)
  RUMMI_SHOWN(QVariantMap, nextGame, status_.next_game)
  RUMMI_SHOWN(QString, puzzleNews, status_.puzzle_news)
  RUMMI_SHOWN(QString, letIn, status_.let_in)
  RUMMI_SHOWN(int, period, status_.period)
  RUMMI_SHOWN(QVariantMap, league, leagueStatus_)
  /// For a browser where one could open the server, and otherwise for the app.
  RUMMI_SHOWN(QString, link, linkText())
  /// This computer's, where the club's is another; otherwise empty.
  RUMMI_SHOWN(QString, otherTimeZone, otherZone())

  void setLinks(const ServerLinks& links);
  /// On the page, or at a table.
  bool othersHere() const;

  /// With members to invite, its match is over days.
  Q_INVOKABLE void openTable(const QList<int>& invited);
  Q_INVOKABLE void goTo(const QString& code, int way);
  Q_INVOKABLE void showLeague(int period);
  void refreshLeague() { showLeague(league_.period); }
  /// One of a member's actions. It asks first where that has a warning.
  Q_INVOKABLE void perform(const QString& key, int chosenAct);
  /// It asks first.
  Q_INVOKABLE void closeTable(const QString& code);
  Q_INVOKABLE void copyLink() const;

  /// In seconds since 1970.
  Q_INVOKABLE void setNextGame(double time, bool weekly);
  /// It asks first. With `once`, a weekly game goes on the week after.
  Q_INVOKABLE void callOff(bool once);
  Q_INVOKABLE QString timeWords(double time) const {
    return catalogue().words(play::date(static_cast<std::int64_t>(time)));
  }
  Q_INVOKABLE void sayComing(bool coming);
  Q_INVOKABLE void addToCalendar();

  Q_INVOKABLE void rename(const QString& name);
  Q_INVOKABLE void requireApproval(bool required);
  Q_INVOKABLE void useOwnTimeZone();
  /// These three ask first.
  Q_INVOKABLE void replaceLink() { offerNewLink(play::say("club.replace_warning")); }
  Q_INVOKABLE void close();
  Q_INVOKABLE void leave();

 Q_SIGNALS:
  /// The league and the history may no longer be as they were fetched.
  void resultsChanged();

 private:
  void refresh() override;
  void take(const v1::ClubPage& page);
  void carryOut(const play::MemberAction& action);
  void offerNewLink(const play::Text& question);
  std::string linkText() const;
  std::string otherZone() const;

  ClubLink& link_;
  play::RulesForm form_;
  play::ClubView view_;
  play::League league_;
  /// It rises with each change to either.
  int revision_ = 0;
  int shownRevision_ = 0;
  play::ClubStatus status_;
  play::LeagueStatus leagueStatus_;
  std::optional<ServerLinks> links_;
  bool online_ = true;
};

}  // namespace rummi::client

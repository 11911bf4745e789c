#include "history/history_sync.hpp"

#include <QUrl>

#include "history/match_fetch.hpp"
#include "play/history/improvement.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {
namespace {

/// After this many it slows down, to stay within the server's limit on messages.
constexpr int kQuestionsAtOnce = 150;
constexpr int kPauseBetweenMs = 25;
/// A server that never runs out of matches must not fill the disk.
constexpr int kMostQuestions = 50'000;
constexpr std::size_t kMostBytes = std::size_t{100} << 20U;

QString gapsKey(const QString& server) { return "history_is_whole/" + QUrl::toPercentEncoding(server); }

QString revisionKey(const QString& server) { return "history_revision/" + QUrl::toPercentEncoding(server); }

}  // namespace

HistorySync::HistorySync(const Profile& profile, OwnServer& ownServer, Settings& settings)
    : profile_(profile), ownServer_(ownServer), settings_(settings), archive_(profile.historyFolder()) {}

std::vector<play::PastMatch> HistorySync::recentMatches() const {
  std::vector<play::PastMatch> matches;
  for (const MatchArchive::Entry& entry : archive_.entries()) {
    const auto kept = archive_.read(entry);
    auto match = kept ? replayedIfSound(*kept) : std::nullopt;
    if (match && !match->rounds.empty()) matches.push_back(*std::move(match));
    if (matches.size() == play::kRecentMatches) break;
  }
  return matches;
}

void HistorySync::fetchAll() {
  unreached_.clear();
  archive_.lookAgain();
  for (const Server& server : profile_.servers()) fetch(server);
  Q_EMIT changed();
}

void HistorySync::fetch(const Server& server) {
  const QString key = serverKey(server);
  if (visits_.contains(key) || settings_.name().isEmpty()) return;
  if (archive_.entries().empty()) archive_.lookAgain();
  Visit& visit = visits_[key];
  visit.hadNoGaps = settings_.store().value(gapsKey(key)).toBool() && !archive_.hasCutFiles();
  settings_.store().remove(gapsKey(key));
  settings_.store().save();
  visit.connection.reset(new Connection(server, "", settings_.name(), profile_, ownServer_));
  connect(visit.connection.get(), &Connection::failed, this, [this, key] { finish(key, false); });
  ask(key, visit, protocol::encode(play::request::AskStandings{}), &HistorySync::takeStandings);
}

play::Text HistorySync::status() const {
  if (busy()) return play::say("history.fetching");
  if (cannotSave_) return cannotSaveIn(profile_.path());
  if (unreached_.isEmpty()) return {};
  std::vector<play::Text> names;
  for (const QString& key : unreached_) names.push_back(serverName(serverOfKey(key)));
  return play::say("history.unreached").with("servers", play::list_of(std::move(names)));
}

void HistorySync::ask(const QString& key, Visit& visit, const v1::Command& question, Take take) {
  if (++visit.questions > kMostQuestions || visit.bytes > kMostBytes) return finish(key, false);
  Connection* connection = visit.connection.get();
  const auto onReply = [this, key, connection, take](const v1::Reply& reply) {
    const auto present = visits_.find(key);
    if (present == visits_.end() || present->second.connection.get() != connection) return;
    present->second.bytes += reply.ByteSizeLong();
    (this->*take)(key, present->second, reply);
  };
  QTimer::singleShot(visit.questions > kQuestionsAtOnce ? kPauseBetweenMs : 0, connection,
                     [=] { connection->session().send_command(question, onReply); });
}

void HistorySync::takeStandings(const QString& key, Visit& visit, const v1::Reply& reply) {
  if (!reply.has_standings() || !saved(profile_.keepStandings(serverOfKey(key), reply.standings())))
    return finish(key, false);
  // Older matches may have become the player's since the last visit.
  const std::uint32_t revision = visit.connection->welcome().history_revision;
  visit.hadNoGaps = visit.hadNoGaps && settings_.store().value(revisionKey(key)).toUInt() == revision;
  settings_.store().setValue(revisionKey(key), revision);
  ask(key, visit, protocol::encode(play::request::ListHistory{0}), &HistorySync::takePage);
}

void HistorySync::takePage(const QString& key, Visit& visit, const v1::Reply& reply) {
  if (!reply.has_history()) return finish(key, false);
  const play::HistoryPage page = protocol::decode(reply.history());
  visit.nextPage = page.next;
  for (const auto* summaries : {&page.under_way, &page.matches}) {
    for (const play::ScoreSheet& summary : *summaries) {
      if (summary.sheet) visit.sheets.append(QString::fromStdString(summary.id));
      // Unlike any other match, a sheet of real tiles can be corrected.
      if (!archive_.hasWhole(summary.id) || (summary.sheet && !visit.hadNoGaps)) {
        visit.wanted.push_back({summary});
      } else if (visit.hadNoGaps) {
        visit.nextPage = 0;
      }
    }
  }
  goOn(key, visit);
}

void HistorySync::takeRound(const QString& key, Visit& visit, const v1::Reply& reply) {
  if (reply.has_round()) {
    visit.wanted.front().rounds.push_back(protocol::decode(reply.round()));
  } else if (reply.error().code() != v1::ERROR_ROOM_DAMAGED || !archiveFirst(visit)) {
    // The score sheet of a match whose turns are damaged is still worth having.
    return finish(key, false);
  }
  goOn(key, visit);
}

void HistorySync::goOn(const QString& key, Visit& visit) {
  while (!visit.wanted.empty()) {
    const play::PastMatch& match = visit.wanted.front();
    if (match.rounds.size() < match.summary.rounds_with_turns()) {
      return ask(
          key, visit,
          protocol::encode(play::request::FetchRound{match.summary.id, static_cast<int>(match.rounds.size()) + 1}),
          &HistorySync::takeRound);
    }
    if (!archiveFirst(visit)) return finish(key, false);
  }
  underWay_[key] = visit.underWay;
  reviewSheets(key, visit);
  if (visit.nextPage == 0) return finish(key, true);
  ask(key, visit, protocol::encode(play::request::ListHistory{visit.nextPage}), &HistorySync::takePage);
  Q_EMIT changed();
}

/// One that a whole listing lacks has been deleted.
void HistorySync::reviewSheets(const QString& key, const Visit& visit) {
  const QString setting = "history_sheets/" + QUrl::toPercentEncoding(key);
  QStringList kept = visit.sheets;
  for (const QString& id : settings_.store().value(setting).toStringList()) {
    if (visit.sheets.contains(id)) continue;
    visit.hadNoGaps || visit.nextPage != 0 ? kept.append(id) : archive_.remove(id.toStdString());
  }
  kept.isEmpty() ? settings_.store().remove(setting) : settings_.store().setValue(setting, kept);
}

bool HistorySync::archiveFirst(Visit& visit) {
  const play::PastMatch match = std::move(visit.wanted.front());
  visit.wanted.pop_front();
  if (match.summary.room.empty()) return saved(archive_.keep(match));
  visit.underWay.push_back(match);
  return true;
}

bool HistorySync::saved(bool success) {
  cannotSave_ = !success;
  return success;
}

void HistorySync::finish(const QString& key, bool complete) {
  const auto visit = visits_.extract(key);
  if (!visit) return;
  const bool askedLittle = visit.mapped().questions <= 2;
  if (complete || (visit.mapped().hadNoGaps && askedLittle)) settings_.store().setValue(gapsKey(key), true);
  if (!complete) unreached_.append(key);
  Q_EMIT changed();
}

}  // namespace rummi::client

#include "history_model.hpp"

#include <QLocale>
#include <QRegularExpression>
#include <algorithm>

#include "wire/commands.hpp"
#include "wording.hpp"

namespace rummi::client {
namespace {

/// A server that never runs out of matches must not fill the disk.
constexpr std::size_t kMostFetched = 10'000;

}  // namespace

HistoryModel::HistoryModel(const Profile& profile, OwnServer& ownServer, Settings& settings, QObject* parent)
    : QObject(parent),
      profile_(profile),
      ownServer_(ownServer),
      settings_(settings),
      matches_(new RowModel({"matchId", "date", "players", "rules", "outcome"}, this)),
      sheet_(new SheetModel(this)) {
  connect(&settings, &Settings::languageChanged, this, &HistoryModel::refresh);
}

void HistoryModel::open() {
  unreached_.clear();
  chosen_.clear();
  sheets_ = profile_.matches();
  for (const Server& server : profile_.servers()) fetch(server);
  refresh();
}

void HistoryModel::fetch(const Server& server) {
  const QString key = serverKey(server);
  if (fetches_.contains(key) || settings_.name().isEmpty()) return;
  auto* connection = new Connection(server, "", settings_.name(), profile_, ownServer_);
  fetches_[key].connection.reset(connection);
  connect(connection, &Connection::failed, this, [this, key] { finish(key, false); });
  askForPage(key, 0);
}

void HistoryModel::choose(const QString& id) {
  auto match = std::ranges::find(sheets_, id.toStdString(), &wire::ScoreSheet::id);
  if (match == sheets_.end()) match = sheets_.begin();
  chosen_ = match == sheets_.end() ? "" : QString::fromStdString(match->id);
  if (match != sheets_.end()) sheet_->show(*match, match->seat);
  Q_EMIT changed();
}

QString HistoryModel::trouble() const {
  if (unreached_.isEmpty()) return {};
  QStringList names = unreached_;
  names.replaceInStrings(QRegularExpression("^own$"), tr("this computer"));
  return tr("Newer matches could not be fetched from %1.").arg(QLocale().createSeparatedList(names));
}

void HistoryModel::askForPage(const QString& key, std::uint64_t from) {
  fetches_.at(key).connection->session().send(wire::command::list_history(from),
                                              [this, key](const v1::Reply& reply) { takePage(key, reply); });
}

void HistoryModel::takePage(const QString& key, const v1::Reply& reply) {
  if (!fetches_.contains(key)) return;
  if (!reply.has_history()) return finish(key, false);
  std::vector<wire::ScoreSheet>& found = fetches_.at(key).found;
  const std::size_t before = found.size();
  for (const v1::MatchSummary& summary : reply.history().matches()) {
    wire::ScoreSheet sheet = wire::decode(summary);
    if (!profile_.hasMatch(sheet.id)) found.push_back(std::move(sheet));
  }
  const bool more = reply.history().next() != 0 && found.size() > before && found.size() < kMostFetched;
  more ? askForPage(key, reply.history().next()) : finish(key, true);
}

void HistoryModel::finish(const QString& key, bool complete) {
  const auto done = fetches_.extract(key);
  if (!done) return;
  // Oldest first, and only once all have come: then whatever is missing is always newer than what is here.
  const auto keep = [this](const wire::ScoreSheet& sheet) { return profile_.keepMatch(sheet); };
  const std::vector<wire::ScoreSheet>& found = done.mapped().found;
  if (!complete || !std::all_of(found.rbegin(), found.rend(), keep)) unreached_.append(key);
  if (!found.empty()) sheets_ = profile_.matches();
  refresh();
}

void HistoryModel::refresh() {
  RowModel::Rows rows;
  for (const wire::ScoreSheet& sheet : sheets_) {
    QStringList names;
    for (std::size_t seat = 0; seat < sheet.players.size(); ++seat)
      names.append(Wording::player(sheet.players, game::seat_at(seat)));
    rows.push_back({QString::fromStdString(sheet.id), Wording::date(sheet.ended_at), names.join(", "),
                    Wording::rules(sheet.rules), SheetModel::outcomeOf(sheet, sheet.seat)});
  }
  matches_->setRows(std::move(rows));
  choose(chosen_);
  sheet_->refresh();
}

}  // namespace rummi::client

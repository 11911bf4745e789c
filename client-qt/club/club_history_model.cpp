#include "club/club_history_model.hpp"

#include <QTimer>

#include "dialogs/saved_notice.hpp"
#include "history/match_fetch.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

ClubHistoryModel::ClubHistoryModel(DesktopDevice& device, ClubLink& link, QObject* parent)
    : ViewModel(device, parent), link_(link) {
  scores = new ScoreModel(device, scoreTable_, this);
  connect(&device.settings(), &Settings::languageChanged, this, &ClubHistoryModel::list);
}

void ClubHistoryModel::open() {
  summaries_.clear();
  next_ = 0;
  askFrom(0);
  list();
}

void ClubHistoryModel::showMore() {
  if (next_) askFrom(*next_);
}

void ClubHistoryModel::choose(int row) {
  if (row < 0 || row >= std::ssize(summaries_)) return;
  chosen_ = row;
  act([&] { scoreTable_.show(summaries_[row], ownSeat()); });
  Q_EMIT changed();
}

void ClubHistoryModel::replay() {
  fetchChosen([this, seat = ownSeat(), round = scoreTable_.chosen_round()](const play::PastMatch& match) {
    Q_EMIT replayWanted(match, seat, round);
  });
}

void ClubHistoryModel::saveRecord() {
  fetchChosen([this](const play::PastMatch& match) { Q_EMIT link_.told(savedNotice(RecordFiles::saveRecord(match))); });
}

void ClubHistoryModel::saveSheets(bool all) {
  if (all) return collect(0, std::make_shared<std::vector<play::ScoreSheet>>());
  if (chosen_ < std::ssize(summaries_)) Q_EMIT link_.told(saveSheetsFor(device(), std::array{summaries_[chosen_]}));
}

void ClubHistoryModel::askFrom(std::uint64_t from) {
  link_.ask([=](v1::ClubCommand& command) { command.mutable_history()->set_from(from); },
            [this, from](const v1::Reply& reply) {
              // It was asked for twice, and has come already.
              if (from != 0 && from != next_) return;
              const play::HistoryPage page = protocol::decode(reply.history());
              const std::string chosen = chosen_ < std::ssize(summaries_) ? summaries_[chosen_].id : "";
              if (from == 0) summaries_.clear();
              std::ranges::copy(page.matches, std::back_inserter(summaries_));
              next_ = page.next == 0 ? std::nullopt : std::optional(page.next);
              list();
              const auto kept = std::ranges::find(summaries_, chosen, &play::ScoreSheet::id);
              if (from == 0) choose(kept == summaries_.end() ? 0 : static_cast<int>(kept - summaries_.begin()));
            });
}

void ClubHistoryModel::collect(std::uint64_t from, const std::shared_ptr<std::vector<play::ScoreSheet>>& sheets) {
  // To stay within the server's limit on messages.
  constexpr int kPauseMs = 25;
  link_.ask([=](v1::ClubCommand& command) { command.mutable_history()->set_from(from); },
            [this, sheets](const v1::Reply& reply) {
              std::ranges::copy(protocol::decode(reply.history()).matches, std::back_inserter(*sheets));
              if (reply.history().next() == 0) return Q_EMIT link_.told(saveSheetsFor(device(), *sheets));
              QTimer::singleShot(kPauseMs, this,
                                 [this, sheets, next = reply.history().next()] { collect(next, sheets); });
            });
}

void ClubHistoryModel::fetchChosen(const std::function<void(const play::PastMatch&)>& take) {
  if (!link_.club() || chosen_ >= std::ssize(summaries_)) return;
  fetchMatch(link_.session(), {summaries_[chosen_]}, [this, take](const std::optional<play::PastMatch>& match) {
    match ? take(*match) : Q_EMIT link_.told({.text = play::say("history.damaged")});
  });
}

std::optional<game::Seat> ClubHistoryModel::ownSeat() const {
  if (chosen_ >= std::ssize(summaries_) || summaries_[chosen_].watched) return std::nullopt;
  return summaries_[chosen_].seat;
}

void ClubHistoryModel::list() {
  std::vector<play::MatchRow> rows;
  rows.reserve(summaries_.size());
  for (const play::ScoreSheet& summary : summaries_) rows.push_back(play::match_row(summary, !summary.watched));
  matches->show(rows, catalogue());
  Q_EMIT changed();
}

}  // namespace rummi::client

#pragma once

#include "club/club_link.hpp"
#include "play/history/match_list.hpp"
#include "table/score_model.hpp"

namespace rummi::client {

/// A club's matches, which its server gives a page at a time, and the one that is chosen.
class ClubHistoryModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("ClubModel has it")

 public:
  ClubHistoryModel(DesktopDevice& device, ClubLink& link, QObject* parent);

  RUMMI_ROWS(play::MatchRow, matches)
  RUMMI_PART(ScoreModel, scores)
  RUMMI_SHOWN(int, chosenRow, chosen_)
  RUMMI_SHOWN(bool, complete, !next_)

  Q_INVOKABLE void open();
  /// Fetches the list again, and keeps the choice if that is on its first page.
  void fetchAgain() { askFrom(0); }
  Q_INVOKABLE void showMore();
  Q_INVOKABLE void choose(int row);
  Q_INVOKABLE void replay();
  Q_INVOKABLE void saveRecord();
  /// Of the chosen match, or of all of the club's.
  Q_INVOKABLE void saveSheets(bool all);

 Q_SIGNALS:
  void replayWanted(const rummi::play::PastMatch& match, std::optional<rummi::game::Seat> ownSeat, int round);

 private:
  void askFrom(std::uint64_t from);
  void collect(std::uint64_t from, const std::shared_ptr<std::vector<play::ScoreSheet>>& sheets);
  void fetchChosen(const std::function<void(const play::PastMatch&)>& take);
  std::optional<game::Seat> ownSeat() const;
  void list();

  ClubLink& link_;
  std::vector<play::ScoreSheet> summaries_;
  /// Where the next page starts, until the last has come.
  std::optional<std::uint64_t> next_;
  int chosen_ = 0;
  play::ScoreTable scoreTable_;
};

}  // namespace rummi::client

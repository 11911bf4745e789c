#include "play/history/improvement.hpp"

#include <algorithm>
#include <map>

#include "game/words.hpp"
#include "play/table/walkthrough.hpp"

namespace rummi::play {
namespace {

constexpr const char* kTalliesKey = "tallies";
constexpr std::size_t kTalliesKept = 20;

/// A match is known by its times, since one that was played on a device gets another id from the server.
using MatchKey = std::array<int, 3>;
using Tallies = std::map<MatchKey, review::Tally>;

MatchKey key_of(const ScoreSheet& sheet) {
  constexpr int kDay = 86'400;
  return {static_cast<int>(sheet.ended_at / kDay), static_cast<int>(sheet.ended_at % kDay),
          static_cast<int>(sheet.started_at % kDay)};
}

/// A line for each: its key, the chances, those taken, and the misses by technique.
Tallies kept_tallies(const Device& device) {
  constexpr std::size_t kNumbers = 5 + solver::kTechniques;
  Tallies tallies;
  const std::string text = device.recall(kTalliesKey);
  for (std::size_t from = 0, end = 0; (end = text.find('\n', from)) != std::string::npos; from = end + 1) {
    const std::vector<int> line = game::numbers_in(text.substr(from, end - from));
    if (line.size() == kNumbers)
      tallies[{line[0], line[1], line[2]}] = {line[3], line[4], {line.begin() + 5, line.end()}};
  }
  return tallies;
}

void keep_tallies(Device& device, Tallies tallies) {
  while (tallies.size() > kTalliesKept) tallies.erase(tallies.begin());
  std::string text;
  for (const auto& [key, tally] : tallies) {
    for (const int number : {key[0], key[1], key[2], tally.chances, tally.taken}) text += std::to_string(number) + " ";
    for (const int misses : tally.misses) text += std::to_string(misses) + " ";
    text += "\n";
  }
  device.remember(kTalliesKey, text);
}

review::Tally sum_of(std::span<const review::Tally> tallies) {
  review::Tally sum;
  for (const review::Tally& tally : tallies) sum += tally;
  return sum;
}

Text trend_of(std::span<const review::Tally> tallies) {
  const std::size_t earlier = tallies.size() / 2;
  const int now = sum_of(tallies.subspan(earlier)).percent_taken().value_or(0);
  const int before = sum_of(tallies.first(earlier)).percent_taken().value_or(now);
  Text share = say("progress.share").with("percent", now).with("count", static_cast<int>(tallies.size() - earlier));
  if (earlier == 0) return share;
  return sentences(share, now == before ? say("progress.same")
                                        : say(now > before ? "progress.up" : "progress.down").with("percent", before));
}

}  // namespace

bool Improvement::lacks(const ScoreSheet& sheet) const {
  if (!sheet.room.empty() || sheet.watched || sheet.stood_in || sheet.rounds_with_turns() == 0) return false;
  const Tallies tallies = kept_tallies(device_);
  const bool too_old = tallies.size() >= kTalliesKept && key_of(sheet) < tallies.begin()->first;
  return played_throughout(sheet.players[index(sheet.seat)]) && !too_old && !tallies.contains(key_of(sheet));
}

void Improvement::add(const PastMatch& match) {
  if (!lacks(match.summary)) return;
  reviewer_(task_for(match, match.summary.seat),
            [this, key = key_of(match.summary), alive = std::weak_ptr(revision_)](const review::MatchReview& review) {
              if (alive.expired()) return;
              Tallies tallies = kept_tallies(device_);
              tallies[key] = review.tally;
              keep_tallies(device_, std::move(tallies));
              ++*revision_;
            });
}

ImprovementStatus Improvement::status() const {
  std::vector<review::Tally> tallies;
  std::vector<int> shares;
  for (const auto& [key, tally] : kept_tallies(device_)) {
    const auto share = tally.percent_taken();
    if (!share) continue;
    tallies.push_back(tally);
    shares.push_back(*share);
  }
  if (tallies.empty()) return {};
  ImprovementStatus status{.curve = shares.size() > 1 ? curve_of(shares, 0, 100) : Curve(), .trend = trend_of(tallies)};
  const review::Tally all = sum_of(tallies);
  if (const auto technique = all.most_missed()) {
    status.technique = static_cast<int>(*technique);
    status.most_missed = sentences(say("progress.most_missed")
                                       .with("technique", technique_name(*technique))
                                       .with("count", all.misses[status.technique]),
                                   technique_sentence(*technique));
    status.practise_label = say("review.practise").with("technique", technique_name(*technique));
  }
  return status;
}

}  // namespace rummi::play

#include "store/daily_backups.hpp"

#include <spdlog/spdlog.h>
#include <algorithm>
#include <utility>

namespace rummi::store {
namespace {

constexpr std::chrono::seconds kAfterStart = std::chrono::minutes(1);
constexpr std::chrono::seconds kBetweenLooks{1};
constexpr std::chrono::seconds kFirstRetry = std::chrono::minutes(1);
constexpr std::chrono::seconds kLongestRetry = std::chrono::hours(1);
constexpr std::chrono::seconds kDay = std::chrono::days(1);

}  // namespace

DailyBackups::DailyBackups(Clock& clock, BackupFolder folder)
    : clock_(clock),
      folder_(std::move(folder)),
      retry_after_(kFirstRetry),
      timer_(clock, [this] { outcome_.valid() ? review() : begin(); }) {
  timer_.start(kAfterStart);
}

void DailyBackups::begin() {
  begun_at_ = clock_.unix_seconds();
  std::packaged_task<void(std::stop_token)> task(
      [this, now = begun_at_](const std::stop_token& stop) { folder_.back_up(now, stop); });
  outcome_ = task.get_future();
  copying_ = std::jthread(std::move(task));
  timer_.start(kBetweenLooks);
}

void DailyBackups::review() {
  if (outcome_.wait_for(Duration{}) != std::future_status::ready) return timer_.start(kBetweenLooks);
  try {
    outcome_.get();
    trouble_.clear();
    retry_after_ = kFirstRetry;
    const std::chrono::seconds tomorrow = (std::chrono::seconds(begun_at_) / kDay + 1) * kDay;
    timer_.start(std::clamp(tomorrow - std::chrono::seconds(clock_.unix_seconds()), {}, kDay) + kAfterStart);
  } catch (const std::exception& failure) {
    trouble_ = failure.what();
    spdlog::error("the daily backup failed, and will be tried again: {}", trouble_);
    timer_.start(std::exchange(retry_after_, std::min(2 * retry_after_, kLongestRetry)));
  }
}

}  // namespace rummi::store

#include "rooms/waker.hpp"

#include <algorithm>
#include <utility>

namespace rummi::rooms {
namespace {

constexpr int kWokenAtOnce = 24;
constexpr int kRetrySeconds = 30;

}  // namespace

Waker::Waker(const Services& services, Wake wake)
    : services_(services), wake_(std::move(wake)), alarm_(services.clock, [this] { look(); }) {
  alarm_.fire_by(services.clock.unix_seconds());
}

void Waker::expect(std::int64_t wake_at) {
  // A room does not leave memory while anything is due in it.
  if (wake_at <= services_.clock.unix_seconds()) return;
  if (wake_at <= passed_.wake_at) passed_ = {wake_at};
  alarm_.fire_by(wake_at);
}

void Waker::stop() {
  stopped_ = true;
  lifetime_.renew();
}

void Waker::look() {
  look_again_ = awaited_ > 0;
  if (look_again_ || stopped_) return;
  awaited_ = 1;
  services_.store.list_sleepers(passed_, kWokenAtOnce,
                                lifetime_.guard([this](const Result<std::vector<Sleeper>, ErrorCode>& sleepers) {
                                  if (sleepers) wake_due(*sleepers);
                                  woken(sleepers ? ErrorCode::none : sleepers.error());
                                }));
}

void Waker::wake_due(const std::vector<Sleeper>& sleepers) {
  for (const Sleeper& sleeper : sleepers) {
    if (sleeper.wake_at > services_.clock.unix_seconds()) return alarm_.fire_by(sleeper.wake_at);
    passed_ = sleeper;
    look_again_ = true;
    ++awaited_;
    wake_(sleeper.code, lifetime_.guard([this](ErrorCode outcome) { woken(outcome); }));
  }
}

void Waker::woken(ErrorCode outcome) {
  failed_ = failed_ || outcome == ErrorCode::storage_failing || outcome == ErrorCode::too_many_messages;
  if (--awaited_ > 0) return;
  if (std::exchange(failed_, false)) {
    passed_ = {};
    alarm_.fire_by(services_.clock.unix_seconds() + kRetrySeconds);
  } else if (look_again_) {
    alarm_.fire_by(services_.clock.unix_seconds());
  }
}

}  // namespace rummi::rooms

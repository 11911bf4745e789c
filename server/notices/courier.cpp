#include "notices/courier.hpp"

#include <spdlog/spdlog.h>
#include <algorithm>
#include <utility>

#include "notices/payload.hpp"
#include "notices/relevance.hpp"

namespace rummi::notices {
namespace {

constexpr int kPostsAtOnce = 16;
constexpr int kSecondsToAcknowledge = 8;
/// Longer than a post can take. One that a crash has cut short is made again after this.
constexpr int kSecondsToPost = 30;
/// They span about two days.
constexpr int kMostAttempts = 56;

/// It doubles from 5 seconds to an hour, unless the service names one.
int pause_after(int attempts, const Delivery& delivery) {
  constexpr int kHour = 3600;
  if (delivery.retry_after_seconds > 0) return std::min(delivery.retry_after_seconds, 24 * kHour);
  return std::min(5 << std::clamp(attempts - 1, 0, 10), kHour);
}

}  // namespace

Courier::Courier(Clock& clock, Store& store, Sender& sender, const rooms::Directory& rooms, Offer offer)
    : clock_(clock),
      store_(store),
      sender_(sender),
      rooms_(rooms),
      offer_(std::move(offer)),
      soon_(clock, [this] { look(); }),
      alarm_(clock, [this] { look(); }) {
  look_soon();
}

void Courier::look_soon() {
  if (!soon_.running()) soon_.start(std::chrono::milliseconds(100));
}

void Courier::look() {
  look_again_ = std::exchange(looking_, true);
  if (look_again_) return;
  ByService free{};
  std::ranges::transform(under_way_, free.begin(), [](int busy) { return kPostsAtOnce - busy; });
  store_.list_due(clock_.unix_seconds(), free, lifetime_.guard([this](const Result<DueNotices, ErrorCode>& found) {
    found ? take(*found) : finish_look(found.error());
  }));
}

void Courier::take(const DueNotices& found) {
  if (found.due.empty()) {
    if (found.next_at) alarm_.fire_by(*found.next_at);
    return finish_look(ErrorCode::none);
  }
  std::vector<Parcel> parcels;
  std::vector<Outcome> outcomes;
  outcomes.reserve(found.due.size());
  for (const Pending& pending : found.due) outcomes.push_back(parcels.emplace_back(prepare(pending)).outcome);
  // Nothing is posted before that is stored, or a full disk would have it posted again and again.
  store_.settle(std::move(outcomes), lifetime_.guard([this, parcels = std::move(parcels)](ErrorCode outcome) {
    if (outcome == ErrorCode::none) std::ranges::for_each(parcels, [this](const Parcel& parcel) { post(parcel); });
    look_again_ = true;
    finish_look(outcome);
  }));
}

Courier::Parcel Courier::prepare(const Pending& pending) {
  const std::int64_t now = clock_.unix_seconds();
  const play::ListedRoom room = pending.room ? rooms_.listed(*pending.room, pending.player) : play::ListedRoom{};
  if (!is_still_true(pending, room, now)) return {{pending.id}};

  play::Notice notice = filled_in(pending, room, now);
  const v1::Subscribe& subscription = pending.subscription;
  const bool may_be_seen =
      pending.service != Service::none && !pending.offered && notice.kind != play::NoticeKind::test;
  if (may_be_seen && offer_(pending.player, std::nullopt, notice))
    return {{pending.id, now + kSecondsToAcknowledge, true, pending.attempts}};
  if (const auto morning = held_until(pending, room, now)) return {{pending.id, morning, false, pending.attempts}};
  if (pending.service == Service::none) {
    notice.to_show = true;
    offer_(pending.player, pending.device, notice);
    return {{pending.id}};
  }

  // The operator may have changed the settings since it subscribed.
  const auto endpoint = read_endpoint(subscription.endpoint(), settings_.own_origin);
  if (!endpoint || !settings_.web_push || pending.attempts >= kMostAttempts) return {{pending.id}};
  const bool urgent = is_urgent(pending, room, now);
  const bool brief = urgent || (notice.kind == play::NoticeKind::table && !notice.over_days);
  return {
      {pending.id, now + kSecondsToPost, true, pending.attempts + 1},
      Push{*endpoint, subscription.p256dh(), subscription.auth(), payload_of(notice, subscription, pending.turns_due),
           brief ? play::kReminderSeconds : referee::kDaySeconds, urgent,
           settings_.contact.empty() ? subscription.origin() : settings_.contact},
      subscription.endpoint()};
}

void Courier::post(const Parcel& parcel) {
  if (!parcel.push) return;
  const auto service = static_cast<std::size_t>(parcel.push->endpoint.service);
  ++under_way_.at(service);
  sender_.send(*parcel.push, lifetime_.guard([this, service, outcome = parcel.outcome,
                                              address = parcel.address](const Delivery& delivery) {
    if (!delivery.cause.empty())
      spdlog::warn("a notice was not delivered to the push service of {}: {}", kServiceNames.at(service),
                   delivery.cause);
    Outcome next{outcome.id};
    if (delivery.kind == Delivery::Kind::subscription_ended) next.dead_endpoint = address;
    if (delivery.kind == Delivery::Kind::try_again)
      next = {outcome.id, clock_.unix_seconds() + pause_after(outcome.attempts, delivery), true, outcome.attempts};
    store_.settle({next}, lifetime_.guard([this, service](ErrorCode /*outcome*/) {
      --under_way_.at(service);
      look();
    }));
  }));
}

void Courier::finish_look(ErrorCode outcome) {
  looking_ = false;
  if (outcome != ErrorCode::none) return alarm_.fire_by(clock_.unix_seconds() + kSecondsToAcknowledge);
  if (look_again_) look();
}

}  // namespace rummi::notices

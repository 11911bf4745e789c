#include "net/push_sender.hpp"

#include <fmt/format.h>

#include "game/words.hpp"

namespace rummi::net {
namespace {

notices::Delivery deliver(Fetch request, const notices::Push& push) {
  try {
    request.body = notices::encrypted(push.payload, push.p256dh, push.auth);
    return delivery_of(fetch(request));
  } catch (const std::runtime_error& failure) {
    return {notices::Delivery::Kind::try_again, 0, failure.what()};
  }
}

}  // namespace

notices::Delivery delivery_of(const Result<Fetched, FetchFailure>& answer) {
  using Kind = notices::Delivery::Kind;
  if (!answer)
    return {answer.error().kind == FetchFailure::Kind::not_public ? Kind::refused : Kind::try_again, 0,
            answer.error().cause};
  const unsigned status = answer->status;
  if (status / 100 == 2) return {Kind::accepted};
  if (status == 404 || status == 410) return {Kind::subscription_ended};
  const Kind kind = status == 429 || status / 100 == 5 ? Kind::try_again : Kind::refused;
  return {kind, game::whole_number(answer->retry_after).value_or(0), fmt::format("it answered {}", status)};
}

void PushSender::send(notices::Push push, std::function<void(notices::Delivery)> done) {
  Fetch request{.site = push.endpoint.site,
                .path = push.endpoint.path,
                .headers = {{"Authorization", authorization_for(push)},
                            {"Content-Encoding", "aes128gcm"},
                            {"Content-Type", "application/octet-stream"},
                            {"TTL", std::to_string(push.seconds_to_live)},
                            {"Urgency", push.urgent ? "high" : "normal"}},
                .public_only = push.endpoint.service != notices::Service::own,
                .cancelled = &stopping_};
  const auto place = posts_.emplace(posts_.end());
  const std::function<void(notices::Delivery)> finish =
      lifetime_.guard([this, place, done = std::move(done)](notices::Delivery delivery) {
        posts_.erase(place);
        done(std::move(delivery));
      });
  const auto work = [&loop = loop_, request = std::move(request), push = std::move(push), finish] {
    loop.post([finish, delivery = deliver(request, push)] { finish(delivery); });
  };
  try {
    *place = std::async(std::launch::async, work);
  } catch (const std::system_error& failure) {
    loop_.post(
        [finish, cause = std::string(failure.what())] { finish({notices::Delivery::Kind::try_again, 0, cause}); });
  }
}

std::string PushSender::authorization_for(const notices::Push& push) {
  constexpr std::int64_t kHour = 3600;
  constexpr std::size_t kMostKept = 1000;
  const std::int64_t now = loop_.unix_seconds();
  if (std::abs(now - hour_) >= kHour || authorizations_.size() >= kMostKept) {
    authorizations_.clear();
    hour_ = now;
  }
  // Only a page on the server's own machine has another scheme.
  const std::string contact = push.contact.starts_with("https://") ? push.contact : "mailto:rummi@localhost";
  std::string& kept = authorizations_[{push.endpoint.site.origin(), contact}];
  if (kept.empty()) kept = key_.authorization(push.endpoint.site.origin(), contact, now + (12 * kHour));
  return kept;
}

}  // namespace rummi::net

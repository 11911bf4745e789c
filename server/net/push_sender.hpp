#pragma once

#include <atomic>
#include <future>
#include <list>
#include <map>

#include "net/event_loop.hpp"
#include "net/fetch.hpp"
#include "notices/sender.hpp"
#include "notices/web_push.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::net {

/// What a push service's answer means (RFC 8030).
notices::Delivery delivery_of(const Result<Fetched, FetchFailure>& answer);

/// Encrypts each push and posts it, on a thread of its own. The courier bounds how many there are.
class PushSender final : public notices::Sender {
 public:
  PushSender(EventLoop& loop, notices::PushKey key) : loop_(loop), key_(std::move(key)) {}
  PushSender(const PushSender&) = delete;
  PushSender& operator=(const PushSender&) = delete;
  /// It gives up the posts that are under way.
  ~PushSender() override { stopping_ = true; }

  std::string public_key() const { return key_.public_text(); }
  void send(notices::Push push, std::function<void(notices::Delivery)> done) override;

 private:
  std::string authorization_for(const notices::Push& push);

  EventLoop& loop_;
  notices::PushKey key_;
  /// By service and contact, and all of one hour, since Apple refuses a new one more often.
  std::map<std::pair<std::string, std::string>, std::string> authorizations_;
  std::int64_t hour_ = 0;
  std::atomic<bool> stopping_ = false;
  std::list<std::future<void>> posts_;
  Lifetime lifetime_;
};

}  // namespace rummi::net

#pragma once

#include "notices/store.hpp"
#include "store/executor.hpp"

namespace rummi::store {

/// The notices' Store, in SQL.
class NoticeStore final : public notices::Store {
 public:
  explicit NoticeStore(Executor& executor) : executor_(executor) {}

  void subscribe(DeviceId device, notices::Service service, v1::Subscribe subscription, std::int64_t time,
                 Finished done) override;
  void unsubscribe(DeviceId device, Finished done) override;
  void add_test(DeviceId device, std::int64_t time, Done<bool> done) override;
  void acknowledge(PlayerId player, play::Notice notice, Finished done) override;
  void list_due(std::int64_t time, notices::ByService most, Done<notices::DueNotices> done) override;
  void settle(std::vector<notices::Outcome> outcomes, Finished done) override;

 private:
  Executor& executor_;
};

}  // namespace rummi::store

#include "store/notice_store.hpp"

#include "store/notice_tables.hpp"

namespace rummi::store {

void NoticeStore::subscribe(DeviceId device, notices::Service service, v1::Subscribe subscription, std::int64_t time,
                            Finished done) {
  executor_.write([=, subscription = std::move(subscription)](
                      Database& database) { save_subscription(database, device, service, subscription, time); },
                  std::move(done));
}

void NoticeStore::unsubscribe(DeviceId device, Finished done) {
  executor_.write([=](Database& database) { database.run("DELETE FROM subscriptions WHERE device_id = ?", device); },
                  std::move(done));
}

void NoticeStore::add_test(DeviceId device, std::int64_t time, Done<bool> done) {
  executor_.run<bool>(
      Database::Access::write, [=](Database& database) { return add_test_notice(database, device, time); },
      std::move(done));
}

void NoticeStore::acknowledge(PlayerId player, play::Notice notice, Finished done) {
  executor_.write(
      [player, notice = std::move(notice)](Database& database) { remove_acknowledged(database, player, notice); },
      std::move(done));
}

void NoticeStore::list_due(std::int64_t time, notices::ByService most, Done<notices::DueNotices> done) {
  executor_.run<notices::DueNotices>(
      Database::Access::read, [=](Database& database) { return due_notices(database, time, most); }, std::move(done));
}

void NoticeStore::settle(std::vector<notices::Outcome> outcomes, Finished done) {
  executor_.write(
      [outcomes = std::move(outcomes)](Database& database) {
        for (const notices::Outcome& outcome : outcomes) save_outcome(database, outcome);
      },
      std::move(done));
}

}  // namespace rummi::store

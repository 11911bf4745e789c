#pragma once

#include "kit/fake_clock.hpp"
#include "rooms/lifetime.hpp"
#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::test {

/// The server's own SQL on a database in memory, which takes its time from a fake clock and fails when it is told to.
class FakeDisk final : public rooms::Store {
 public:
  enum class Fate : std::uint8_t { stored, lost, stored_but_reported_lost };

  explicit FakeDisk(FakeClock& clock);

  /// Asked once before the work is done, and again before its answer comes.
  std::function<rooms::Duration()> delay = [] { return rooms::Duration{}; };
  std::function<Fate()> fate = [] { return Fate::stored; };
  std::function<void(const rooms::Write&)> on_stored = [](const rooms::Write&) {};

  /// The work that is waiting is never done, and no answer that is on its way arrives.
  void crash() { lifetime_.renew(); }
  store::Database& database() { return database_; }

  void identify(rooms::Claim claim, Done<rooms::Identity> done) override;
  void offer_transfer(rooms::Transfer transfer, Done<bool> done) override;
  void create_room(rooms::NewRoom room, Done<std::string> done) override;
  void load_room(std::string code, Done<rooms::SavedRoom> done) override;
  void commit(rooms::Write write, std::function<void(bool)> done) override;
  void look_back(rooms::PlayerId player, v1::Command question, Done<v1::Reply> done) override;
  void rooms_naming(rooms::PlayerId player, Done<std::vector<std::string>> done) override;
  void remove_name(rooms::PlayerId player, std::function<void(bool)> done) override;

 private:
  void later(auto work, auto done);
  bool try_write(const std::function<void()>& work);

  FakeClock& clock_;
  store::Database database_;
  rooms::Lifetime lifetime_;
};

}  // namespace rummi::test

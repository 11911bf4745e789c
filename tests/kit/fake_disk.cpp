#include "kit/fake_disk.hpp"

#include "store/history_answers.hpp"
#include "store/match_tables.hpp"
#include "store/player_tables.hpp"
#include "store/room_tables.hpp"
#include "store/schema.hpp"
#include "store/sqlite_store.hpp"

namespace rummi::test {

FakeDisk::FakeDisk(FakeClock& clock) : clock_(clock), database_(store::open_for_writing(store::Database::kInMemory)) {}

void FakeDisk::later(auto work, auto done) {
  clock_.after(delay(), lifetime_.guard([this, work = std::move(work), done = std::move(done)] {
    clock_.after(delay(), lifetime_.guard([done, result = work()] { done(result); }));
  }));
}

bool FakeDisk::try_write(const std::function<void()>& work) {
  const Fate outcome = fate();
  if (outcome != Fate::lost) database_.transaction(work);
  return outcome == Fate::stored;
}

void FakeDisk::identify(rooms::Claim claim, Done<rooms::Identity> done) {
  auto work = [this, claim = std::move(claim)] {
    store::Identified identity = v1::ERROR_STORAGE_FAILING;
    if (auto known = store::find_player(database_, claim)) return *known;
    if (!try_write([&] { identity = store::register_player(database_, claim); })) identity = v1::ERROR_STORAGE_FAILING;
    return identity;
  };
  later(std::move(work), std::move(done));
}

void FakeDisk::offer_transfer(rooms::Transfer transfer, Done<bool> done) {
  later([this, transfer = std::move(transfer)] { return store::save_transfer(database_, transfer); }, std::move(done));
}

void FakeDisk::create_room(rooms::NewRoom room, Done<std::string> done) {
  auto work = [this, room = std::move(room)] {
    Result<std::string, v1::ErrorCode> code = v1::ERROR_STORAGE_FAILING;
    if (!try_write([&] { code = store::add_room(database_, room); })) code = v1::ERROR_STORAGE_FAILING;
    return code;
  };
  later(std::move(work), std::move(done));
}

void FakeDisk::load_room(std::string code, Done<rooms::SavedRoom> done) {
  later([=, this] { return store::find_room(database_, code); }, std::move(done));
}

void FakeDisk::commit(rooms::Write write, std::function<void(bool)> done) {
  auto work = [this, write = std::move(write)] {
    return try_write([&] {
      store::apply_write(database_, write);
      on_stored(write);
    });
  };
  later(std::move(work), std::move(done));
}

void FakeDisk::look_back(rooms::PlayerId player, v1::Command question, Done<v1::Reply> done) {
  later([=, this] { return store::look_back(database_, player, question); }, std::move(done));
}

void FakeDisk::rooms_naming(rooms::PlayerId player, Done<std::vector<std::string>> done) {
  later([=, this] { return store::rooms_naming(database_, player); }, std::move(done));
}

void FakeDisk::remove_name(rooms::PlayerId player, std::function<void(bool)> done) {
  later([=, this] { return try_write([&] { store::remove_name(database_, player); }); }, std::move(done));
}

}  // namespace rummi::test

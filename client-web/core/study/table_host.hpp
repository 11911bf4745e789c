#pragma once

#include <memory>

#include "core/browser.hpp"
#include "own_table/own_table.hpp"

namespace rummi::web {

/// The device's own table, on the functions that src/state/own-table.ts adds to the Host.
class TableHost final : private own_table::Host, private game::Random {
 public:
  own_table::OwnTable table{browser(), *this, *this, sha256};

 private:
  void tell(const play::ServerMessage& message) override { call_host("tellScreen", message); }
  void store(const play::OwnMatch& match, std::function<void(bool)> done) override {
    call_host("storeMatch", match, while_open(std::move(done)));
  }
  void think(const referee::ComputerTask& task, std::function<void(bots::Plan)> done) override {
    call_host("think", task, while_open(std::move(done)));
  }

  std::uint64_t bits() override {
    const auto halves = call_host<std::vector<std::uint32_t>>("randomHalves");
    return (std::uint64_t{halves[0]} << 32U) | halves[1];
  }

  template <class Answer>
  std::function<void(Answer)> while_open(std::function<void(Answer)> done) const {
    return [open = std::weak_ptr(open_), done = std::move(done)](Answer answer) {
      if (!open.expired()) done(std::move(answer));
    };
  }

  std::shared_ptr<char> open_ = std::make_shared<char>();
};

}  // namespace rummi::web

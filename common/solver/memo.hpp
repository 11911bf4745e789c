#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace rummi::solver {

/// What one search has learnt about each state: a flat hash table, since a node-based one costs more than the search.
template <class Fact>
class Memo {
 public:
  /// A default fact for a state that is new. No key may be 0.
  Fact find(std::uint64_t key) const { return slots_[place_of(key)].fact; }

  void put(std::uint64_t key, const Fact& fact) {
    Slot& slot = slots_[place_of(key)];
    used_ += slot.key == 0 ? 1 : 0;
    slot = {key, fact};
    if (used_ * 2 > slots_.size()) grow();
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    Fact fact{};
  };

  std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = ((key * 0x9E3779B97F4A7C15U) >> 40U) & mask;
    while (slots_[place].key != 0 && slots_[place].key != key) place = (place + 1) & mask;
    return place;
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 4))) {
      if (slot.key != 0) slots_[place_of(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(512);
  std::size_t used_ = 0;
};

}  // namespace rummi::solver

#include "solver/set_picker.hpp"

#include <algorithm>

#include "game/set.hpp"

namespace rummi::solver {
namespace {

using game::kColours;
using game::kHighestNumber;

constexpr int face_at(int colour, int place) { return (colour * kHighestNumber) + game::number_in(place) - 1; }

class SetPicker {
 public:
  SetPicker(const Piles& piles, Pick tile, Allowance allowance, game::RunEnd end, std::vector<PickedSet>& found,
            Work& work)
      : piles_(piles), allowance_(allowance), last_place_(game::last_place(end)), found_(found), work_(work) {
    set_.push(tile);
  }

  /// The sets in which the tile stands for this one.
  void pick_around(int colour, int place) {
    colour_ = colour;
    place_ = place;
    const int face = face_at(colour, place);
    const Pick tile = set_.picks[0];
    grow_down(place, after(tile, face, {.ahead = faces_of_colour(colour)}));
    // In a group a joker stands for no colour in particular.
    if (place <= kHighestNumber) grow_group(0, after(tile, tile.face, {.ahead = faces_of_number(place)}));
  }

 private:
  /// What every set that grows from the present one must cost.
  struct Spent {
    /// The faces that it may yet take.
    Bits ahead = 0;
    Bits piles = 0;
    /// Those of the piles that it may yet take whole.
    Bits whole = 0;
    int cuts = 0;
    /// The whole piles that are untouched sets. One is free, since the others can come to it.
    int bases = 0;

    int moves() const { return cuts + std::max(0, bases - 1); }
  };

  void cut(Bits piles, Spent& spent) const {
    for (Bits left = piles & spent.whole; left != 0; left &= left - 1) {
      ++spent.cuts;
      spent.bases -= (piles_.touched() & bit(lowest_bit(left))) == 0 ? 1 : 0;
    }
    spent.whole &= ~piles;
  }

  /// With the pick standing for that face.
  Spent after(Pick pick, int face, Spent spent) const {
    const Bits pile = bit(pick.pile);
    if ((spent.piles & pile) == 0) {
      spent.piles |= pile;
      if (pick.pile == kRackPile) {
        spent.cuts += allowance_.and_rack ? 0 : 1;
      } else if ((piles_.faces(pick.pile) & ~spent.ahead) != 0) {
        ++spent.cuts;
      } else {
        spent.whole |= pile;
        spent.bases += (piles_.touched() & pile) == 0 ? 1 : 0;
      }
    }
    if (face == kJokerFace) return spent;
    cut(piles_.holders(face) & ~(pick.face == face ? pile : 0), spent);
    spent.ahead &= ~bit(face);
    return spent;
  }

  /// For a run that goes no lower than it has.
  Spent starting_at(int lowest, Spent spent) const {
    const int first = last_place_ > kHighestNumber ? 2 : 1;
    if (lowest <= first) return spent;
    const Bits below = bit(face_at(colour_, lowest - 1) + 1) - bit(face_at(colour_, first));
    for (Bits left = spent.whole; left != 0; left &= left - 1) {
      if ((piles_.faces(lowest_bit(left)) & below) != 0) cut(bit(lowest_bit(left)), spent);
    }
    spent.ahead &= ~below;
    return spent;
  }

  bool has_joker_left(int pile) const {
    const auto taken = [pile](Pick pick) { return pick.face == kJokerFace && pick.pile == pile; };
    return std::ranges::count_if(set_, taken) < piles_.jokers(pile);
  }

  /// Tries each tile that shows `face`, in the place of the face `wanted`.
  void try_face(int face, int wanted, const Spent& spent, const auto& go_on) {
    for (Bits left = piles_.holders(face); left != 0 && work_.steps < allowance_.last_step; left &= left - 1) {
      const Pick pick = Pick::of(face, lowest_bit(left));
      const Spent more = after(pick, wanted, spent);
      if (more.moves() > allowance_.moves || (face == kJokerFace && !has_joker_left(pick.pile))) continue;
      ++work_.steps;
      set_.push(pick);
      go_on(more);
      set_.pop();
    }
  }

  void try_place(int place, const Spent& spent, const auto& go_on) {
    const int wanted = face_at(colour_, place);
    for (const int face : {wanted, kJokerFace}) try_face(face, wanted, spent, go_on);
  }

  void keep(const Spent& spent) {
    if (set_.size < game::kSmallestSet) return;
    const bool free_move = allowance_.and_rack && (spent.piles & bit(kRackPile)) != 0;
    if (piles_.moves_for(set_) <= allowance_.moves + (free_move ? 1 : 0)) found_.push_back(set_);
  }

  /// Jokers come last, so that each group is found once.
  void grow_group(int first_colour, const Spent& spent) {
    keep(spent);
    if (set_.size == kColours) return;
    for (int colour = first_colour; colour < kColours; ++colour) {
      const int face = face_at(colour, place_);
      if (colour != colour_) try_face(face, face, spent, [&](const Spent& more) { grow_group(colour + 1, more); });
    }
    try_face(kJokerFace, kJokerFace, spent, [&](const Spent& more) { grow_group(kColours, more); });
  }

  void grow_down(int lowest, const Spent& spent) {
    const Spent started = starting_at(lowest, spent);
    // A joker at the start could as well be at the end, unless the run has no room there.
    const bool to_the_end = set_.picks[set_.size - 1].face == kJokerFace;
    if (started.moves() <= allowance_.moves) grow_up(place_, started, to_the_end);
    if (lowest > 1 && set_.size < kHighestNumber)
      try_place(lowest - 1, spent, [&](const Spent& more) { grow_down(lowest - 1, more); });
  }

  void grow_up(int highest, const Spent& spent, bool to_the_end) {
    if (!to_the_end || highest == last_place_) keep(spent);
    if (highest < last_place_ && set_.size < kHighestNumber)
      try_place(highest + 1, spent, [&](const Spent& more) { grow_up(highest + 1, more, to_the_end); });
  }

  const Piles& piles_;
  Allowance allowance_;
  int last_place_;
  std::vector<PickedSet>& found_;
  Work& work_;
  PickedSet set_;
  int colour_ = 0;
  int place_ = 0;
};

}  // namespace

void pick_sets(const Piles& piles, Pick tile, Allowance allowance, game::RunEnd end, std::vector<PickedSet>& found,
               Work& work) {
  SetPicker picker(piles, tile, allowance, end, found, work);
  const bool joker = tile.face == kJokerFace;
  for (int face = joker ? 0 : tile.face; face < (joker ? kJokerFace : tile.face + 1); ++face) {
    const int colour = face / kHighestNumber;
    const int number = (face % kHighestNumber) + 1;
    picker.pick_around(colour, number);
    if (number == 1 && end == game::RunEnd::one) picker.pick_around(colour, game::last_place(end));
  }
}

}  // namespace rummi::solver

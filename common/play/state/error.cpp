#include "play/state/error.hpp"

namespace rummi {

std::string name(ErrorCode code) {
  switch (code) {
#define RUMMI_ERROR(name, number) \
  case ErrorCode::name: return #name;
#include "error_codes.inc"
#undef RUMMI_ERROR
    default: return {};
  }
}

Error error_of(game::Refusal refusal, const game::Rules& rules) {
  constexpr int kFirst = static_cast<int>(ErrorCode::tile_taken);
  static_assert(ErrorCode{kFirst + static_cast<int>(game::Refusal::joker_set_locked)} == ErrorCode::joker_set_locked);
  return {ErrorCode{kFirst + static_cast<int>(refusal)},
          refusal == game::Refusal::opening_too_low ? rules.opening_points : 0};
}

}  // namespace rummi

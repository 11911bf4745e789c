// What TypeScript can call. Each module lists its functions once, with the names of their parameters: its exports.cpp
// makes a table of them, and describe/main.cpp writes their TypeScript.
#pragma once

#include "core/values.hpp"

namespace rummi::web {

template <class Function, class Result, class... Parameters>
void call_with_stack(Result (Function::* /*signature*/)(Parameters...) const) {
  // Within braces, the arguments are popped in their order.
  // NOLINTNEXTLINE(misc-const-correctness): only an empty one is not moved from.
  std::tuple<std::remove_cvref_t<Parameters>...> arguments{pop<std::remove_cvref_t<Parameters>>()...};
  if constexpr (std::is_void_v<Result>) {
    std::apply(Function(), std::move(arguments));
  } else {
    push(std::apply(Function(), std::move(arguments)));
  }
}

/// Given each function of a list in turn, it calls the one in that place. Its arguments are on the stack, the first on
/// top.
inline auto caller_of(int place) {
  return [place]<class Function>(const char* /*signature*/, Function /*code*/) mutable {
    if (place-- == 0) call_with_stack(&Function::operator());
  };
}

}  // namespace rummi::web

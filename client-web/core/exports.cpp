// All that the module exports.

#include <cstdlib>

#include "core/api.hpp"

namespace rummi::web {
namespace {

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
auto caller_of(int place) {
  return [place]<class Function>(const char* /*signature*/, Function /*code*/) mutable {
    if (place-- == 0) call_with_stack(&Function::operator());
  };
}

}  // namespace

extern "C" void call(int function) { list_api(caller_of(function)); }

extern "C" void resume(std::function<void()>* continuation) {
  (*std::unique_ptr<std::function<void()>>(continuation))();
}

}  // namespace rummi::web

#ifdef __wasm__
// The libraries' own would bring in printf, which is a tenth of the download.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }
extern "C" void abort_message(const char* /*format*/, ...) { std::abort(); }
#endif

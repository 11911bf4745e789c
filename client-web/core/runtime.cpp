// What every module has, whatever its functions.

#include <cstdlib>
#include <functional>
#include <memory>

extern "C" void resume(std::function<void()>* continuation) {
  (*std::unique_ptr<std::function<void()>>(continuation))();
}

#ifdef __wasm__
// The libraries' own would bring in printf, which is a tenth of the download.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }
extern "C" void abort_message(const char* /*format*/, ...) { std::abort(); }
#endif

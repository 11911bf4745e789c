// What the programs take from libraries that do not build for WebAssembly, the page takes from the browser.

#include "core/values.hpp"
#include "unicode/user_text.hpp"
#include "url/url.hpp"

namespace rummi {

std::optional<url::Url> url::parse(std::string_view text) {
  return web::call_host<std::optional<Url>>("parseUrl", std::string(text));
}

std::string url::escaped(std::string_view text) { return web::call_host<std::string>("escaped", std::string(text)); }

std::string unicode::visible_text(std::string_view text) {
  return web::call_host<std::string>("visibleText", std::string(text));
}

std::string unicode::folded(std::string_view text) { return web::call_host<std::string>("folded", std::string(text)); }

}  // namespace rummi

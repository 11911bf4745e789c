#include "pages/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "pages/gzip.hpp"
#include "play/words/language.hpp"

namespace rummi::pages {
namespace {

/// For all but the page. It is short, since it goes with every file, and allows only what the workers need.
constexpr const char* kFilePolicy =
    "default-src 'none'; script-src 'wasm-unsafe-eval'; img-src 'self'; connect-src 'self'; frame-ancestors 'none'";
constexpr std::string_view kPagePrefix = "/index.";
constexpr std::string_view kPageSuffix = ".html";

bool is_page(std::string_view path) {
  return path == "/" || path == "/c" || path == "/c/" || path == "/tv" || path.starts_with("/tv/") ||
         path.starts_with("/r/");
}

/// Messengers take only a whole address for the picture of a link's preview.
std::string with_origin(std::string_view page, const std::string& origin) {
  constexpr std::string_view kPlace = "%ORIGIN%";
  return std::string(page).replace(page.find(kPlace), kPlace.size(), origin);
}

net::HttpAnswer refuse_method(const char* allowed) {
  return {.status = 405, .body = "That method is not for this address.\n", .headers = {{"Allow", allowed}}};
}

}  // namespace

Pages::Pages(Bundle bundle, game::Random& random)
    : bundle_(bundle),
      random_(random),
      content_policy_(
          fmt::format("default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {0}; style-src {0}; "
                      "img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
                      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
                      bundle.inline_hashes)) {
  for (const File& file : bundle.files) {
    if (file.path.starts_with(kPagePrefix))
      languages_.emplace_back(
          file.path.substr(kPagePrefix.size(), file.path.size() - kPagePrefix.size() - kPageSuffix.size()));
  }
}

std::optional<net::HttpAnswer> Pages::answer(const net::HttpRequest& request) const {
  if (request.path == "/session" && !bundle_.files.empty()) return give_cookie(request);
  const File* file = is_page(request.path) ? page_for(request.accept_language) : find(request.path);
  if (file == nullptr) return std::nullopt;
  if (request.method != "GET" && request.method != "HEAD") return refuse_method("GET, HEAD");

  // It is weak, since one tag stands for all three encodings.
  const std::string etag = fmt::format("W/\"{}\"", file->etag);
  net::HttpAnswer answer{
      .status = 200,
      .type = std::string(file->type),
      .headers = {{"Cache-Control",
                   file->path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache"},
                  {"ETag", etag},
                  {"Vary", is_page(request.path) ? "Accept-Encoding, Accept-Language" : "Accept-Encoding"},
                  {"Content-Security-Policy", is_page(request.path) ? content_policy_ : kFilePolicy}},
      .lasting_body = file->plain};
  if (is_page(request.path)) {
    answer.headers.insert(answer.headers.end(), {{"X-Frame-Options", "DENY"},
                                                 {"Cross-Origin-Opener-Policy", "same-origin"},
                                                 {"Referrer-Policy", "same-origin"}});
  }
  if (request.if_none_match.find(file->etag) != std::string::npos) {
    answer.status = 304;
    answer.lasting_body = {};
    return answer;
  }
  const std::vector<std::string> encodings = net::accepted_in(request.accept_encoding);
  if (file->path.starts_with(kPagePrefix)) {
    answer.lasting_body = {};
    answer.body = with_origin(file->plain, request.origin);
    if (std::ranges::count(encodings, "gzip") == 0) return answer;
    answer.headers.emplace_back("Content-Encoding", "gzip");
    answer.body = gzipped(std::move(answer.body));
    return answer;
  }
  for (const auto& [name, body] : {std::pair("br", file->brotli), std::pair("gzip", file->gzip)}) {
    if (body.empty() || std::ranges::count(encodings, name) == 0) continue;
    answer.headers.emplace_back("Content-Encoding", name);
    answer.lasting_body = body;
    break;
  }
  return answer;
}

const File* Pages::find(std::string_view path) const {
  const auto file = std::ranges::find(bundle_.files, path, &File::path);
  return file == bundle_.files.end() ? nullptr : &*file;
}

const File* Pages::page_for(std::string_view accept_language) const {
  return find(fmt::format("{}{}{}", kPagePrefix, play::language_for(net::accepted_in(accept_language), languages_),
                          kPageSuffix));
}

net::HttpAnswer Pages::give_cookie(const net::HttpRequest& request) const {
  // The longest that browsers allow. Each visit starts it again.
  constexpr std::chrono::seconds kLife = std::chrono::days(400);
  if (request.method != "POST") return refuse_method("POST");
  if (request.cookie_name.empty()) return {403, "Only this server's own page may ask for that.\n"};
  std::string key = request.device_key;
  while (key.size() < net::kDeviceKeyLength) key += fmt::format("{:016x}", random_.bits());
  const char* secure = request.cookie_name.starts_with("__Host-") ? "; Secure" : "";
  return {.status = 200,
          .body = std::string(bundle_.version),
          .headers = {{"Cache-Control", "no-store"},
                      {"Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}",
                                                 request.cookie_name, key, kLife.count(), secure)}}};
}

}  // namespace rummi::pages

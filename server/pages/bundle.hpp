#pragma once

#include <span>
#include <string_view>

namespace rummi::pages {

/// One file of the browser client, compressed when it was built. An encoding that saves nothing is empty, and so
/// are those of the page itself, which the server completes for each request.
struct File {
  /// The page itself is "/index.TAG.html", for each language. A name under "/assets/" has a hash of the content in it.
  std::string_view path;
  std::string_view type;
  std::string_view etag;
  std::string_view plain;
  std::string_view gzip;
  std::string_view brotli;
};

struct Bundle {
  /// None in a build with no browser client.
  std::span<const File> files;
  std::string_view version;
  /// For the content policy: the hashes of the page's inline script and styles.
  std::string_view inline_hashes;
};

/// client-web/build writes it.
Bundle bundle();

}  // namespace rummi::pages

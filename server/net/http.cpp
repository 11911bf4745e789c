#include "net/http.hpp"

#include <fmt/chrono.h>

#include "net/beast.hpp"

namespace rummi::net {

std::string http_date() { return fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))); }

std::vector<std::string> accepted_in(std::string_view header) {
  std::vector<std::string> items;
  for (const auto& [name, parameters] : http::ext_list({header.data(), header.size()})) {
    bool refused = false;
    for (const auto& [key, value] : parameters)
      refused = key == "q" && value.find_first_not_of("0.") == beast::string_view::npos;
    if (!refused) items.emplace_back(name);
  }
  return items;
}

}  // namespace rummi::net

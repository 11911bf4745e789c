#include "play/words/language.hpp"

#include <algorithm>

namespace rummi::play {

std::string language_for(const std::vector<std::string>& wanted, const std::vector<std::string>& catalogues) {
  for (const std::string& tag : wanted) {
    for (const std::string& candidate : {tag, tag.substr(0, tag.find('-'))}) {
      if (std::ranges::count(catalogues, candidate) > 0) return candidate;
    }
  }
  return "en";
}

}  // namespace rummi::play

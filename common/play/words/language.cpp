#include "play/words/language.hpp"

#include <algorithm>

namespace rummi::play {
namespace {

std::string language_of(const std::string& tag) { return tag.substr(0, tag.find('-')); }

std::string widest(const std::string& language, const std::vector<std::string>& catalogues) {
  const auto wide = std::ranges::find_if(
      catalogues, [&](const std::string& tag) { return language_of(tag) == language && tag.back() <= '9'; });
  return wide == catalogues.end() ? language : *wide;
}

}  // namespace

std::string language_for(const std::vector<std::string>& wanted, const std::vector<std::string>& catalogues) {
  const auto exists = [&](const std::string& tag) { return std::ranges::count(catalogues, tag) > 0; };
  const auto first = std::ranges::find_if(wanted, exists, language_of);
  const std::string language = first == wanted.end() ? "en" : language_of(*first);
  const auto region =
      std::ranges::find_if(wanted, [&](const std::string& tag) { return tag.starts_with(language + "-"); });
  if (region != wanted.end()) return exists(*region) ? *region : widest(language, catalogues);
  // Whoever asks for "ca-ES" and then for plain "es" is in Spain all the same.
  for (const std::string& tag : wanted) {
    std::string local = language + tag.substr(language_of(tag).size());
    if (local != language && exists(local)) return local;
  }
  return widest(language, catalogues);
}

std::vector<std::string> offered_languages(const std::vector<std::string>& catalogues) {
  std::vector<std::string> offered = catalogues;
  std::erase_if(offered, [&](const std::string& tag) { return widest(tag, catalogues) != tag; });
  return offered;
}

}  // namespace rummi::play

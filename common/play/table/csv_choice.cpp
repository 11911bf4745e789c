#include "play/table/csv_choice.hpp"

#include <algorithm>
#include <array>

namespace rummi::play {
namespace {

constexpr const char* kSeparatorKey = "csv_separator";

bool writes_decimal_comma(const Region& region) {
  // These tags name no country, and Latin America is divided, so the time zone must say which it is.
  const bool some_spanish = region.language == "es-419" || region.language == "es";
  if (!some_spanish || !region.time_zone.starts_with("America/")) return region.decimal_comma;
  constexpr std::array kPlaces{"Argentina", "Buenos_Aires", "Catamarca", "Cordoba",   "Jujuy",      "Mendoza",
                               "Santiago",  "Punta_Arenas", "Coyhaique", "Bogota",    "Montevideo", "Asuncion",
                               "La_Paz",    "Caracas",      "Guayaquil", "Costa_Rica"};
  return std::ranges::any_of(kPlaces,
                             [&](const char* place) { return region.time_zone.find(place) != std::string::npos; });
}

}  // namespace

char csv_separator(const Device& device) {
  const std::string chosen = device.recall(kSeparatorKey);
  return (chosen.empty() ? writes_decimal_comma(device.region()) : chosen == "semicolon") ? ';' : ',';
}

ChoiceRow csv_choice(const Device& device) {
  return {kSeparatorKey,
          say("settings.csv"),
          {"comma", "semicolon"},
          {say("csv.commas"), say("csv.semicolons")},
          csv_separator(device) == ';' ? 1 : 0};
}

}  // namespace rummi::play

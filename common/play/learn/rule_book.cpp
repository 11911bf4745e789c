#include "play/learn/rule_book.hpp"

#include "game/notation.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

struct Page {
  const char* title;
  const char* text;
  /// Apart by commas.
  std::string_view pictures;
  game::RunEnd run_end = game::RunEnd::thirteen;
};

constexpr std::array kPages{
    Page{"rules.aim", "rules.aim_text"},
    Page{"rules.runs", "rules.runs_text", "R4 R5 R6,B9 B10 B11 B12,K12 K13 K1,Y3 R4 Y5"},
    Page{"rules.groups", "rules.groups_text", "K8 B8 Y8,K2 R2 B2 Y2,R7 B7 R7"},
    Page{"rules.opening", "rules.opening_text", "B5 B6 B7,+,K4 R4 Y4"},
    Page{"turn.yours", "rules.turn_text", "B4 B5 B6 B7,+,K7 R7,→,B4 B5 B6,K7 R7 B7"},
    Page{nullptr, "rules.split_text", "Y3 Y4 Y5 Y6 Y7,+,Y5,→,Y3 Y4 Y5,Y5 Y6 Y7"},
    Page{"rules.jokers", "rules.jokers_text", "R10 J R12,+,R11,K3 B3,→,R10 R11 R12,K3 B3 J"},
    Page{"rules.clock", "rules.clock_text"},
    Page{"rules.round_end", "rules.round_end_text", "K3 Y12,J"},
    Page{"rules.winning", "rules.winning_text"},
    Page{"preset.house", "rules.one_after_13_text", "R12 R13 R1,B13 B1 B2", game::RunEnd::one},
    Page{nullptr, "rules.locked_text", "B3 J B5 B6,+,B4 R6,→,B3 B4 B5,B6 R6 J"},
    Page{nullptr, "rules.modern_text"},
    Page{"rules.moving", "rules.moving_text"},
    Page{"rules.touch", "rules.touch_text"},
    Page{"rules.planning", "rules.planning_text"},
    Page{"rules.keyboard", "rules.keyboard_text"},
};

Picture picture_of(std::string_view written, game::RunEnd end) {
  const game::Tiles tiles = game::written_sets(written).front();
  if (tiles.empty()) return {.sign = std::string(written)};
  // Fewer than three tiles are from the rack, and not meant as a set.
  if (std::ssize(tiles) < game::kSmallestSet) return {tiles, tile_names(tiles)};
  const bool valid = game::is_set(tiles, end);
  return {tiles, tile_names(tiles), valid ? "✓" : "✗", say(valid ? "rules.valid" : "rules.not_valid"), valid};
}

}  // namespace

std::vector<RuleSection> rule_book() {
  std::vector<RuleSection> sections;
  for (const Page& page : kPages) {
    RuleSection section{static_cast<int>(sections.size()), page.title != nullptr ? say(page.title) : Text{},
                        say(page.text)};
    for (std::string_view rest = page.pictures; !rest.empty();) {
      const std::string_view written = rest.substr(0, rest.find(','));
      section.pictures.push_back(picture_of(written, page.run_end));
      rest.remove_prefix(std::min(written.size() + 1, rest.size()));
    }
    sections.push_back(std::move(section));
  }
  return sections;
}

}  // namespace rummi::play

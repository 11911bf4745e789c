#pragma once

#include <map>

#include "kit/fake_clock.hpp"
#include "kit/notation.hpp"
#include "play/table/table_input.hpp"

namespace rummi::test {

/// A message as its id and its arguments: "story.play(Beto, 3)".
inline std::string outline(const play::Text& text) {
  using Kind = play::Text::Kind;
  if (text.kind == Kind::number) return std::to_string(static_cast<int>(text.number));
  std::string parts;
  for (const play::Text& part : text.parts)
    parts += (parts.empty() ? "" : text.kind == Kind::joined ? text.value : ", ") + outline(part);
  if (text.kind == Kind::joined || text.kind == Kind::list) return parts;
  return parts.empty() ? text.value : text.value + "(" + parts + ")";
}

class FakeDevice final : public play::Device {
 public:
  explicit FakeDevice(FakeClock& clock) : clock_(clock) {}

  play::Milliseconds now() const override {
    return std::chrono::duration_cast<play::Milliseconds>(clock_.now().time_since_epoch());
  }
  std::int64_t unix_seconds() const override { return clock_.unix_seconds(); }
  void after(play::Milliseconds delay, std::function<void()> action) override {
    clock_.after(delay, std::move(action));
  }
  void cue(play::Cue cue) override { cues.push_back(std::move(cue)); }
  board::Style style() const override { return look; }
  play::Region region() const override { return place; }
  std::string recall(const std::string& key) const override { return kept.contains(key) ? kept.at(key) : ""; }
  void remember(const std::string& key, const std::string& value) override { kept[key] = value; }
  void find_plays(const play::PlayQuestion& question, std::function<void(play::Plays)> done) override {
    after({}, [question, done] { done(play::answer(question)); });
  }

  int count(play::Cue::Kind kind) const { return static_cast<int>(std::ranges::count(cues, kind, &play::Cue::kind)); }
  std::string last(play::Cue::Kind kind) const {
    const auto found = std::ranges::find(cues.rbegin(), cues.rend(), kind, &play::Cue::kind);
    return found == cues.rend() ? "" : outline(found->text);
  }

  std::vector<play::Cue> cues;
  std::map<std::string, std::string> kept;
  board::Style look;
  play::Region place;

 private:
  FakeClock& clock_;
};

/// A pointer on a tabletop of a desktop's size, which finds pieces by their faces.
class Pointer : public play::TableInput {
 public:
  Pointer(FakeDevice& device, play::Tabletop& table) : TableInput(device, table), table_(table) {
    table.set_areas({0, 0, 1232, 390}, {160, 450, 912, 158});
  }

  board::Point held(std::string_view face) const { return centre(table_.board().rack().pieces(), face); }
  board::Point lying(std::string_view face) const { return centre(table_.board().felt().pieces(), face); }
  board::Point cell(int row, int column) const {
    return table_.geometry().tile_box({board::Area::felt, {row, column}}).centre();
  }

  void tap(board::Point point, board::Gesture::Keys keys = {}) {
    press(point, keys);
    release(point);
  }
  void drag(board::Point from, board::Point to) {
    press(from, {});
    move_to(from + board::Point{0, -30});
    release(to);
  }
  /// From the rack, as a new set.
  void lay(std::string_view faces) {
    for (const game::Tile tile : tiles(faces)) tap(held(game::to_text(tile)));
    press_key("n", false);
  }

  std::string table() const { return game::to_text(sets_of(table_.board().felt().table())); }
  std::string marked(play::Mark mark) const {
    game::TileCounts found;
    for (const play::PieceShape& piece : table_.scene().pieces) {
      if (piece.mark == mark) found.add(game::Tiles{game::Tile::from_face(piece.face).value()});
    }
    return game::to_text(found.tiles());
  }

 private:
  board::Point centre(board::Pieces pieces, std::string_view face) const {
    return table_.geometry().tile_box(table_.board().place_of(take_as(pieces, tiles(face)).at(0).id).value()).centre();
  }

  play::Tabletop& table_;
};

}  // namespace rummi::test

#include "example_set.hpp"

#include "game/typed_tiles.hpp"
#include "sheet_model.hpp"
#include "wording.hpp"

namespace rummi::client {

QList<int> ExampleSet::faces() const { return facesOf(tiles()); }

QString ExampleSet::words() const { return Wording::tiles(tiles()); }

bool ExampleSet::valid() const { return game::is_set(tiles()); }

game::Tiles ExampleSet::tiles() const {
  const auto read = game::read_tiles(notation_.toStdString());
  if (!read) qWarning("%s", read.error().c_str());
  return read ? *read : game::Tiles();
}

}  // namespace rummi::client

#include "table/board_model.hpp"

#include "play/words/wording.hpp"

namespace rummi::client {
namespace {

board::Box boxOf(const QRectF& rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }

/// What a browser calls the key.
std::string keyName(int key) {
  switch (key) {
    case Qt::Key_Left: return "ArrowLeft";
    case Qt::Key_Right: return "ArrowRight";
    case Qt::Key_Up: return "ArrowUp";
    case Qt::Key_Down: return "ArrowDown";
    case Qt::Key_Return:
    case Qt::Key_Enter: return "Enter";
    case Qt::Key_Backspace: return "Backspace";
    case Qt::Key_Delete: return "Delete";
    case Qt::Key_Escape: return "Escape";
    default: return key <= Qt::Key_AsciiTilde ? std::string{static_cast<char>(key)} : "";
  }
}

}  // namespace

BoardModel::BoardModel(DesktopDevice& device, play::Tabletop& table, QObject* parent)
    : ViewModel(device, parent), table_(table), input_(device, table) {
  connect(&device.settings(), &Settings::changed, this, [this] { act([this] { table_.restyle(); }); });
  connect(&device.settings(), &Settings::languageChanged, this, &BoardModel::nameTiles);
  nameTiles();
}

void BoardModel::setAreas(const QRectF& felt, const QRectF& rack) {
  act([&] { table_.set_areas(boxOf(felt), boxOf(rack)); });
}

void BoardModel::moveTo(double x, double y) {
  input_.move_to({x, y}) ? act([] {}) : showMotion();
}

bool BoardModel::pressKey(int key, int modifiers) {
  if ((modifiers & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0) return false;
  bool taken = false;
  act([&] { taken = input_.press_key(keyName(key), (modifiers & Qt::ShiftModifier) != 0); });
  return taken;
}

void BoardModel::refresh() {
  if (!takeIn(revision_, table_.revision())) return;
  status_ = table_.status();
  scene_ = table_.scene();
  pieces->show(scene_.pieces, catalogue());
  plates->show(scene_.plates, catalogue());
  ledges->show(scene_.ledges, catalogue());
  showMotion();
}

void BoardModel::showMotion() {
  const QtValues toQt(catalogue());
  const play::Motion motion = table_.motion();
  for (const play::CarriedShape& piece : motion.carried) pieces->set(piece.piece_id, "box", toQt(piece.box));
  for (play::PlateShape& plate : scene_.plates) {
    const bool aimed = std::ranges::count(motion.aimed, plate.plate_id) > 0;
    if (std::exchange(plate.aimed, aimed) != aimed) plates->set(plate.plate_id, "aimed", aimed);
  }
  if (const QRectF band = toQt(motion.band); std::exchange(band_, band) != band) Q_EMIT bandChanged();
}

void BoardModel::nameTiles() {
  tileNames_.clear();
  for (int face = 0; face < game::kFaces; ++face)
    tileNames_.append(catalogue().words(play::tile_name(game::Tile::from_face(face).value_or(game::Tile::joker()))));
  Q_EMIT tileNamesChanged();
}

}  // namespace rummi::client

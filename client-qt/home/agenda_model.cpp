#include "home/agenda_model.hpp"

#include "protocol/codec.hpp"

namespace rummi::client {
namespace {

Destination placeOf(const play::AgendaRow& row) { return {serverOfKey(QString::fromStdString(row.server)), row.code}; }

QString keyOf(const play::AgendaRow& row) {
  return row.code.empty() ? QString::fromStdString(row.key) : UnfinishedRooms::keyOf(placeOf(row));
}

}  // namespace

AgendaModel::AgendaModel(DesktopDevice& device, Connector& connector, RoomEntry& entry, ClubEntry& clubs,
                         QObject* parent)
    : ViewModel(device, parent), connector_(connector), entry_(entry), clubs_(clubs), agenda_(device) {
  connect(entry.unfinished(), &RowModel::countChanged, this, [this] { act([] {}); }, Qt::QueuedConnection);
}

void AgendaModel::take(const Server& server, play::Welcome account) {
  // This computer's note says more about a room that is known only by its code.
  account.rooms.clear();
  if (server) act([&] { agenda_.take(serverKey(server).toStdString(), account); });
}

void AgendaModel::forget(const Server& server) {
  act([&] { agenda_.forget(serverKey(server).toStdString()); });
}

void AgendaModel::setPresent(const Destination& place) {
  inRoom_ = !place.code.empty();
  act([&] { agenda_.set_present(serverKey(place.server).toStdString(), place.code); });
}

void AgendaModel::open(const play::AgendaRow& row) {
  const Destination place = placeOf(row);
  row.code.empty() ? clubs_.open({place, static_cast<std::uint32_t>(row.club)}) : entry_.enter(place, row.way, true);
}

void AgendaModel::open(const QString& key) {
  const auto row = rowWith(key);
  row ? open(*row) : entry_.resume(key);
}

void AgendaModel::decline(const QString& key) {
  if (const auto row = rowWith(key)) {
    connector_.sendAside(placeOf(*row).server, protocol::encode(play::request::DeclineInvitation{row->code}),
                         [this](const v1::Reply& reply) {
                           if (reply.has_error()) Q_EMIT told({.text = errorWords(reply.error())});
                         });
  }
}

void AgendaModel::refresh() {
  takeIn(turnsDue_, agenda_.turns_due());
  // At a table every step of a drag comes here.
  if (inRoom_) return;
  std::vector<MatchListRow> all;
  for (const play::AgendaRow& row : agenda_.rows())
    all.push_back({keyOf(row), row.heading, row.title, row.detail, row.unread,
                   row.group == play::AgendaRow::Group::own_turn, row.decline_warning});
  play::Text heading = play::say("unfinished.title");
  for (const UnfinishedRow& noted : entry_.unfinished()->shown()) {
    if (std::ranges::count(all, noted.key, &MatchListRow::key) == 0)
      all.push_back({.key = noted.key,
                     .heading = std::exchange(heading, {}),
                     .title = noted.players,
                     .detail = noted.detail,
                     .removable = true});
  }
  rows->show(all, catalogue());
}

std::optional<play::AgendaRow> AgendaModel::rowWith(const QString& key) const {
  const std::vector<play::AgendaRow> all = agenda_.rows();
  const auto row = std::ranges::find(all, key, keyOf);
  return row == all.end() ? std::nullopt : std::optional(*row);
}

}  // namespace rummi::client

#include "club/news_desk.hpp"

#include "play/club/news_card.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

NewsDesk::NewsDesk(DesktopDevice& device, Connector& connector, NoticeBox& box, std::function<bool()> playing,
                   QObject* parent)
    : QObject(parent), device_(device), connector_(connector), box_(box), playing_(std::move(playing)) {
  // Later, so that whatever is closing one notice or changing the screen has finished.
  connect(&box, &NoticeBox::changed, this, &NewsDesk::review, Qt::QueuedConnection);
  connect(&device, &DesktopDevice::cued, this,
          [this](play::Cue::Kind /*kind*/) { QTimer::singleShot(0, this, &NewsDesk::review); });
}

void NewsDesk::take(const Server& server, const std::vector<play::ClubNews>& news) {
  news_[serverKey(server)] = news;
  QTimer::singleShot(0, this, &NewsDesk::review);
}

void NewsDesk::review() {
  for (auto& [key, news] : news_) {
    const QString server = key;
    std::erase_if(news, [&](const play::ClubNews& item) { return answered_.contains({server, item.id}); });
    const auto card = news.empty() || !box_.text().isEmpty() ? std::nullopt : play::next_card(news, playing_());
    if (!card) continue;
    const auto answering = [this, server, id = card->id](bool accept) {
      return [=, this] { answer(server, id, accept); };
    };
    if (card->quiet) {
      answering(false)();
      return device_.act([&] { device_.cue({play::Cue::Kind::judged, card->text}); });
    }
    // A question that is closed with no answer is asked again at the next start.
    const std::function<void()> putOff = [this, server, id = card->id] {
      answered_.emplace(server, static_cast<std::int64_t>(id));
    };
    return box_.show({.title = card->title,
                      .text = card->text,
                      .action = card->action,
                      .onAccepted = answering(true),
                      .dismissal = card->dismissal,
                      .onDismissed = answering(false),
                      .onDeclined = card->action.empty() ? answering(false) : putOff});
  }
}

void NewsDesk::answer(const QString& server, double id, bool accept) {
  const play::request::AnswerNews answer{static_cast<std::int64_t>(id), accept};
  answered_.emplace(server, answer.id);
  connector_.sendAside(serverOfKey(server), protocol::encode(answer), [this](const v1::Reply& reply) {
    if (reply.has_error()) box_.show({.text = errorWords(reply.error())});
  });
}

}  // namespace rummi::client

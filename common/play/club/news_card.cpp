#include "play/club/news_card.hpp"

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

/// By NewsKind.
constexpr std::array kStories{"",
                              "news.waiting",
                              "news.admitted",
                              "news.made_keeper",
                              "news.refused",
                              "news.removed",
                              "news.left",
                              "news.closed",
                              "news.not_confirmed",
                              "news.dropped",
                              "news.device_added",
                              "news.invited",
                              "news.sheet_entered",
                              "news.sheet_corrected",
                              "news.sheet_deleted",
                              "news.recovered"};

}  // namespace

std::optional<NewsCard> next_card(std::span<const ClubNews> news, bool playing) {
  for (const ClubNews& item : news) {
    const auto kind = static_cast<std::size_t>(item.kind);
    const bool is_of_device = item.kind == NewsKind::device_added || item.kind == NewsKind::recovered;
    if (kind == 0 || kind >= kStories.size() || (playing && !is_of_device)) continue;
    NewsCard card{static_cast<double>(item.id),
                  item.kind == NewsKind::recovered ? say("device.title") : literal(item.club_name),
                  say(kStories[kind])
                      .with("club", item.club_name)
                      .with("name", name_or_former(item.by))
                      .with("device", device_name(item.device))};
    card.quiet = item.kind <= NewsKind::made_keeper;
    if (is_of_device) std::tie(card.action, card.dismissal) = std::pair(say("news.not_me"), say("news.it_is_mine"));
    if (item.kind == NewsKind::invited) {
      card.text = sentences(card.text, say("club.privacy"));
      std::tie(card.action, card.dismissal) = std::pair(say("club.join"), say("news.no_thanks"));
    }
    return card;
  }
  return std::nullopt;
}

}  // namespace rummi::play

#include "notices/payload.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "play/words/language.hpp"
#include "play/words/notice_words.hpp"

namespace rummi::notices {
namespace {

struct Phrase {
  std::string_view language;
  std::string_view id;
  std::string_view pattern;
};

constexpr auto kPhrases = std::to_array<Phrase>({
#include "notice_phrases.inc"
});

std::vector<std::string> languages() {
  return {
#include "game/words.hpp"
#include "notice_languages.inc"
  };
}

/// A variant has only what differs from its language.
std::string_view pattern_of(const std::string& id, std::string_view tag) {
  for (const std::string_view language : {tag, tag.substr(0, tag.find('-'))}) {
    for (const Phrase& phrase : kPhrases) {
      if (phrase.language == language && phrase.id == id) return phrase.pattern;
    }
  }
  return {};
}

std::string in_language(const play::Text& text, const std::string& language) {
  if (text.kind == play::Text::Kind::number) return fmt::format("{}", text.number);
  if (text.kind == play::Text::Kind::joined) {
    std::string whole;
    for (const play::Text& part : text.parts) whole += (whole.empty() ? "" : text.value) + in_language(part, language);
    return whole;
  }
  if (text.kind != play::Text::Kind::message) return text.value;
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const play::Text& part : text.parts)
    arguments.push_back(fmt::arg(part.name.c_str(), in_language(part, language)));
  return fmt::vformat(pattern_of(text.value, language), arguments);
}

}  // namespace

std::string payload_of(const play::Notice& notice, const v1::Subscribe& subscription, int turns_due) {
  const std::string language = play::language_for({subscription.language()}, languages());
  const play::NoticeWords words = play::words_of(notice);
  const std::string place = notice.room.empty() ? "/" : "/r/" + notice.room;
  const std::string club = notice.room.empty() && notice.club != 0 ? fmt::format("&club={}", notice.club) : "";
  const std::string path = fmt::format("{}?player={}{}", place, subscription.cookie_slot(), club);
  return nlohmann::json{
      {"kind", game::plain_word(
                   v1::NoticeKind_Name(static_cast<v1::NoticeKind>(notice.kind)).substr(std::size("NOTICE_KIND")))},
      {"title", in_language(words.title, language)},
      {"body", in_language(words.body, language)},
      {"lang", language},
      {"url", subscription.origin() + path},
      {"badge", turns_due}}
      .dump();
}

}  // namespace rummi::notices

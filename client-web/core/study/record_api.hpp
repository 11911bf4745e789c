#pragma once

// What the page can ask about a file of match records.

#include "core/game_values.hpp"
#include "play/record/written_match.hpp"

namespace rummi::web {

struct RecordTexts {
  std::vector<std::string> texts;
  /// Why there are no more; empty where the file has simply ended.
  play::Text trouble;
  RUMMI_FIELDS(texts, trouble)
};

struct ReadMatch {
  std::optional<play::PastMatch> match;
  play::RecordFault fault = play::RecordFault::broken;
  RUMMI_FIELDS(match, fault)
};

inline RecordTexts records_in(Words file, Words content) {
  RecordTexts found;
  std::size_t at = 0;
  const auto next_byte = [&] { return at < content.size() ? static_cast<unsigned char>(content[at++]) : -1; };
  for (int record = 1; found.trouble.empty(); ++record) {
    auto text = play::next_record_text(next_byte);
    if (!text) {
      found.trouble = play::record_trouble(file, record, text.error().fault);
    } else if (text->empty()) {
      return record > 1 ? found : RecordTexts{{}, play::say("file.empty").with("file", file)};
    } else if (record > play::kMostRecordsOpened) {
      found.trouble = play::say("file.too_many").with("file", file).with("count", play::kMostRecordsOpened);
    } else {
      found.texts.push_back(*std::move(text));
    }
  }
  return found;
}

void list_record_api(auto& add) {
  add("recordsIn(file, content)", [](Words file, Words content) { return records_in(file, content); });
  add("readRecord(written)", [](const play::WrittenMatch& written) {
    auto match = play::match_of(written);
    return match ? ReadMatch{*std::move(match)} : ReadMatch{std::nullopt, match.error()};
  });
  add("recordTrouble(file, record, fault)",
      [](Words file, int record, play::RecordFault fault) { return play::record_trouble(file, record, fault); });
}

}  // namespace rummi::web

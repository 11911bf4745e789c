#include "play/record/record_text.hpp"

namespace rummi::play {
namespace {

using Found = Result<std::string, UnreadableText>;

/// Its first brace has been read.
Found rest_of_record(const std::function<int()>& next_byte) {
  std::string text = "{";
  bool in_string = false;
  int values = 0;
  for (int depth = 1; depth > 0;) {
    const int letter = next_byte();
    if (letter < 0) return UnreadableText{RecordFault::cut_short, "its last record is cut short"};
    if (text.size() >= kLargestRecord) return UnreadableText{RecordFault::too_large, "a record is larger than 8 MB"};
    text.push_back(static_cast<char>(letter));
    if (in_string && letter == '\\') text.push_back(static_cast<char>(next_byte()));
    in_string = in_string != (letter == '"');
    if (in_string) continue;
    const bool opens = letter == '{' || letter == '[';
    depth += static_cast<int>(opens) - static_cast<int>(letter == '}' || letter == ']');
    values += static_cast<int>(opens || letter == ',');
    if (depth > kDeepestRecord) return UnreadableText{RecordFault::too_large, "a record is nested more than 32 deep"};
    if (values > kMostValuesInRecord)
      return UnreadableText{RecordFault::too_large, "a record has more than 200,000 values"};
  }
  return text;
}

}  // namespace

Found next_record_text(const std::function<int()>& next_byte) {
  constexpr std::string_view kBetweenRecords = " \t\r\n,[]\xEF\xBB\xBF";
  for (std::size_t skipped = 0; skipped <= kLargestRecord; ++skipped) {
    const int letter = next_byte();
    if (letter < 0) return std::string();
    if (letter == '{') return rest_of_record(next_byte);
    if (letter >= 0xFE) return UnreadableText{RecordFault::utf16, "it is saved as UTF-16, and must be UTF-8"};
    if (kBetweenRecords.find(static_cast<char>(letter)) == std::string_view::npos)
      return UnreadableText{RecordFault::not_a_record, "it holds something that is not a JSON record"};
  }
  return UnreadableText{RecordFault::not_a_record, "it holds 8 MB of nothing between records"};
}

Text record_trouble(const std::string& file, int record, RecordFault fault) {
  constexpr std::array kIds{"file.not_a_record", "file.utf16",   "file.cut_short",
                            "file.too_large",    "file.too_new", "file.broken"};
  return sentences(
      say(record == 1 ? "file.unreadable" : "file.match_unreadable").with("file", file).with("number", record),
      say(kIds[static_cast<std::size_t>(fault)]));
}

}  // namespace rummi::play

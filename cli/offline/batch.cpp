#include "offline/batch.hpp"

#include <fmt/format.h>

#include <istream>

namespace rummi::cli {
namespace {

constexpr std::size_t kLongestLine = std::size_t{256} * 1024;

/// The lines of a file that may end them in any way, and may be in UTF-16, as Windows PowerShell saves text.
class LineReader {
 public:
  explicit LineReader(std::istream& input) : input_(*input.rdbuf()), mark_(input_.sgetc()) {
    if (utf16()) next_unit();
  }

  /// Of a line that is too long, only enough is kept to show that.
  std::optional<std::string> next_line() {
    std::string line;
    int unit = next_unit();
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_unit()) {
      if (line.size() > kLongestLine) continue;
      // JSON is ASCII outside its strings, and inside them an escape will do.
      utf16() && unit >= 0x80 ? void(line += fmt::format("\\u{:04x}", unit)) : line.push_back(static_cast<char>(unit));
    }
    return unit == EOF && line.empty() ? std::nullopt : std::optional(line);
  }

 private:
  bool utf16() const { return mark_ == 0xFF || mark_ == 0xFE; }

  int next_unit() {
    const int first = input_.sbumpc();
    if (!utf16()) return first;
    const int second = input_.sbumpc();
    return second == EOF ? EOF : mark_ == 0xFF ? (second * 256) + first : (first * 256) + second;
  }

  std::streambuf& input_;
  int mark_;
};

Json read_question(const std::string& line) {
  if (line.size() > kLongestLine) throw BadQuestion("the line is longer than 256 KiB");
  // Copying a value recurses into it, so its depth must be bounded.
  const auto shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*parsed*/) {
    constexpr int kDeepest = 64;
    if (depth > kDeepest) throw BadQuestion("the JSON is nested too deeply");
    return true;
  };
  try {
    Json question = Json::parse(line, shallow);
    if (!question.is_object()) throw BadQuestion(R"(a line must be a JSON object, such as {"rack": "R4 R5 R6"})");
    return question;
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    constexpr std::size_t kLongestCause = 200;
    throw BadQuestion(fmt::format("not JSON: {}", what.substr(what.find("] ") + 2, kLongestCause)));
  }
}

}  // namespace

bool answer_batch(Answerer answerer, std::istream& questions, std::ostream& answers) {
  bool all_read = true;
  LineReader reader(questions);
  while (auto line = reader.next_line()) {
    constexpr std::string_view kByteOrderMark = "\uFEFF";
    if (line->starts_with(kByteOrderMark)) line->erase(0, kByteOrderMark.size());
    if (line->find_first_not_of(" \t") == std::string::npos && line->size() <= kLongestLine) continue;
    Json answer;
    try {
      answer = answerer(read_question(*line)).json;
    } catch (const BadQuestion& bad) {
      answer = {{"error", bad.what()}};
      all_read = false;
    }
    answers << answer.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
  }
  return all_read;
}

}  // namespace rummi::cli

#include "offline/batch.hpp"

#include <fmt/format.h>

#include <array>
#include <istream>
#include <sstream>

namespace rummi::cli {
namespace {

/// Windows PowerShell saves text as UTF-16. JSON is ASCII outside its strings, and inside them an escape will do.
std::string json_from_utf16(std::istream& input) {
  const bool low_first = input.peek() == 0xFF;
  input.ignore(2);
  std::string text;
  for (std::array<char, 2> bytes{}; input.read(bytes.data(), 2);) {
    const auto byte = [&](bool second) { return unsigned{static_cast<unsigned char>(bytes[second ? 1 : 0])}; };
    const unsigned unit = (byte(low_first) << 8U) | byte(!low_first);
    text += unit < 0x80 ? std::string(1, static_cast<char>(unit)) : fmt::format("\\u{:04x}", unit);
  }
  return text;
}

Json read_question(const std::string& line) {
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

bool answer_lines(Answerer answerer, std::istream& questions, std::ostream& answers) {
  bool all_read = true;
  for (std::string line; std::getline(questions, line);) {
    constexpr std::string_view kByteOrderMark = "\uFEFF";
    if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
    // A carriage return alone ends a line too.
    std::istringstream parts(line);
    for (std::string part; std::getline(parts, part, '\r');) {
      if (part.find_first_not_of(" \t") == std::string::npos) continue;
      Json answer;
      try {
        answer = answerer(read_question(part)).json;
      } catch (const BadQuestion& bad) {
        answer = {{"error", bad.what()}};
        all_read = false;
      }
      answers << answer.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
    }
  }
  return all_read;
}

}  // namespace

bool answer_batch(Answerer answerer, std::istream& questions, std::ostream& answers) {
  if (questions.peek() != 0xFF && questions.peek() != 0xFE) return answer_lines(answerer, questions, answers);
  std::istringstream converted(json_from_utf16(questions));
  return answer_lines(answerer, converted, answers);
}

}  // namespace rummi::cli

#pragma once

// Reading the JSON object that `judge`, `score` and `solve` are asked.

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

#include "game/judge.hpp"
#include "game/scoring.hpp"

namespace rummi::cli {

using Json = nlohmann::ordered_json;

/// Its message names the cause, for the person who wrote the question.
class BadQuestion : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// `fallback` where the key is absent; with no fallback that is an error.
std::string text_at(const Json& question, const std::string& key, const char* fallback = nullptr);

game::Rules rules_in(const Json& question);
game::Position position_in(const Json& question);
game::Sets draft_in(const Json& question);
/// Each round's racks, scored.
std::vector<game::RoundResult> rounds_in(const Json& question);

}  // namespace rummi::cli

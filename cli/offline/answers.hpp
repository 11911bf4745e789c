#pragma once

// What `judge`, `score` and `solve` answer, as JSON and in words. Each throws BadQuestion.

#include "offline/question.hpp"

namespace rummi::cli {

struct Answer {
  Json json;
  std::string words;
  /// False for an illegal draft, or where there is no play.
  bool yes = true;
};

using Answerer = Answer (*)(const Json& question);

Answer judge(const Json& question);
Answer score(const Json& question);
Answer solve(const Json& question);

}  // namespace rummi::cli

#include <gmock/gmock.h>

#include "kit/notation.hpp"
#include "kit/process.hpp"

namespace rummi::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<json> batch(const std::string& subcommand, const std::vector<json>& questions) {
  std::string input;
  for (const json& question : questions) input += question.dump() + "\n";
  Process cli({"rummi-cli", subcommand, "--batch"}, input);
  EXPECT_EQ(cli.status(), 0) << cli.output();
  return json_lines(cli.output());
}

void expect_agreement(const std::string& subcommand, const std::string& file, std::size_t count) {
  const std::vector<json> questions = cases(file);
  const std::vector<json> answers = batch(subcommand, questions);
  ASSERT_EQ(answers.size(), count);
  for (std::size_t i = 0; i < count; ++i) EXPECT_EQ(answers[i], questions[i]["expect"]) << questions[i];
}

}  // namespace

TEST(Cases, JudgeAgreesWithTheRuleBooksExamples) { expect_agreement("judge", "examples", 70); }
TEST(Cases, JudgeAgreesWhereOtherProgramsErred) { expect_agreement("judge", "reports", 10); }
TEST(Cases, JudgeAgreesOnGeneratedTurns) { expect_agreement("judge", "turns", 400); }
TEST(Cases, ScoreAgrees) { expect_agreement("score", "scores", 60); }

TEST(Cases, HouseRulesAgree) {
  expect_agreement("judge", "house_examples", 20);
  expect_agreement("judge", "house_turns", 400);
  expect_agreement("score", "house_scores", 60);
}

TEST(Cases, EachPinnedDateStillHasItsPuzzle) {
  const std::vector<json> pinned = json_lines(read_file(source_file("tests/fixtures/0.2.0/puzzles.jsonl")));
  ASSERT_EQ(pinned.size(), 10);
  for (const json& expected : pinned) {
    Process cli({"rummi-cli", "puzzle", "--date", expected["date"]});
    ASSERT_EQ(cli.status(), 0) << cli.errors();
    json printed = json::parse(cli.output());
    EXPECT_EQ(batch("judge", {printed}).at(0)["legal"], true);
    printed.erase("after");
    EXPECT_EQ(printed, expected);
  }
}

TEST(PuzzleCommand, NamesADateThatDoesNotExist) {
  Process cli({"rummi-cli", "puzzle", "--date", "2027-02-30"});
  EXPECT_EQ(cli.status(), 2);
  EXPECT_THAT(cli.errors(), HasSubstr("'2027-02-30'"));
}

TEST(Cases, SolveReachesBothGoalsWithALegalTable) {
  for (const std::string goal : {"tiles", "points"}) {
    std::vector<json> questions = cases("solve");
    for (json& question : questions) question["goal"] = goal;
    const std::vector<json> plays = batch("solve", questions);
    ASSERT_EQ(plays.size(), 355U);
    for (std::size_t i = 0; i < plays.size(); ++i) questions[i]["after"] = plays[i]["after"];
    const std::vector<json> verdicts = batch("judge", questions);
    for (std::size_t i = 0; i < plays.size(); ++i) {
      EXPECT_EQ(plays[i][goal], questions[i]["expect"][goal]) << questions[i];
      EXPECT_EQ(verdicts.at(i)["legal"], plays[i]["tiles"] > 0) << questions[i];
    }
  }
}

TEST(Batch, NamesTheCauseOfEachBadLineAndGoesOn) {
  const std::vector<std::pair<std::string, std::string>> lines{
      {"{", "not JSON"},
      {"[]", "must be a JSON object"},
      {std::string(5000, '['), "nested too deeply"},
      {"{\"rack\": \"\xFF\"}", "not JSON"},
      {R"({"table": ""})", "rack is missing"},
      {R"({"rack": 5})", "rack must be text"},
      {R"({"rack": "R14"})", "numbers go from 1 to 13"},
      {R"({"rack": "R1 R1 R1 R1"})", "4 of R1"},
      {R"({"rack": "R1", "table": "K1 K2"})", "K1 K2 is neither"},
      {R"({"rack": "R1", "rules": "house"})", "family, boxed or modern"},
      {R"({"rack": "R1", "options": {"rounds": 1.5}})", "from 1 to 12"},
      {R"({"rack": "R1", "options": {"jokers": 1}})", "no option 'jokers'"},
      {R"({"rack": "R1", "goal": "fun"})", "tiles or points"}};
  std::string input;
  for (const auto& line : lines) input += line.first + "\n";
  Process cli({"rummi-cli", "solve", "--batch"}, input + R"({"rack": "R1 R2 R3"})");
  EXPECT_EQ(cli.status(), 2);
  const std::vector<json> answers = json_lines(cli.output());
  ASSERT_EQ(answers.size(), lines.size() + 1);
  for (std::size_t i = 0; i < lines.size(); ++i) EXPECT_THAT(answers[i].value("error", ""), HasSubstr(lines[i].second));
  EXPECT_EQ(answers.back()["tiles"], 3);
}

TEST(Batch, ReadsFilesAsWindowsSavesThem) {
  const std::string line = R"({"rack": "R1 R2 R3", "after": "r1, 2r, R3"})";
  std::string utf16 = "\xFF\xFE";
  const std::string two_lines = line + "\r\n" + line;
  for (const char letter : two_lines) utf16 += {letter, '\0'};
  const std::vector inputs{"\uFEFF" + line + "\r\n\r\n" + line + "\r\n", line + "\r" + line, utf16};
  for (const std::string& input : inputs) {
    Process cli({"rummi-cli", "judge", "--batch"}, input);
    EXPECT_EQ(cli.status(), 0);
    EXPECT_EQ(cli.output(), "{\"legal\":true}\n{\"legal\":true}\n");
  }
}

TEST(Flags, AreAnsweredInWordsWithAnExitStatus) {
  Process low({"rummi-cli", "judge", "--not-opened", "--rack", "R1 R2 R3", "--after", "R1 R2 R3"});
  EXPECT_EQ(low.status(), 1);
  EXPECT_EQ(low.output(), "Not legal (opening_too_low): the opening is worth 6 and needs 30.\n");

  Process play({"rummi-cli", "solve", "--table", "R4 R5 R6", "--rack", "7r k1"});
  EXPECT_EQ(play.status(), 0);
  EXPECT_EQ(play.output(), "Lay R7 (1 tile, 7 points). The table becomes:\nR4 R5 R6 R7\n");

  Process score({"rummi-cli", "score", "--rules", "boxed", "--option", "joker_penalty=50", "--racks", "R5 J | | K1"});
  EXPECT_EQ(score.status(), 0);
  EXPECT_THAT(score.output(), HasSubstr("Total         -55      56      -1\n"));

  Process totals({"rummi-cli", "score", "--rules", "boxed", "--racks", "35 | 0 | K1", "--racks", "7|R3 R4|12"});
  EXPECT_EQ(totals.status(), 0);
  EXPECT_THAT(totals.output(), HasSubstr("Round 1       -35      36      -1\nRound 2         6       6     -12\n"));
  for (const char* racks : {"-3 | 0", "2.5 | 0", "1501 | 0", "0 | "})
    EXPECT_EQ(Process({"rummi-cli", "score", "--racks", racks}).status(), 2) << racks;

  Process wrong({"rummi-cli", "solve", "--rack", "G7"});
  EXPECT_EQ(wrong.status(), 2);
  EXPECT_THAT(wrong.errors(), HasSubstr("'G7' is not a tile"));
}

TEST(Flags, HelpAndVersionSucceedAndWrongUsageExitsWithTwo) {
  for (const std::string program : {"rummi-cli", "rummi-server"}) {
    for (const char* flag : {"--help", "--version"}) {
      Process asked({program, flag});
      EXPECT_EQ(asked.status(), 0);
      EXPECT_THAT(asked.output(), HasSubstr(program));
    }
    EXPECT_EQ(Process({program, "--nonsense"}).status(), 2);
  }
}

}  // namespace rummi::test

#include <gmock/gmock.h>

#include "kit/process.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view part, int times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

std::string refusal_of_record(const std::string& text) {
  const TemporaryFolder folder;
  write_file(folder / "match.json", text);
  Process verifying({"rummi-cli", "verify", folder / "match.json"});
  EXPECT_EQ(verifying.status(), 2);
  return verifying.errors();
}

}  // namespace

TEST(Verify, RefusesARecordBeyondItsLimitsBeforeParsingIt) {
  EXPECT_THAT(refusal_of_record(R"({"rounds":[)" + repeated("{},", 2'600'000) + "{}]}"), HasSubstr("200,000 values"));
  EXPECT_THAT(refusal_of_record(R"({"rounds":)" + repeated("[", 50'000)), HasSubstr("nested more than 32 deep"));
}

TEST(Verify, RefusesAFileWithNoRecord) {
  for (const char* text : {"", "\n", "[]"}) EXPECT_THAT(refusal_of_record(text), HasSubstr("holds no match record"));
}

TEST(Batch, RefusesALineBeyondItsLimitAndGoesOn) {
  Process batch({"rummi-cli", "solve", "--batch"},
                R"({"rack":[)" + repeated("{},", 1'000'000) + "{}]}\n" + R"({"rack":"R1 R2 R3"})");
  EXPECT_EQ(batch.status(), 2);
  const std::vector<nlohmann::json> answers = json_lines(batch.output());
  EXPECT_EQ(answers.at(0)["error"], "the line is longer than 256 KiB");
  EXPECT_EQ(answers.at(1)["tiles"], 3);
}

TEST(Batch, TakesAWholeNumberWithADecimalPointButNoFraction) {
  Process batch({"rummi-cli", "solve", "--batch"},
                R"({"rack":"R9 R10 R11","opened":false,"options":{"opening_points":30.0}}
                   {"rack":"R9 R10 R11","opened":false,"options":{"opening_points":"31.00"}}
                   {"rack":"R9 R10 R11","opened":false,"options":{"opening_points":30.5}})");
  batch.status();
  const std::vector<nlohmann::json> answers = json_lines(batch.output());
  EXPECT_EQ(answers.at(0)["tiles"], 3);
  EXPECT_EQ(answers.at(1)["tiles"], 0);
  EXPECT_THAT(answers.at(2)["error"].get<std::string>(), HasSubstr("must be a whole number"));
}

TEST(Batch, SolvesTilesAsPeopleWriteThem) {
  for (const std::string name : {"typed", "typed_abroad"}) {
    Process batch({"rummi-cli", "solve", "--batch"}, read_file(source_file("tests/cases/" + name + ".jsonl")));
    EXPECT_EQ(batch.status(), 0);
    const std::vector<nlohmann::json> answers = json_lines(batch.output());
    const std::vector<nlohmann::json> asked = cases(name);
    ASSERT_EQ(answers.size(), asked.size());
    for (std::size_t i = 0; i < asked.size(); ++i)
      EXPECT_EQ(answers[i]["tiles"], asked[i]["expect"]["tiles"]) << asked[i];
  }
}

}  // namespace rummi::test

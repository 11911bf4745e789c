// The catalogue in translations/ against the code that uses it.

#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "fake_device.hpp"
#include "kit/files.hpp"
#include "play/history/match_list.hpp"
#include "play/room/levels.hpp"
#include "play/room/rules_form.hpp"
#include "play/table/walkthrough.hpp"
#include "play/words/wording.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::test {
namespace {

using Ids = std::set<std::string>;
using Messages = std::map<std::string, std::string>;

Messages messages_in(const std::filesystem::path& file) { return nlohmann::json::parse(read_file(file)); }

Messages english() { return messages_in(source_file("translations/en.json")); }

Ids matches_of(const std::regex& pattern, const std::string& text) {
  Ids found;
  for (std::sregex_iterator match(text.begin(), text.end(), pattern); match != std::sregex_iterator(); ++match)
    found.insert((*match)[1]);
  return found;
}

Ids arguments_of(const std::string& message) {
  static const std::regex word_as_branch(R"((?:\b(?:zero|one|two|few|many|other|easy|medium|hard)|=\d+) \{\w+\})");
  static const std::regex argument(R"(\{(\w+)(?:\}|, (?:plural|select)))");
  return matches_of(argument, std::regex_replace(message, word_as_branch, ""));
}

/// Every quoted "group.name" in the clients and the core, where the catalogue has that group.
Ids written_ids() {
  std::set<std::string> groups;
  for (const auto& [id, message] : english()) groups.insert(id.substr(0, id.find('.')));
  const std::regex quoted(R"re("([a-z_]+(?:\.[a-z0-9_]+)+)")re");
  const std::regex file_name(R"(.*\.(hpp|ini|json|log|db|svg|js|css|wasm|html))");
  Ids ids;
  for (const char* folder : {"common/play", "client-qt", "client-web/src", "cli"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_file(folder))) {
      if (!file.is_regular_file()) continue;
      for (const std::string& id : matches_of(quoted, read_file(file.path()))) {
        if (groups.contains(id.substr(0, id.find('.'))) && !std::regex_match(id, file_name)) ids.insert(id);
      }
    }
  }
  return ids;
}

/// The ids that the core puts together, found by asking it for each member of each family.
Ids composed_ids() {
  std::vector<play::Text> texts = play::rules_choices();
  for (int code = v1::ERROR_TILE_TAKEN; code <= v1::ErrorCode_MAX + 1; ++code)
    texts.push_back(play::error_words(ErrorCode{code}));
  for (int flaw = 0; flaw <= static_cast<int>(game::Flaw::mixed); ++flaw) {
    texts.push_back(play::flaw_label(static_cast<game::Flaw>(flaw), 1));
    texts.push_back(play::flaw_sentence(static_cast<game::Flaw>(flaw)));
  }
  for (const play::LevelRow& level : play::level_rows()) texts.insert(texts.end(), {level.name, level.sentence});
  FakeClock clock;
  FakeDevice device(clock);
  for (const play::NamedRulesRow& preset : play::RulesForm(device, {}).status().named)
    texts.insert(texts.end(), {preset.title, preset.line});
  for (int number = 0; number < solver::kTechniques; ++number) {
    const auto technique = static_cast<solver::Technique>(number);
    texts.insert(texts.end(), {play::technique_name(technique), play::technique_sentence(technique)});
  }
  for (const game::Option& option : game::options()) {
    texts.push_back(play::option_title(option));
    std::ranges::move(play::option_choices(option), std::back_inserter(texts));
    for (const int value : {option.lowest, option.highest}) {
      game::Rules rules;
      option.set(rules, value);
      texts.push_back(play::option_sentence(option, rules));
    }
  }
  Ids ids;
  for (const play::Text& text : texts) ids.insert(text.value);
  return ids;
}

}  // namespace

TEST(Catalogue, HasEveryMessageThatIsUsedAndNoOther) {
  Ids used = written_ids();
  used.merge(composed_ids());
  for (const auto& [id, message] : english()) EXPECT_EQ(used.erase(id), 1) << id << " is not used";
  EXPECT_EQ(used, Ids{}) << "are missing";
}

TEST(Catalogue, OfEachLanguageIsWholeAndOfEachVariantFitsIt) {
  const Messages source = english();
  const std::regex jargon(R"(\b(AI|IA)\b|\(s\))");
  for (const auto& file : std::filesystem::directory_iterator(source_file("translations"))) {
    if (file.path().extension() != ".json") continue;
    SCOPED_TRACE(file.path().filename());
    const Messages messages = messages_in(file.path());
    const bool variant = file.path().stem().string().find('-') != std::string::npos;
    for (const auto& [id, message] : source) EXPECT_TRUE(variant || messages.contains(id)) << id << " is missing";
    for (const auto& [id, message] : messages) {
      ASSERT_TRUE(source.contains(id)) << id << " is not used";
      EXPECT_EQ(arguments_of(message), arguments_of(source.at(id))) << id;
      EXPECT_FALSE(message.empty() || std::regex_search(message, jargon)) << id;
    }
  }
}

TEST(Catalogue, InSpanishAssumesNobodysGenderAndKeepsToItsRegionsWords) {
  const Messages shared = messages_in(source_file("translations/es.json"));
  Messages spain = messages_in(source_file("translations/es-ES.json"));
  spain.insert(shared.begin(), shared.end());
  const auto none_has = [](const Messages& messages, const char* words) {
    const std::regex pattern(std::string(R"(\b()") + words + R"()\b)", std::regex::icase);
    for (const auto& [id, message] : messages) EXPECT_FALSE(std::regex_search(message, pattern)) << id;
  };
  for (const Messages& messages : {shared, spain})
    none_has(messages,
             "anfitrión|(ex)?jugador(es)?|amigos|ganador|espectador(es)?|los demás jugadores|cada uno|bienvenido");
  none_has(shared, "ordenador|coger?|has ganado");
  none_has(spain, "computadora|ganaste");
}

}  // namespace rummi::test

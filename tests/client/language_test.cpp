#include <gmock/gmock.h>

#include <QJsonDocument>
#include <QJsonObject>

#include "play/words/language.hpp"
#include "screen/user.hpp"

namespace rummi::test {

using client::Catalogue;

TEST(Language, FollowsTheSystemUnlessOneIsChosen) {
  EXPECT_EQ(Catalogue("", {"ca-ES", "es-MX", "en-US"}).locale().name(), "es_MX");
  EXPECT_EQ(Catalogue("", {"ja-JP"}).locale().language(), QLocale::English);
  EXPECT_EQ(Catalogue("en", {"es-AR", "en-GB"}).locale().name(), "en_GB");
  EXPECT_EQ(Catalogue("es", {"en-GB"}).locale().language(), QLocale::Spanish);
}

TEST(Language, ThatIsChosenHoldsInEveryRegion) {
  const Catalogue english("en", {});
  for (const Catalogue::Language& language : english.languages())
    EXPECT_EQ(Catalogue(language.tag, {"pt-PT", "es-AR"}).tag(), language.tag);
}

TEST(Language, TakesItsRegionFromAnotherWhereItHasNone) {
  const std::vector<std::string> catalogues{"en", "es", "es-419", "es-ES"};
  EXPECT_EQ(play::language_for({"ca-ES", "ca", "es"}, catalogues), "es-ES");
  EXPECT_EQ(play::language_for({"ca-ES", "es-MX"}, catalogues), "es-419");
  EXPECT_EQ(play::language_for({"es", "en-US"}, catalogues), "es-419");
}

TEST(Language, OfARegionHasItsOwnWordsAndPlurals) {
  EXPECT_EQ(Catalogue("", {"es-AR"}).format("page.preview_title"), "Vení a jugar al Rummi");
  EXPECT_EQ(Catalogue("", {"es-AR"}).format("tile.count", {{"count", 1}}), "1 ficha");
  EXPECT_EQ(Catalogue("", {"fr-CA"}).format("tile.count", {{"count", 0}}), "0 tuile");
  EXPECT_EQ(Catalogue("", {"pt-PT"}).format("tile.count", {{"count", 0}}), "0 peças");
}

TEST(Language, IsOneFile) {
  const TemporaryFolder folder;
  std::filesystem::copy(source_file("translations"), folder.path());
  write_file(folder / "pl.json", R"({"tile.count": "{count, plural, one {# kość} few {# kości} other {# kostek}}"})");
  const Catalogue polish("pl", {}, QString::fromStdString(folder.path()));
  EXPECT_EQ(polish.format("tile.count", {{"count", 22}}), "22 kości");
  EXPECT_EQ(polish.format("turn.draw"), "Draw a tile");
}

TEST(Language, HasOnlyMessagesThatTheFormatterAccepts) {
  const Catalogue english("en", {});
  const QJsonObject messages = QJsonDocument::fromJson(read_file(source_file("translations/en.json")).c_str()).object();
  for (const Catalogue::Language& language : english.languages()) {
    const Catalogue catalogue(language.tag, {});
    for (const QString& id : messages.keys()) EXPECT_NE(catalogue.format(id, {{"count", 2}}), id) << id.toStdString();
  }
}

TEST(Language, ReachesQtsOwnFileDialog) {
  User ana;
  ana.app().settings()->setLanguage("fr");
  for (const char* button : {"history", "openRecord"}) ana.click(button);
  std::vector<std::string> labels;
  wait_for("the dialog", [&] {
    labels.clear();
    for (const QQuickItem* each : shown_items(ana.view().contentItem()))
      labels.push_back(each->property("text").toString().toStdString());
    return std::ranges::count(labels, "Ouvrir") > 0;
  });
  EXPECT_THAT(labels, testing::IsSupersetOf({"Annuler", "Filtre"}));
  EXPECT_THAT(labels, testing::Not(testing::Contains(testing::AnyOf("File name", "Filter", "Open", "Cancel"))));
}

TEST(Language, SwitchesAtOnceWithRefusalsPluralsAndDates) {
  User ana;
  ana.click("playComputer");
  ana.click("start");
  ana.wait_for_turn();
  ana.drag(ana.centre(ana.board().table().board().rack().pieces()[0].id), ana.free_felt());
  for (const char* button : {"menu", "settings"}) ana.click(button);
  ana.click("choice", 3);
  wait_for("a match with nobody else in it to pause",
           [&] { return ana.room().presence.pause == play::Pause::by_player; });
  ana.click("close");
  ana.wait_for_turn();
  EXPECT_EQ(ana.text("draw"), "Recoger y robar");
  EXPECT_EQ(ana.text("prompt"), "Cada combinación necesita al menos tres fichas.");
  EXPECT_EQ(ana.text("flaw"), "Faltan 2 fichas");
  EXPECT_EQ(ana.text("stake"), "Castigo: 1 ficha");
  EXPECT_THAT(ana.app().settings()->words(play::date(1'800'000'000)).toStdString(),
              testing::HasSubstr("de enero de 2027"));
}

}  // namespace rummi::test

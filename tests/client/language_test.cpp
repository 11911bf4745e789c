#include <gmock/gmock.h>

#include <QRegularExpression>
#include <QXmlStreamReader>

#include "screen/user.hpp"

namespace rummi::test {
namespace {

QStringList placeholders(const QString& text) {
  QStringList found;
  for (const QRegularExpressionMatch& match : QRegularExpression("%[0-9n]").globalMatch(text))
    found.append(match.captured());
  found.sort();
  return found;
}

}  // namespace

TEST(Translations, AreCompleteAndUpToDate) {
  const TemporaryFolder copies;
  std::filesystem::copy(source_file("client-qt/translations"), copies.path());
  qputenv("LUPDATE", RUMMI_LUPDATE);
  ASSERT_EQ(QProcess::execute(source_file("scripts/update-translations").c_str(), {copies.path().c_str()}), 0);
  int checked = 0;
  for (const char* file : {"rummi_es.ts", "rummi_en.ts"}) {
    QXmlStreamReader xml(QByteArray::fromStdString(read_file(copies / file)));
    QString source;
    bool plural = false;
    while (!xml.atEnd()) {
      if (xml.readNext() != QXmlStreamReader::StartElement) continue;
      if (xml.name() == u"message") plural = xml.attributes().hasAttribute("numerus");
      if (xml.name() == u"source") source = xml.readElementText();
      EXPECT_NE(xml.attributes().value("type"), u"unfinished") << file << " lacks: " << source.toStdString();
      if (xml.name() != (plural ? u"numerusform" : u"translation")) continue;
      const QString translation = xml.readElementText();
      EXPECT_FALSE(translation.isEmpty() || translation.contains("(s)")) << source.toStdString();
      EXPECT_EQ(placeholders(translation), placeholders(source)) << source.toStdString();
      EXPECT_FALSE((source + " " + translation).contains(QRegularExpression(R"(\b(AI|IA)\b)"))) << source.toStdString();
      ++checked;
    }
  }
  EXPECT_GT(checked, 300);
}

TEST(Language, FollowsTheSystemUnlessOneIsChosen) {
  EXPECT_EQ(client::localeFor("", {"ca-ES", "es-MX", "en-US"}).name(), "es_MX");
  EXPECT_EQ(client::localeFor("", {"de-DE"}).language(), QLocale::English);
  EXPECT_EQ(client::localeFor("en", {"es-AR", "en-GB"}).name(), "en_GB");
  EXPECT_EQ(client::localeFor("es", {"en-GB"}).language(), QLocale::Spanish);
}

TEST(Language, SwitchesAtOnceWithRefusalsPluralsAndDates) {
  User ana;
  ana.click("playComputer");
  ana.click("start");
  ana.wait_for_turn();
  ana.drag(ana.centre(ana.board().board().rack().pieces()[0].id), ana.free_felt());
  for (const char* button : {"menu", "settings"}) ana.click(button);
  ana.click("choice", 2);
  wait_for("a match with nobody else in it to pause",
           [&] { return ana.room().presence.pause == play::Pause::by_player; });
  ana.click("close");
  ana.wait_for_turn();
  EXPECT_EQ(ana.text("draw"), "Recoger y robar");
  EXPECT_EQ(ana.text("prompt"), "Cada combinación necesita al menos tres fichas.");
  EXPECT_EQ(ana.text("flaw"), "Faltan 2");
  EXPECT_EQ(ana.text("stake"), "Castigo: 1 ficha");
  EXPECT_THAT(client::Wording::date(1'800'000'000).toStdString(), testing::HasSubstr("de enero de 2027"));
}

TEST(Wording, HasASentenceForEveryRefusalThatAPlayerCanMeet) {
  for (int code = v1::ERROR_TILE_TAKEN; code <= v1::ErrorCode_MAX; ++code) {
    // These two are only for a client that is broken.
    if (!v1::ErrorCode_IsValid(code) || code == v1::ERROR_MALFORMED || code == v1::ERROR_HELLO_FIRST) continue;
    EXPECT_FALSE(client::Wording::error(protocol::error(static_cast<v1::ErrorCode>(code))).contains("(code")) << code;
  }
}

}  // namespace rummi::test

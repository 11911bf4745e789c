#include <gtest/gtest.h>

#include "crypto/digest.hpp"
#include "play/links/address.hpp"
#include "play/links/invite.hpp"
#include "play/links/pasted.hpp"
#include "play/links/room_code.hpp"
#include "unicode/user_text.hpp"
#include "url/url.hpp"

namespace rummi::test {

TEST(Name, IsNormalised) {
  EXPECT_EQ(unicode::clean_text("  Jose\u0301 \t\n Mari\u0301a ", 24), "José María");
  EXPECT_EQ(unicode::clean_text("A\u202En\u200Ba\x07\u202C", 24), "Ana");
  EXPECT_EQ(unicode::clean_text("<b>Ana</b>", 24), "<b>Ana</b>");
}

TEST(Name, IsMeasuredInCharacters) {
  EXPECT_EQ(unicode::clean_text("ñññ", 3), "ñññ");
  EXPECT_EQ(unicode::clean_text("ññññ", 3), std::nullopt);
  EXPECT_EQ(unicode::shortened("ñandú", 2), "ña");
}

TEST(Name, MustShowSomething) {
  for (const char* name : {"", "  ", "\u200B", "\u3164", "\xC3"})
    EXPECT_EQ(unicode::clean_text(name, 24), std::nullopt);
}

TEST(Name, IsLikeThoseThatAReaderCouldTakeItFor) {
  for (const char* name : {"ANA", "A n a", "Aná", "\u0410n\u0430"})
    EXPECT_TRUE(unicode::look_alike(name, "Ana")) << name;
  for (const char* name : {"ALICIA", "AIicia", "A1icia", "Alícia"})
    EXPECT_TRUE(unicode::look_alike(name, "Alicia")) << name;
}

TEST(Name, IsNotLikeADifferentOne) {
  const std::vector<std::pair<const char*, const char*>> pairs{{"Ava", "Ana"},      {"Lia", "Ila"}, {"Ali", "All"},
                                                               {"राम", "रमा"},      {"ดี", "ดู"},     {"かな", "がな"},
                                                               {"Андрей", "Андреи"}};
  for (const auto& [one, other] : pairs) EXPECT_FALSE(unicode::look_alike(one, other)) << one;
}

TEST(RoomCode, IsReadAsPeopleTypeIt) {
  for (const char* typed : {"ACD347", " acd-347\n", "a c d 3 4 7", "ACD\u2013347"})
    EXPECT_EQ(play::read_room_code(typed), "ACD347") << typed;
  for (const char* typed : {"", "ACD34", "ACD3477", "ACD340"}) EXPECT_EQ(play::read_room_code(typed), std::nullopt);
}

TEST(RoomCode, HasNoLookAlikeCharacters) {
  EXPECT_EQ(play::kCodeLetters.find_first_of("0OQ1IL2Z5S6G8BUV"), std::string_view::npos);
}

TEST(Address, IsReadAsPeopleTypeIt) {
  EXPECT_EQ(play::read_address(" Example.org "), (play::Address{"example.org", 7866}));
  EXPECT_EQ(play::read_address("ws://10.0.0.2:80/ws"), (play::Address{"10.0.0.2", 80, true}));
  EXPECT_EQ(play::read_address("wss://example.org/"), (play::Address{"example.org", 443}));
  EXPECT_EQ(play::read_address("[::1]:9"), (play::Address{"::1", 9}));
  for (const char* typed : {"", "host:0", "host:70000", "two words", "ftp://host"})
    EXPECT_EQ(play::read_address(typed), std::nullopt) << typed;
}

TEST(Invite, IsFoundInAWholeChatMessage) {
  const play::Invite invite{{"casa.example", 7866}, "ACD347"};
  EXPECT_EQ(invite.link(), "rummi://casa.example:7866/ACD347");
  for (const char* text :
       {"rummi://casa.example:7866/ACD347", "¡Ven! (Rummi://Casa.example/acd347).", "[rummi://casa.example/ACD347]",
        "rummi:// no, rummi://casa.example/ACD-347/?later=1\r\nBesos", "«rummi://casa.example/ACD347»"}) {
    EXPECT_EQ(play::find_invite(text), invite) << text;
  }
  EXPECT_EQ(play::find_invite("at rummi://[::1]:9."), (play::Invite{{"::1", 9}, ""}));
  EXPECT_EQ(play::find_invite("rummi://casa.example/ACD3"), std::nullopt);
}

TEST(Invite, CarriesAKeyAndAnyPasswordThroughASentence) {
  const play::Invite invite{
      {"10.0.0.2", 9}, "", crypto::fingerprint("12345678901234567890 and no more"), "Año & 100%."};
  EXPECT_EQ(invite.key, "g4vnepjl5az7wzy2se4y4wze5uyfqrv2");
  EXPECT_EQ(play::find_invite("Use " + invite.link() + "."), invite);
  EXPECT_EQ(play::find_invite("rummi://10.0.0.2/ACD347?key=gezdgnbv"), std::nullopt) << "a key that is cut short";
}

TEST(Name, KeepsAJoinerOnlyWhereSpellingNeedsIt) {
  EXPECT_EQ(unicode::clean_text("علی\u200Cرضا", 24), "علی\u200Cرضا");
  EXPECT_EQ(unicode::clean_text("ශ්\u200Dරී", 24), "ශ්\u200Dරී");
  EXPECT_EQ(unicode::clean_text("\u200Cعلی\u200C\u200Cرضا\u200C", 24), "علی\u200Cرضا");
  EXPECT_EQ(unicode::clean_text("A\u200Cna", 24), "Ana");
  EXPECT_TRUE(unicode::look_alike("علی\u200Cرضا", "علیرضا"));
}

TEST(Url, HasNoParameterInAnEmptyQuery) {
  for (const char* text : {"rummi://host/?", "rummi://host/?#", "https://host?#key=value"})
    EXPECT_TRUE(url::parse(text).value().query.empty()) << text;
}

TEST(Address, IsNotAPortAlone) { EXPECT_EQ(play::read_address("9866"), std::nullopt); }

class PassedOn : public testing::Test {
 protected:
  play::Invite invite_{{"casa.example", 7866}, "ACD347", crypto::fingerprint("a key"), "ACDEFHJKMNPRTWXY"};
  std::string link_ = invite_.link();
};

TEST_F(PassedOn, ALinkSurvivesItalicsAndHtml) {
  EXPECT_EQ(play::find_invite("_" + link_ + "_"), invite_);
  EXPECT_EQ(play::find_invite("__Ven: " + link_ + "__"), invite_);
  EXPECT_EQ(play::find_invite(link_.insert(link_.find('&') + 1, "amp;")), invite_);
}

TEST_F(PassedOn, ALinkSurvivesALineBreakOrAnInvisibleCharacterAnywhere) {
  for (const char* intruder : {"\n", "\r\n> ", " ", "\u200B", "\u00AD", "\u2060", "\uFE0F"}) {
    for (std::size_t at = 1; at < link_.size(); ++at) {
      const std::string text = "Ven " + std::string(link_).insert(at, intruder) + "\nBesos";
      ASSERT_EQ(play::find_invite(text), invite_) << text;
    }
  }
}

TEST_F(PassedOn, ALinkInCapitalsWorksUnlessItsPasswordMayHaveHadSmallLetters) {
  const auto in_capitals = [](std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
    return text;
  };
  EXPECT_EQ(play::find_invite(in_capitals(link_)), invite_);
  invite_.password = "secreta";
  EXPECT_EQ(play::find_invite(in_capitals(invite_.link())), std::nullopt);
  EXPECT_TRUE(play::mentions_invite(in_capitals(invite_.link())));
}

TEST_F(PassedOn, ALinkThatIsCutInTheNameOfItsKeyIsDamaged) {
  EXPECT_EQ(play::find_invite(link_.substr(0, link_.find('?') + 3)), std::nullopt);
}

TEST(PageLink, IsFoundInAMessageAndNeverBringsAKey) {
  using play::find_invite;
  using play::Invite;
  const play::Address site{"casa.example", 443};
  EXPECT_EQ(find_invite("Mira https://news.example/r y ven: HTTPS://Casa.example/r/acdefh?fbclid=1."),
            (Invite{site, "ACDEFH"}));
  EXPECT_EQ(find_invite("(http://192.168.1.5:7866/r/ACDEFH)"), (Invite{{"192.168.1.5", 7866, true}, "ACDEFH"}));
  const Invite host{site, "", "", "a b&c"};
  EXPECT_EQ(find_invite(host.page_link(site.origin()) + "&key=" + std::string(32, 'a')), host);
  const Invite transfer{.server = site, .transfer = "ACDEFHJKMNPR"};
  for (const std::string& link : {transfer.link(), transfer.page_link("https://casa.example")})
    EXPECT_EQ(find_invite(link), transfer);
  EXPECT_EQ(find_invite("http://casa.example/r/ACDEFH\nrummi://casa.example:443/ACDEFH"), (Invite{site, "ACDEFH"}));

  EXPECT_FALSE(find_invite("https://casa.example/r/ACD"));
  EXPECT_TRUE(play::mentions_invite("https://casa.example/r/ACD"));
  for (const char* text : {"https://casa.example/", "http://", "https:// r/"})
    EXPECT_FALSE(play::mentions_invite(text));
}

static_assert(play::kKeyLength == crypto::kFingerprintLength && play::kKeyLetters == crypto::kFingerprintLetters);

TEST(Pasted, HasOnePurposeOrSaysWhyItHasNone) {
  using play::Purpose;
  const auto read = [](const std::string& text) {
    const play::Pasted pasted = play::read_pasted(text);
    return std::pair(pasted.purpose, pasted.value + pasted.trouble.value);
  };
  const std::string token(play::kClubTokenLength, 'A');
  EXPECT_EQ(read(" acd-347"), std::pair(Purpose::room, std::string("ACD347")));
  EXPECT_EQ(read("https://casa.example/c?fbclid=a-b.c#" + token + "."), std::pair(Purpose::club, token));
  EXPECT_EQ(read("https://casa.example/#password=abc?fbclid=1"), std::pair(Purpose::hosting, std::string("abc")));
  EXPECT_EQ(read("rummi://casa.example/?password=abc?utm=1"), std::pair(Purpose::hosting, std::string("abc")));
  EXPECT_EQ(read("https://casa.example/#password=a%20b"), std::pair(Purpose::hosting, std::string("a b")));
  EXPECT_EQ(read("https://casa.example#transfer=ACDEFHJKMNPR"),
            std::pair(Purpose::transfer, std::string("ACDEFHJKMNPR")));
  EXPECT_EQ(read("https://casa.example/r/ACD"), std::pair(Purpose::none, std::string("notice.damaged_link")));
  for (const char* other : {"reddit.com/r/rummikub", "https://reddit.com/r/rummikub"})
    EXPECT_EQ(read(other), std::pair(Purpose::none, std::string("notice.not_a_code")));
}

TEST(Pasted, IsElsewhereUnlessItNamesThisServerInAnyOfItsWays) {
  const play::Welcome welcome{.key = crypto::fingerprint("a key"), .lan_url = "http://192.168.1.5:7866"};
  const auto link = [&](const std::string& text) {
    return play::elsewhere_than("https://casa.example", welcome, text).value_or(play::Elsewhere{}).link;
  };
  for (const std::string& own :
       std::vector<std::string>{"ACD347", "https://casa.example/r/ACD347", "rummi://192.168.1.5/ACD347",
                                "rummi://203.0.113.7/ACD347?key=" + welcome.key})
    EXPECT_EQ(link(own), "") << own;
  EXPECT_EQ(link("Ven: http://otra.example:9/r/acd347\nrummi://otra.example:9/ACD347"),
            "http://otra.example:9/r/ACD347");
  EXPECT_EQ(link("rummi://otra.example/ACD347"), "rummi://otra.example:7866/ACD347");
}

}  // namespace rummi::test

// Where the server would post is tried on the functions that decide it. Nothing here opens a connection.
#include "notices/endpoint.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "kit/files.hpp"
#include "net/peers.hpp"
#include "net/push_sender.hpp"
#include "notices/payload.hpp"

namespace rummi::test {
namespace {

using notices::Service;

Service service_of(const std::string& address, const std::string& own_origin = "") {
  return notices::read_endpoint(address, play::read_address(own_origin)).value_or(notices::Endpoint{}).service;
}

TEST(Endpoint, MayBeAtEachKnownService) {
  EXPECT_EQ(service_of("https://fcm.googleapis.com/fcm/send/a:b"), Service::google);
  EXPECT_EQ(service_of("https://updates.push.services.mozilla.com:443/wpush/v2/a"), Service::mozilla);
  EXPECT_EQ(service_of("https://WEB.push.apple.com/a"), Service::apple);
  EXPECT_EQ(notices::read_endpoint("https://wns2-db5p.notify.windows.com/w/?token=a%2Bb", {}).value().path,
            "/w/?token=a%2Bb");
}

TEST(Endpoint, MayNotOnlyLookLikeOne) {
  for (const char* address : {"http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a",
                              "https://fcm.googleapis.com:65979/a", "https://fcm.googleapis.com.example.org/a",
                              "https://fcm.googleapis.com@example.org/a", "https://a@fcm.googleapis.com/a",
                              "https://example.org/.push.apple.com", "https://example.org#.push.apple.com/a",
                              "https://notpush.apple.com/a", "https://example.org%00.push.apple.com/a",
                              "https://example.org\\.push.apple.com/a", "https://fcm.googleapis.com/a\r\nHost: b",
                              "wss://fcm.googleapis.com/a", "fcm.googleapis.com/a", "https://127.0.0.1/a", ""})
    EXPECT_EQ(service_of(address), Service::none) << address;
  EXPECT_EQ(service_of("https://fcm.googleapis.com/" + std::string(3000, 'a')), Service::none);
}

TEST(Endpoint, MayBeAtTheOperatorsOwnOriginAndAtNoNeighbourOfIt) {
  EXPECT_EQ(service_of("http://127.0.0.1:8000/a", "http://127.0.0.1:8000"), Service::own);
  EXPECT_EQ(service_of("https://[fd00::1]/a", "https://[fd00::1]"), Service::own);
  EXPECT_EQ(service_of("http://127.0.0.1:8001/a", "http://127.0.0.1:8000"), Service::none);
  EXPECT_EQ(service_of("http://push.example:443/a", "https://push.example"), Service::none);
}

TEST(Endpoint, IsRefusedWhereAnyAddressOfItsNameIsNotPublic) {
  EXPECT_TRUE(net::are_all_public(std::vector<std::string>{"203.0.113.7", "2001:db8::7"}));
  for (const char* address :
       {"0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "169.254.0.1", "172.31.0.1", "192.168.1.1", "224.0.0.1",
        "255.255.255.255", "::", "::1", "::ffff:10.0.0.1", "::10.0.0.1", "fd00::1", "fe80::1", "fe80::1%lo", "ff02::1"})
    EXPECT_FALSE(net::are_all_public(std::vector<std::string>{"203.0.113.7", address})) << address;
}

TEST(PushAnswer, IsTriedAgainOnlyWhereThatMayHelp) {
  const auto kind_of = [](unsigned status) { return net::delivery_of(net::Fetched{status}).kind; };
  EXPECT_EQ(kind_of(201), notices::Delivery::Kind::accepted);
  for (const unsigned status : {404U, 410U}) EXPECT_EQ(kind_of(status), notices::Delivery::Kind::subscription_ended);
  for (const unsigned status : {429U, 500U, 503U}) EXPECT_EQ(kind_of(status), notices::Delivery::Kind::try_again);
  for (const unsigned status : {301U, 307U, 400U, 403U}) EXPECT_EQ(kind_of(status), notices::Delivery::Kind::refused);
  EXPECT_EQ(net::delivery_of(net::FetchFailure{net::FetchFailure::Kind::not_public}).kind,
            notices::Delivery::Kind::refused);
}

TEST(Payload, HasWordsForEveryKindInEveryLanguageAndFitsOneMessage) {
  std::string name;
  for (int letter = 0; letter < 40; ++letter) name += "𐐷";
  for (const auto& file : std::filesystem::directory_iterator(source_file("translations"))) {
    v1::Subscribe subscription;
    subscription.set_language(file.path().stem());
    for (int kind = 1; kind <= v1::NoticeKind_MAX; ++kind) {
      const play::Notice notice{
          static_cast<play::NoticeKind>(kind), "ACD347", 1, 0, name, name, {5, name}, 45 * kind, true};
      const std::string payload = notices::payload_of(notice, subscription, 0);
      const std::string title = nlohmann::json::parse(payload).at("title");
      EXPECT_TRUE(!title.empty() && title.find('{') == std::string::npos) << payload;
      EXPECT_LT(payload.size(), 3900);
    }
  }
}

}  // namespace
}  // namespace rummi::test

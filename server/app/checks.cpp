#include "app/checks.hpp"

#include <fmt/chrono.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "net/fetch.hpp"
#include "net/peers.hpp"
#include "unicode/user_text.hpp"

namespace rummi::app {
namespace {

using FailureKind = net::FetchFailure::Kind;

struct Fault {
  std::string cause;
  std::string next_step;
  /// Where no page came at all.
  std::optional<FailureKind> failure;
};

bool is_refusal_of_plain(const net::Fetched& answer) {
  return answer.status == 403 && answer.body.starts_with("This Rummi server");
}

/// A name that is looked up before it exists is remembered as missing for 30 minutes, by the whole Wi-Fi's resolver.
constexpr std::int64_t kSecondsToReachDns = 45;

/// For a tunnel that is connected, nothing here can be at fault.
std::optional<std::string> advice_on_tunnel(Front front) {
  if (front == Front::funnel)
    return "A new Funnel can take ten minutes. After that, `docker compose logs tailscale` says why.";
  if (front == Front::quick_tunnel)
    return "Try it on a phone with Wi-Fi off, or get a new name with `docker compose restart cloudflared`.";
  return std::nullopt;
}

v1::Reach reach_of(const Fault& fault) {
  if (fault.failure == FailureKind::untrusted) return v1::REACH_UNTRUSTED;
  return fault.failure && fault.failure != FailureKind::not_a_site ? v1::REACH_NO_ANSWER : v1::REACH_MISDIRECTED;
}

Fault fault_of(const net::FetchFailure& failure, const play::Address& site) {
  switch (failure.kind) {
    case FailureKind::unknown_name:
      return {fmt::format("There is no answer: the name {} leads nowhere ({}).", site.host, failure.cause),
              "Check its spelling, and that its DNS record points here. A new name can take some minutes."};
    case FailureKind::no_answer:
      return {fmt::format("There is no answer at {} ({}).", site.text(), failure.cause),
              fmt::format(
                  "Check that the proxy or tunnel is running, and that the firewall and the router let TCP port {} in.",
                  site.port)};
    case FailureKind::untrusted:
      return {fmt::format("A browser would not trust its certificate ({}).", failure.cause),
              "Caddy needs ports 80 and 443 to get one, which can take a minute; its log says why it has none. If this "
              "address is a router's, forward those ports to this machine: to RUMMI_HTTP_PORT and RUMMI_HTTPS_PORT, if "
              "you have set them."};
    case FailureKind::not_public:
    case FailureKind::not_a_site: break;
  }
  return {fmt::format("Another server answers at {}, and not with a web page ({}).", site.text(), failure.cause),
          "Check the address and its port."};
}

std::optional<Fault> fault_in_page(const net::Fetched& answer, const Expected& expected) {
  const char* const trust_it = "Have it send X-Forwarded-For, and name its address in trusted_proxy.";
  if (is_refusal_of_plain(answer)) {
    if (answer.fingerprint.empty())
      return Fault{"The server refuses plain HTTP from this address.", "Use an address of the private network."};
    return Fault{"The proxy hides players' addresses: the server does not trust it, and so refuses it.", trust_it};
  }
  if (answer.status >= 500) {
    return Fault{fmt::format("A proxy answers, but gets no answer from the server (HTTP {}).", answer.status),
                 "Check the address and the port to which the proxy passes requests."};
  }
  if (answer.body != check_answer(expected.mark, true) && answer.body != check_answer(expected.mark, false)) {
    return Fault{fmt::format("Another server answers at that address (HTTP {}).", answer.status),
                 "Point the name, the router or the proxy at this one, or correct public_url."};
  }
  const bool through_proxy = !answer.fingerprint.empty() && answer.fingerprint != expected.fingerprint;
  if (through_proxy && answer.body != check_answer(expected.mark, true))
    return Fault{"The proxy hides players' addresses, so they would all share one address's limits.", trust_it};
  return std::nullopt;
}

std::optional<Fault> find_fault(const Expected& expected, const std::optional<play::Address>& via) {
  const play::Address site = play::read_address(expected.url).value_or(play::Address{});
  const auto page = net::fetch({site, "/check", {{"Sec-Fetch-Site", "none"}}, via});
  if (!page) {
    Fault fault = fault_of(page.error(), site);
    fault.failure = page.error().kind;
    fault.next_step = advice_on_tunnel(expected.front).value_or(fault.next_step);
    return fault;
  }
  if (auto fault = fault_in_page(*page, expected)) return fault;

  const auto socket = net::fetch({site,
                                  "/ws",
                                  {{"Origin", expected.url},
                                   {"Connection", "Upgrade"},
                                   {"Upgrade", "websocket"},
                                   {"Sec-WebSocket-Version", "13"},
                                   {"Sec-WebSocket-Key", "cnVtbWktc2VydmVyIGNoaw=="}},
                                  via});
  if (socket && socket->status == 101) return std::nullopt;
  return Fault{fmt::format("The page loads, but its WebSocket is not passed on ({}).",
                           socket ? fmt::format("HTTP {}", socket->status) : socket.error().cause),
               "Have the proxy pass /ws on over HTTP/1.1, with its Upgrade and Connection headers."};
}

/// What stands in the way before anything need be tried.
std::optional<admin::Verdict> obstacle(const Expected& expected, const play::Address& site) {
  if (!expected.tunnel_trouble.empty()) return admin::Verdict{v1::REACH_TUNNEL_DOWN, expected.tunnel_trouble + "\n"};
  if (expected.url.empty())
    return admin::Verdict{v1::REACH_NO_ADDRESS,
                          fmt::format("The server has no public URL, so browsers cannot open it.\n{}\n",
                                      expected.front == Front::caddy
                                          ? "Set RUMMI_DOMAIN or RUMMI_IP in .env."
                                          : "Set public_url, or with Docker choose a way of hosting in .env.")};
  if (expected.front == Front::caddy && net::is_on_lan(site.host))
    return admin::Verdict{
        v1::REACH_NO_ADDRESS,
        fmt::format("The internet cannot reach {}.\nGive the public address, or choose a tunnel or one Wi-Fi.\n",
                    site.host)};
  if (expected.front == Front::quick_tunnel && expected.name_seconds < kSecondsToReachDns &&
      !net::is_loopback_name(site.host))
    return admin::Verdict{v1::REACH_NAME_IS_NEW,
                          "The tunnel's name is too new to try.\nWait a minute: to open it early would spoil it on "
                          "that Wi-Fi for half an hour.\n"};
  return std::nullopt;
}

}  // namespace

int check_health(const play::Address& listening) {
  std::string trouble;
  for (const std::string& host : {std::string("127.0.0.1"), std::string("::1"), listening.host}) {
    if (host.empty() || !trouble.empty()) continue;
    const auto answer = net::fetch({{"localhost", listening.port, true},
                                    "/healthz",
                                    {},
                                    play::Address{host, listening.port},
                                    std::chrono::seconds(3)});
    // On any but a loopback address we are not local, and a server that is ready refuses us for not encrypting.
    if (answer && (answer->status == 200 || is_refusal_of_plain(*answer))) {
      std::cout << "A server is ready on port " << listening.port << ".\n";
      return 0;
    }
    if (answer && answer->status == 503)
      trouble = " " + unicode::printable(answer->body.substr(0, answer->body.find('\n')));
  }
  std::cerr << "No server is ready on port " << listening.port << "." << trouble << '\n';
  return 1;
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Expected, url, mark, fingerprint, via, front, tunnel_trouble, name_seconds)

std::string Expected::line() const { return nlohmann::json(*this).dump(); }

Expected Expected::from_line(const std::string& line) {
  if (!nlohmann::json::accept(line)) throw std::runtime_error("The running server is too old for that: restart it.");
  return nlohmann::json::parse(line).get<Expected>();
}

std::string check_answer(const std::string& mark, bool forwarded) {
  return mark + (forwarded ? " forwarded\n" : " direct\n");
}

std::string backup_report(std::optional<std::time_t> last_made, const std::string& trouble) {
  const std::string last =
      last_made ? fmt::format("The last daily backup was made on {:%F at %R} UTC.\n", fmt::gmtime(*last_made))
                : "There is no daily backup yet.\n";
  return trouble.empty() ? last : last + "Today's has failed, and will be tried again: " + trouble + "\n";
}

admin::Verdict check_site(const Expected& expected) {
  const play::Address site = play::read_address(expected.url).value_or(play::Address{});
  if (auto verdict = obstacle(expected, site)) return *std::move(verdict);
  std::optional<Fault> fault = find_fault(expected, std::nullopt);
  // A router that cannot loop back is silent, or shows a page of its own.
  if (fault && !advice_on_tunnel(expected.front) &&
      (fault->failure == FailureKind::no_answer || fault->failure == FailureKind::untrusted)) {
    const std::optional<Fault> inside =
        find_fault(expected, play::read_address(expected.via.empty() ? "127.0.0.1" : expected.via, site.port));
    if (!inside)
      return {v1::REACH_WORKS_INSIDE,
              expected.url +
                  (site.plain ? " works from inside, but did not answer at that address.\nOpen it on a phone on the "
                                "same Wi-Fi. If that fails too, check the address and this machine's firewall.\n"
                              : " works from inside, but did not answer at its public address.\nMany routers cannot "
                                "loop back, so that may be no fault: open it on a phone, with Wi-Fi off. If that fails "
                                "too, let its port through the firewall and the router.\n")};
    if (!inside->failure || inside->failure == FailureKind::untrusted) fault = inside;
  }
  if (!fault) return {v1::REACH_WORKS, expected.url + " works.\n"};
  return {reach_of(*fault), fmt::format("{} does not work.\n{}\n{}\n", expected.url, fault->cause, fault->next_step)};
}

}  // namespace rummi::app

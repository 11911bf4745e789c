#include "app/checks.hpp"

#include <fmt/chrono.h>

#include <iostream>
#include <sstream>

#include "net/fetch.hpp"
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
              "address is a router's, forward those ports to this machine."};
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

std::optional<Fault> find_fault(const Expected& expected, const std::string& via) {
  const play::Address site = play::read_address(expected.url).value_or(play::Address{});
  const auto page = net::fetch({site, "/check", {{"Sec-Fetch-Site", "none"}}, via});
  if (!page) {
    Fault fault = fault_of(page.error(), site);
    fault.failure = page.error().kind;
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

}  // namespace

int check_health(const play::Address& listening) {
  std::string trouble;
  for (const std::string& host : {std::string("127.0.0.1"), std::string("::1"), listening.host}) {
    if (host.empty() || !trouble.empty()) continue;
    const auto answer =
        net::fetch({{"localhost", listening.port, true}, "/healthz", {}, host, std::chrono::seconds(3)});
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

Expected Expected::from_line(const std::string& line) {
  Expected expected;
  std::istringstream(line) >> expected.mark >> expected.fingerprint >> expected.url;
  return expected;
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

int check_site(const Expected& expected, const std::string& via, std::ostream& output) {
  if (expected.url.empty()) {
    output << "The server has no public URL, so browsers cannot open it.\nSet public_url, or run docker/host. A quick "
              "tunnel needs some seconds to get its name.\n";
    return 1;
  }
  std::optional<Fault> fault = find_fault(expected, "");
  // A router that cannot loop back is silent, or shows a page of its own.
  if (fault && (fault->failure == FailureKind::no_answer || fault->failure == FailureKind::untrusted)) {
    const std::optional<Fault> inside = find_fault(expected, via);
    if (!inside && expected.url.starts_with("http:")) {
      output << expected.url
             << " works from inside, but did not answer at that address.\nOpen it on a phone on the same "
             << "Wi-Fi. If that fails too, check the address and this machine's firewall.\n";
      return 0;
    }
    if (!inside) {
      output
          << expected.url << " works from inside, but did not answer at its public address.\nMany routers cannot "
          << "loop back, so that may be no fault: open it on a phone, with Wi-Fi off. If that fails too, let its port "
             "through the firewall and the router.\n";
      return 0;
    }
    if (!inside->failure || inside->failure == FailureKind::untrusted) fault = inside;
  }
  output << expected.url << (fault ? " does not work.\n" + fault->cause + "\n" + fault->next_step : " works.") << '\n';
  return fault ? 1 : 0;
}

}  // namespace rummi::app

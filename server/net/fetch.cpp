#include "net/fetch.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/local/stream_protocol.hpp>

#include "crypto/digest.hpp"
#include "net/beast.hpp"
#include "net/peers.hpp"

namespace rummi::net {
namespace {

using FailureKind = FetchFailure::Kind;

/// Reading the machine's certificates takes far longer than a request.
asio::ssl::context& trusting_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    made.set_default_verify_paths();
    return made;
  }();
  return context;
}

/// Runs one asynchronous step at a time, each within the time limit.
struct Steps {
  ErrorCode run(const auto& begin) {
    ErrorCode outcome;
    begin([&](ErrorCode error, const auto&... /*more*/) { outcome = error; });
    context.restart();
    const auto deadline = std::chrono::steady_clock::now() + wish.time_limit;
    while (!context.stopped() && std::chrono::steady_clock::now() < deadline &&
           (wish.cancelled == nullptr || !*wish.cancelled))
      context.run_for(std::chrono::milliseconds(100));
    if (context.stopped()) return outcome;
    beast::close_socket(stream.next_layer());
    beast::close_socket(local);
    context.run();
    return asio::error::timed_out;
  }

  const Fetch& wish;
  asio::io_context context;
  TlsStream stream{context.get_executor(), trusting_context()};
  asio::local::stream_protocol::socket local{context};
};

Result<Fetched, FetchFailure> exchange(Steps& steps, auto& stream, const Fetch& wish) {
  const std::string origin = wish.site.origin();
  http::request<http::string_body> request(wish.body.empty() ? http::verb::get : http::verb::post, wish.path, 11,
                                           wish.body);
  request.prepare_payload();
  request.set(http::field::host, origin.substr(origin.find("//") + 2));
  for (const auto& [name, value] : wish.headers) request.set(name, value);
  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  ErrorCode error;
  // It is far smaller than a socket's buffer, so this cannot wait.
  http::write(stream, request, error);
  if (!error)
    error = steps.run([&](auto done) {
      wish.body.empty() ? http::async_read(stream, buffer, parser, done)
                        : http::async_read_header(stream, buffer, parser, done);
    });
  if (error) return FetchFailure{FailureKind::not_a_site, error.message()};
  const auto& response = parser.get();
  return Fetched{response.result_int(), response.body(), "", std::string(response[http::field::retry_after])};
}

std::optional<FetchFailure> shake_hands(Steps& steps, std::string host) {
  SSL* session = steps.stream.native_handle();
  steps.stream.set_verify_mode(asio::ssl::verify_peer);
  // A browser sends no name for an IP address.
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 0) {
    SSL_set1_host(session, host.c_str());
    SSL_ctrl(session, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());
  }
  const ErrorCode error =
      steps.run([&](auto done) { steps.stream.async_handshake(asio::ssl::stream_base::client, done); });
  if (!error) return std::nullopt;
  const long verdict = SSL_get_verify_result(session);
  return FetchFailure{error == asio::error::timed_out ? FailureKind::no_answer : FailureKind::untrusted,
                      verdict == X509_V_OK ? error.message() : X509_verify_cert_error_string(verdict)};
}

}  // namespace

Result<Fetched, FetchFailure> fetch(const Fetch& request) {
  Steps steps{request};
  const play::Address& site = request.site;
  ErrorCode error;
  if (!request.socket.empty()) {
    error = steps.run([&](auto done) { steps.local.async_connect({request.socket}, done); });
    if (error) return FetchFailure{FailureKind::no_answer, error.message()};
    return exchange(steps, steps.local, request);
  }
  const play::Address place = request.via.value_or(site);
  const auto found = Tcp::resolver(steps.context).resolve(place.host, std::to_string(place.port), error);
  if (error) return FetchFailure{FailureKind::unknown_name, error.message()};
  std::vector<std::string> addresses;
  for (const auto& entry : found) addresses.push_back(entry.endpoint().address().to_string());
  if (request.public_only && !are_all_public(addresses))
    return FetchFailure{FailureKind::not_public, "its name leads to an address that is not public"};
  error = steps.run([&](auto done) { asio::async_connect(steps.stream.next_layer(), found, done); });
  if (error) return FetchFailure{FailureKind::no_answer, error.message()};
  if (site.plain) return exchange(steps, steps.stream.next_layer(), request);

  if (auto failure = shake_hands(steps, site.host)) return *std::move(failure);
  auto answer = exchange(steps, steps.stream, request);
  if (answer) answer->fingerprint = crypto::fingerprint(*SSL_get0_peer_certificate(steps.stream.native_handle()));
  return answer;
}

}  // namespace rummi::net

#include "app/serve.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>

#include "app/on_demand.hpp"
#include "app/system_random.hpp"
#include "store/sqlite_store.hpp"

namespace rummi::app {
namespace {

/// For clients to hear why the server is closing.
constexpr std::chrono::seconds kTimeForGoodbyes{2};

void prepare_process() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  // A file that may not grow, or a log that nobody reads, is an error to handle and no reason to die.
  for (const int ignored : {SIGXFSZ, SIGPIPE}) static_cast<void>(std::signal(ignored, SIG_IGN));
}

class Server {
 public:
  explicit Server(const Settings& settings)
      : store_(settings.data_dir, [this](std::function<void()> work) { loop_.post(std::move(work)); }),
        hub_({loop_, store_, switchboard_, loop_, random_, {}, rooms::Duration(settings.computer_pace_ms)}),
        site_{hub_, switchboard_, [this](const net::HttpRequest& request) { return route(request); }},
        deadline_(loop_, [this] { loop_.stop(); }) {
    const std::uint16_t port =
        listener_.emplace(loop_, site_, wire::Address{settings.listen, settings.port}).address().port;
    if (settings.on_demand) {
      on_demand_.emplace(loop_, site_, settings.data_dir, port, random_, [this] { loop_.post([this] { stop(); }); });
    }
    loop_.on_stop_signal([this] { stop(); });
  }

  void run() { loop_.run(); }

 private:
  net::HttpAnswer route(const net::HttpRequest& request) {
    if (request.path == "/healthz") return {200, "ok\n"};
    if (auto answer = on_demand_ ? on_demand_->route(request) : std::nullopt) return std::move(*answer);
    return {404, "This is a Rummi server. Open it with the Rummi app.\n"};
  }

  void stop() {
    if (deadline_.running()) return;
    spdlog::info("stopping");
    listener_.reset();
    on_demand_.reset();
    hub_.shut_down();
    deadline_.start(kTimeForGoodbyes);
    switchboard_.when_empty([this] { loop_.stop(); });
  }

  net::EventLoop loop_;
  SystemRandom random_;
  store::SqliteStore store_;
  net::Switchboard switchboard_;
  rooms::Hub hub_;
  net::Site site_;
  rooms::Timer deadline_;
  std::optional<net::Listener> listener_;
  std::optional<OnDemand> on_demand_;
};

}  // namespace

int serve(const Settings& settings) {
  prepare_process();
  Server(settings).run();
  return 0;
}

}  // namespace rummi::app

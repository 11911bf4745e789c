#include "app/serve.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>
#include <iostream>

#include "admin/page_commands.hpp"
#include "app/admin_commands.hpp"
#include "app/checks.hpp"
#include "app/credentials.hpp"
#include "app/metrics.hpp"
#include "app/on_demand.hpp"
#include "app/system_random.hpp"
#include "crypto/digest.hpp"
#include "game/words.hpp"
#include "net/proof_socket.hpp"
#include "net/push_sender.hpp"
#include "pages/pages.hpp"
#include "store/club_store.hpp"
#include "store/club_tables.hpp"
#include "store/daily_backups.hpp"
#include "store/disk_executor.hpp"
#include "store/notice_store.hpp"
#include "store/player_store.hpp"
#include "store/schema.hpp"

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

class Server final : private admin::Installation {
 public:
  Server(const Settings& settings, std::string version)
      : settings_(settings),
        version_(std::move(version)),
        loop_(std::chrono::seconds(settings.clock_ahead_seconds)),
        disk_(
            settings.data_dir, [this](std::function<void()> work) { loop_.post(std::move(work)); },
            [this](store::Database& database) {
              own_ = own_secrets(database, random_);
              store::warn_of_unknown_zones(database);
              review_clubs(database);
              store::expire_upgrade_copies(store::database_in(settings_.data_dir), loop_.unix_seconds());
            }),
        tls_(load_tls(settings, own_)),
        gateway_(
            {loop_, rooms_, connections_, loop_, random_, {}, Duration(settings.computer_pace_ms), !settings.on_demand},
            players_, clubs_, notices_, push_),
        site_{.clients = &gateway_.clients(),
              .connections = connections_,
              .routes = [this](const net::HttpRequest& request) { return route(request); },
              .trouble = [this] { return disk_.trouble(); },
              .tls = tls_,
              .allow_plain = settings.allow_plain,
              .allow_plain_lan = settings.allow_plain_lan,
              .proxies = settings.trusted_proxy,
              .local_proof = fmt::format("{:016x}{:016x}", random_.bits(), random_.bits()),
              .trust_loopback = settings.trust_loopback,
              .cookie_name = "rummi-" + game::to_hex(crypto::sha256(own_.certificate)).substr(0, 8),
              .admit_request = [this](const Peer& peer) { return admit_request(peer); }},
        metrics_site_{.clients = nullptr,
                      .connections = connections_,
                      .routes = [this](const net::HttpRequest& request) { return route_metrics(request); },
                      .trouble = site_.trouble,
                      .tls = tls_,
                      .allow_plain = true},
        deadline_(loop_, [this] { loop_.stop(); }) {
    const auto bound = listener_.emplace(loop_, site_, play::Address{settings.listen, settings.port}).address();
    port_ = bound.port;
    offer_local_proof(bound);
    if (const auto address = play::read_address(settings.metrics))
      metrics_listener_.emplace(loop_, metrics_site_, *address);
    if (settings.proxy_port != 0) {
      proxy_site_.emplace(site_).only_proxies = true;
      proxy_listener_.emplace(loop_, *proxy_site_, play::Address{settings.listen, settings.proxy_port});
    }
    update_info();
    if (front_of(settings) == Front::funnel || front_of(settings) == Front::quick_tunnel) {
      tunnel_trouble_ = "The tunnel has not answered yet.";
      tunnel_.emplace(settings,
                      [this](const TunnelState& state) { loop_.post([this, state] { follow_tunnel(state); }); });
    }
    if (settings.on_demand) {
      on_demand_.emplace(loop_, site_, settings.data_dir, port_, random_, [this] { loop_.post([this] { stop(); }); });
    } else {
      backups_.emplace(loop_, store::BackupFolder(settings.data_dir));
      page_commands_.emplace(loop_, disk_, gateway_, installation(), operations_,
                             downloads_.emplace(loop_, random_, settings.data_dir));
      open_admin_socket();
      // The links hold the password, and Docker and systemd keep whatever is printed.
      std::cout << (settings.no_link_in_log ? "To get the host's links, run `rummi-server link`.\n" : announce())
                << std::flush;
    }
    loop_.on_stall([this] {
      spdlog::warn("the server was held up, and that time does not count on any clock");
      gateway_.rooms().repeat_clocks();
    });
    loop_.on_signal([this](int signal) { signal == SIGHUP ? reload_certificate() : stop(); });
  }

  void run() {
    net::tell_systemd("READY=1");
    loop_.run();
  }

 private:
  Installation& installation() { return *this; }

  v1::ServerStatus status() override {
    std::error_code unknown;
    v1::ServerStatus status;
    status.set_version(version_);
    status.set_free_bytes(store::spare_room(settings_.data_dir));
    const std::uintmax_t size = std::filesystem::file_size(store::database_in(settings_.data_dir), unknown);
    status.set_database_bytes(unknown ? 0 : size);
    status.set_saving(disk_.trouble().empty());
    status.set_last_backup(backups_ ? backups_->last_made().value_or(0) : 0);
    status.set_backup_failing(backups_ && !backups_->trouble().empty());
    status.set_push(!settings_.no_push);
    status.set_password(password_of(settings_, own_));
    status.set_password_fixed(settings_.no_password || !settings_.password.empty());
    return status;
  }

  std::function<admin::Verdict()> address_check() const override { return std::bind_front(check_site, expected()); }

  void use_password(const std::string& password) override {
    own_.password = password;
    update_info();
  }

  Expected expected() const {
    const gateway::ServerInfo& info = gateway_.info();
    const Machine machine = this_machine();
    // On one Wi-Fi there is no proxy, and a container's published port leads to its own address.
    const bool direct = info.public_url.empty() && machine.container;
    return {
        info.public_url.empty() ? info.lan_url : info.public_url,
        mark_,
        tls_.fingerprint(),
        direct ? play::Address{machine.outward_address, port_}.text() : settings_.check_via,
        front_of(settings_),
        tunnel_trouble_,
        std::chrono::duration_cast<std::chrono::seconds>(loop_.now() - connected_at_.value_or(loop_.now())).count()};
  }

  std::string announce() const { return announcement(settings_, own_, gateway_.info(), port_, this_machine()); }

  void review_clubs(store::Database& database) const {
    const std::string mark = host_mark(settings_, own_);
    // With no password, anyone may open a table anyway.
    store::mark_clubs(database, mark, settings_.no_password);
    if (const auto old = store::clubs_of_earlier_passwords(database, mark).size(); old > 0)
      spdlog::warn(
          "clubs that were started with an earlier password can still open tables ({} in all): see `rummi-server "
          "old-clubs`",
          old);
  }

  void update_info() {
    gateway::ServerInfo info = server_info(settings_, own_, tls_, port_, this_machine());
    if (!settings_.no_push && !settings_.on_demand) info.push_key = push_.public_key();
    gateway_.set_info(std::move(info));
    site_.public_url = gateway_.info().public_url;
    if (proxy_site_) proxy_site_->public_url = site_.public_url;
  }

  void follow_tunnel(const TunnelState& state) {
    tunnel_trouble_ = state.trouble;
    if (!state.url.empty() && state.url != settings_.public_url) {
      spdlog::info("the tunnel's address is {}", state.url);
      settings_.public_url = state.url;
      connected_at_.reset();
      update_info();
    }
    if (!state.trouble.empty()) return spdlog::warn("{}", state.trouble.substr(0, state.trouble.find('\n')));
    connected_at_ = connected_at_.value_or(loop_.now());
  }

  std::optional<std::string> fact(const std::string& order) const {
    const gateway::ServerInfo& info = gateway_.info();
    if (order == "link") return announce();
    if (order == "page") return page_link(settings_, own_, info);
    if (order == "backups" && backups_) return backup_report(backups_->last_made(), backups_->trouble());
    if (order == "origin") return operators_origin(settings_, own_, info, port_, this_machine());
    return order == "expected" ? std::optional(expected().line()) : std::nullopt;
  }

  void offer_local_proof(const play::Address& address) {
    try {
      proof_socket_.emplace(loop_, address, site_.local_proof);
    } catch (const std::runtime_error& failure) {
      spdlog::warn("programs on this machine will need the password like any others: {}", failure.what());
    }
  }

  void open_admin_socket() {
    try {
      admin_.emplace(loop_, settings_.data_dir, disk_, gateway_.info(), operations_,
                     [this](const std::string& order) { return fact(order); });
    } catch (const std::runtime_error& failure) {
      spdlog::warn("the operator's commands will not work, since the data folder takes no socket: {}", failure.what());
    }
  }

  bool admit_request(const Peer& peer) {
    gateway::AddressLimits& limits = gateway_.address_limits();
    if (!limits.may(peer, gateway::Limited::page_request)) return false;
    limits.count(peer, gateway::Limited::page_request);
    return true;
  }

  net::HttpAnswer route(const net::HttpRequest& request) {
    if (request.path == "/healthz") return {200, "ok\n"};
    if (request.path == "/check")
      return {
          .status = 200, .body = check_answer(mark_, request.forwarded), .headers = {{"Cache-Control", "no-store"}}};
    if (request.path == "/backup" && downloads_) return downloads_->answer(request);
    if (auto answer = on_demand_ ? on_demand_->route(request) : std::nullopt) return std::move(*answer);
    if (auto answer = pages_.answer(request)) return std::move(*answer);
    return {404, "This is a Rummi server, and it has no such page. Ask its host for an invite.\n"};
  }

  net::HttpAnswer route_metrics(const net::HttpRequest& request) {
    if (request.path != "/metrics") return {404, "The metrics are at /metrics.\n"};
    return {200, metrics_text(gateway_, rooms_.counts(), backups_ ? backups_->last_made() : std::nullopt)};
  }

  void reload_certificate() {
    try {
      tls_ = load_tls(settings_, own_);
      update_info();
      spdlog::info("read the certificate again");
    } catch (const std::runtime_error& failure) {
      spdlog::error("kept the old certificate: {}", failure.what());
    }
  }

  void stop() {
    if (deadline_.running()) return;
    spdlog::info("stopping");
    proof_socket_.reset();
    listener_.reset();
    proxy_listener_.reset();
    on_demand_.reset();
    admin_.reset();
    gateway_.shut_down();
    deadline_.start(kTimeForGoodbyes);
    connections_.when_empty([this] { loop_.stop(); });
  }

  Settings settings_;
  std::string version_;
  net::EventLoop loop_;
  SystemRandom random_;
  std::string mark_ = fmt::format("rummi-{:016x}", random_.bits());
  OwnSecrets own_;
  store::DiskExecutor disk_;
  store::RoomStore rooms_{disk_};
  store::PlayerStore players_{disk_};
  store::ClubStore clubs_{disk_};
  store::NoticeStore notices_{disk_};
  net::PushSender push_{loop_, notices::PushKey(own_.push_key)};
  net::Tls tls_;
  net::Connections connections_{loop_};
  gateway::Gateway gateway_;
  pages::Pages pages_{pages::bundle(), random_};
  net::Site site_;
  net::Site metrics_site_;
  std::optional<net::Site> proxy_site_;
  Timer deadline_;
  std::uint16_t port_ = 0;
  std::optional<net::Listener> listener_;
  std::optional<net::ProofSocket> proof_socket_;
  std::optional<net::Listener> metrics_listener_;
  std::optional<net::Listener> proxy_listener_;
  std::string tunnel_trouble_;
  /// When the tunnel first connected under its present name.
  std::optional<Instant> connected_at_;
  std::optional<TunnelWatch> tunnel_;
  std::optional<OnDemand> on_demand_;
  std::optional<store::DailyBackups> backups_;
  admin::Operations operations_{loop_, random_, disk_, gateway_, *this};
  std::optional<admin::Downloads> downloads_;
  std::optional<admin::PageCommands> page_commands_;
  std::optional<AdminCommands> admin_;
};

}  // namespace

int serve(const Settings& settings, const std::string& version) {
  prepare_process();
  Server(settings, version).run();
  return 0;
}

}  // namespace rummi::app

#pragma once

#include "app/settings.hpp"
#include "gateway/gateway.hpp"
#include "net/tls.hpp"
#include "store/sqlite.hpp"

namespace rummi::app {

/// What the server makes at its first start, and keeps in its database.
struct OwnSecrets {
  std::string certificate;
  std::string password;
  std::string push_key;
};

OwnSecrets own_secrets(store::Database& database, game::Random& random);

/// For making rooms; empty where there is none.
std::string password_of(const Settings& settings, const OwnSecrets& own);

/// The certificate that the settings name, or else the server's own. Throws BadInput, naming the file.
net::Tls load_tls(const Settings& settings, const OwnSecrets& own);

/// What the server can tell of the machine that it is on.
struct Machine {
  bool container = false;
  std::string outward_address;
};

Machine this_machine();

/// As in ServerInfo.
std::string host_mark(const Settings& settings, const OwnSecrets& own);

/// How the server is known, and who may make rooms on it.
gateway::ServerInfo server_info(const Settings& settings, const OwnSecrets& own, const net::Tls& tls,
                                std::uint16_t port, const Machine& machine);

/// The host's link for a browser; empty where none can open the server.
std::string page_link(const Settings& settings, const OwnSecrets& own, const gateway::ServerInfo& info);

/// Where a browser can open the server, if only on its own machine; empty where none can.
std::string operators_origin(const Settings& settings, const OwnSecrets& own, const gateway::ServerInfo& info,
                             std::uint16_t port, const Machine& machine);

/// The host's link, with what to do if its address will not do for friends.
std::string announcement(const Settings& settings, const OwnSecrets& own, const gateway::ServerInfo& info,
                         std::uint16_t port, const Machine& machine);

}  // namespace rummi::app

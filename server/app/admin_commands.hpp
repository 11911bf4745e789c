#pragma once

// The subcommands that speak to a running server, through the socket in its data folder.

#include <array>

#include "admin/operations.hpp"
#include "net/control_socket.hpp"

namespace rummi::app {

struct AdminCommand {
  const char* name;
  /// Null past the last.
  std::array<const char*, 2> arguments;
  const char* help;
};

inline constexpr auto kAdminCommands = std::to_array<AdminCommand>({
    {"link", {}, "Print the host's link to the server that is running on --data-dir"},
    {"rooms", {}, "List its rooms, with their players' numbers"},
    {"close", {"CODE"}, "Close a room; its finished rounds stay in history"},
    {"players", {}, "List those who have played"},
    {"ban", {"PLAYER"}, "Put the player of this number out of every room and club, and keep them out"},
    {"unban", {"PLAYER"}, "Let them in again"},
    {"transfer", {"PLAYER"}, "Make a one-time code for a player whose computer is gone"},
    {"clubs", {}, "List its clubs, with their members' numbers"},
    {"close-club", {"CLUB"}, "Close the club of this number for good; its matches stay in their players' histories"},
    {"old-clubs", {}, "List the clubs that were started with an earlier password"},
    {"close-old-clubs", {}, "Close those for good"},
    {"keep-old-clubs", {}, "Keep them, and list them no more"},
    {"keeper", {"CLUB", "PLAYER"}, "Make someone who is in a club, or has applied to it, one of its keepers"},
    {"new-password", {}, "Replace the password that the server has made for hosts"},
    {"operators", {}, "List the devices that may run the server from its page"},
    {"remove-operator", {"DEVICE"}, "Take that right from the device of this number"},
});

/// Prints the server's answer, and gives the exit status.
int send_admin_command(const std::filesystem::path& folder, const std::string& line);

/// What it tells of itself, to the orders "link", "page", "origin", "backups" and "expected".
using Facts = std::function<std::optional<std::string>(const std::string& order)>;
/// One of those, or the answer to any other order; it may be empty. Throws std::runtime_error.
std::string ask_fact(const std::filesystem::path& folder, const std::string& order);

/// What to do about the clubs that were started with an earlier password; empty where there are none.
std::string offer_to_close_old_clubs(store::Database& database, const std::string& host_mark);

/// The server's end.
class AdminCommands {
 public:
  AdminCommands(net::EventLoop& loop, const std::filesystem::path& folder, store::Executor& store,
                const gateway::ServerInfo& info, admin::Operations& operations, Facts facts);

 private:
  using Answer = net::ControlSocket::Answer;

  void dispatch(const std::string& line, const Answer& answer);
  void list(const std::function<std::string(store::Database&)>& table, const Answer& answer);

  store::Executor& store_;
  const gateway::ServerInfo& info_;
  admin::Operations& operations_;
  Facts facts_;
  net::ControlSocket socket_;
};

}  // namespace rummi::app

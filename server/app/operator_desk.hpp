#pragma once

// The subcommands that speak to a running server, through the socket in its data folder.

#include <array>

#include "net/control_socket.hpp"
#include "rooms/hub.hpp"
#include "store/sqlite_store.hpp"

namespace rummi::app {

struct Order {
  const char* name;
  const char* argument;
  const char* help;
};

inline constexpr auto kOrders = std::to_array<Order>({
    {"link", nullptr, "Print the host's link to the server that is running on --data-dir"},
    {"rooms", nullptr, "List its rooms, with their players' numbers"},
    {"close", "CODE", "Close a room; its finished rounds stay in history"},
    {"players", nullptr, "List those who have played"},
    {"ban", "PLAYER", "Put the player of this number out of every room, and keep them out"},
    {"unban", "PLAYER", "Let them in again"},
    {"transfer", "PLAYER", "Make a one-time code for a player whose computer is gone"},
});

/// Prints the server's answer, and gives the exit status.
int give_order(const std::filesystem::path& folder, const std::string& line);

/// The server's end.
class OperatorDesk {
 public:
  OperatorDesk(net::EventLoop& loop, const std::filesystem::path& folder, store::SqliteStore& store, rooms::Hub& hub,
               game::Random& random, std::function<std::string()> announcement);

 private:
  using Answer = net::ControlSocket::Answer;

  void obey(const std::string& line, const Answer& answer);
  void list(std::string (*table)(store::Database&), const Answer& answer);
  void close_room(const std::string& typed, const Answer& answer);
  void ban(rooms::PlayerId player, bool banned, const Answer& answer);
  void transfer(rooms::PlayerId player, const Answer& answer);

  const rooms::Clock& clock_;
  store::SqliteStore& store_;
  rooms::Hub& hub_;
  game::Random& random_;
  std::function<std::string()> announcement_;
  net::ControlSocket socket_;
  rooms::Lifetime lifetime_;
};

}  // namespace rummi::app

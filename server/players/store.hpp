#pragma once

// What players' identities and histories need of a database.

#include <string>
#include <vector>

#include "runtime/done.hpp"
#include "runtime/ids.hpp"

namespace rummi::players {

/// Who a connection says that it is.
struct Claim {
  std::string secret;
  std::string transfer_code;
  /// What it gets where the secret is unknown, or the code is right.
  std::string new_secret;
  std::int64_t time = 0;
  bool may_be_new = true;
};

struct Transfer {
  PlayerId player{};
  std::string code;
  /// Whether using the code ends the player's other secrets.
  bool replaces = false;
  std::int64_t time = 0;
};

struct Identity {
  PlayerId player{};
  /// Empty where the claim's own secret was known.
  std::string new_secret;
  /// The lobbies and unfinished matches in which they have a seat.
  std::vector<std::string> rooms;
  bool other_secrets_ended = false;
  /// The secret came of a transfer code that has not been spent yet.
  bool transfer_unspent = false;
};

class Store {
 public:
  virtual ~Store() = default;

  virtual void identify(Claim claim, Done<Identity> done) = 0;
  /// Gives whether there is such a player.
  virtual void offer_transfer(Transfer transfer, Done<bool> done) = 0;
  /// The secret that was given for the player's code has arrived, so the code must not work again.
  virtual void spend_transfer(PlayerId player) = 0;
  /// Answers ListHistory, FetchRound or AskStandings.
  virtual void query_history(PlayerId player, v1::Command question, Done<v1::Reply> done) = 0;
  /// The codes of the rooms that hold the player's name, even if they have left.
  virtual void rooms_naming(PlayerId player, Done<std::vector<std::string>> done) = 0;
  /// Removes the player's name from every match, and ends their secrets.
  virtual void erase(PlayerId player, Finished done) = 0;
};

}  // namespace rummi::players

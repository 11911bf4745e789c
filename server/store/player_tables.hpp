#pragma once

// The SQL for who people are.

#include <optional>

#include "players/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

using Identified = Result<players::Identity, ErrorCode>;

/// It only reads. Nothing where the sign-in needs `register_player`.
std::optional<Identified> find_player(Database& database, const players::SignIn& sign_in);
/// Gives the sign-in's new secret to the owner of its transfer code, or with none to a new player.
Identified register_player(Database& database, const players::SignIn& sign_in);

std::optional<players::NamedPlayer> find_named_player(Database& database, const players::SignIn& sign_in);
Result<players::Account, ErrorCode> account_of(Database& database, PlayerId player);
/// Gives the profile as it now is.
Result<play::Profile, ErrorCode> save_edit(Database& database, PlayerId player, const play::EditProfile& edit);

players::Traces traces_of(Database& database, PlayerId player);
Result<players::Traces, ErrorCode> set_banned(Database& database, PlayerId player, bool banned);

/// Their seats keep their scores, and no secret leads to them any more. Their rooms are for the rooms to change.
void erase_player(Database& database, PlayerId player);

struct PlayerRow {
  PlayerId id{};
  /// As in their latest match.
  std::string name;
  std::int64_t matches = 0;
  bool banned = false;
};

/// Those who have played a match, and those who are banned, but none who has had their name removed.
std::vector<PlayerRow> list_players(Database& database);

/// The server's own secret of that name, which `make` gives the first time.
std::string server_secret(Database& database, std::string_view name, const std::function<std::string()>& make);
void replace_server_secret(Database& database, std::string_view name, std::string_view value);

}  // namespace rummi::store

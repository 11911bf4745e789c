#include "store/player_store.hpp"

#include "store/history_answers.hpp"
#include "store/player_tables.hpp"
#include "store/room_tables.hpp"

namespace rummi::store {

void PlayerStore::identify(players::SignIn sign_in, Done<players::Identity> done) {
  using Known = std::optional<Identified>;
  auto register_if_unknown = [this, sign_in, done = std::move(done)](Result<Known, ErrorCode> found) {
    if (!found) return done(found.error());
    if (Known known = *std::move(found)) {
      if (*known && (*known)->profile_changed) {
        // Where this fails, the next hello tries again.
        executor_.write(
            [sign_in, player = (*known)->player](Database& database) { save_profile(database, player, sign_in); },
            [](ErrorCode) {});
      }
      return done(std::move(*known));
    }
    executor_.run<players::Identity>(
        Database::Access::write, [sign_in](Database& database) { return register_player(database, sign_in); }, done);
  };
  executor_.run<Known>(
      Database::Access::read, [sign_in](Database& database) { return find_player(database, sign_in); },
      std::move(register_if_unknown));
}

void PlayerStore::offer_transfer(players::Transfer transfer, Done<bool> done) {
  executor_.run<bool>(
      Database::Access::write,
      [transfer = std::move(transfer)](Database& database) { return save_transfer(database, transfer); },
      std::move(done));
}

void PlayerStore::spend_transfer(PlayerId player) {
  // Where this fails, the next hello with the new secret asks again.
  executor_.write([=](Database& database) { store::spend_transfer(database, player); }, [](ErrorCode) {});
}

void PlayerStore::look_up(std::vector<players::SignIn> sign_ins,
                          Done<std::vector<std::optional<players::Profile>>> done) {
  using Profiles = std::vector<std::optional<players::Profile>>;
  const auto work = [sign_ins = std::move(sign_ins)](Database& database) {
    Profiles profiles;
    for (const players::SignIn& sign_in : sign_ins) profiles.push_back(find_profile(database, sign_in));
    return profiles;
  };
  executor_.run<Profiles>(Database::Access::read, work, std::move(done));
}

void PlayerStore::keep_only_secret(PlayerId player, std::string secret_hash, Finished done) {
  executor_.write(
      [player, hash = std::move(secret_hash)](Database& database) { store::keep_only_secret(database, player, hash); },
      std::move(done));
}

void PlayerStore::mark_as_host(PlayerId player, std::string mark, Finished done) {
  executor_.write(
      [player, mark = std::move(mark)](Database& database) {
        database.run("UPDATE players SET host_mark = ? WHERE id = ?", Blob{mark}, player);
      },
      std::move(done));
}

void PlayerStore::query_history(PlayerId player, v1::Command question, Done<v1::Reply> done) {
  executor_.run<v1::Reply>(
      Database::Access::read,
      [player, question = std::move(question)](Database& database) {
        return answer_history(database, player, question);
      },
      std::move(done));
}

void PlayerStore::rooms_naming(PlayerId player, Done<std::vector<std::string>> done) {
  // By the writer, and so after any seat that the player has just taken.
  executor_.run<std::vector<std::string>>(
      Database::Access::write, [=](Database& database) { return store::rooms_naming(database, player); },
      std::move(done));
}

void PlayerStore::erase(PlayerId player, Finished done) {
  executor_.write([=](Database& database) { erase_player(database, player); }, std::move(done));
}

}  // namespace rummi::store

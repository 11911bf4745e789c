#pragma once

#include "players/store.hpp"
#include "store/executor.hpp"

namespace rummi::store {

/// The players' Store, in SQL.
class PlayerStore final : public players::Store {
 public:
  explicit PlayerStore(Executor& executor) : executor_(executor) {}

  void identify(players::SignIn sign_in, Done<players::Identity> done) override;
  void offer_transfer(players::Transfer transfer, Done<bool> done) override;
  void spend_transfer(PlayerId player) override;
  void look_up(std::vector<players::SignIn> sign_ins, Done<std::vector<std::optional<players::Profile>>> done) override;
  void keep_only_secret(PlayerId player, std::string secret_hash, Finished done) override;
  void mark_as_host(PlayerId player, std::string mark, Finished done) override;
  void query_history(PlayerId player, v1::Command question, Done<v1::Reply> done) override;
  void rooms_naming(PlayerId player, Done<std::vector<std::string>> done) override;
  void erase(PlayerId player, Finished done) override;

 private:
  Executor& executor_;
};

}  // namespace rummi::store

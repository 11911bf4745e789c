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
  void look_up(std::vector<players::SignIn> sign_ins,
               Done<std::vector<std::optional<players::NamedPlayer>>> done) override;
  void load_account(PlayerId player, Done<players::Account> done) override;
  void edit_profile(PlayerId player, play::EditProfile edit, Done<play::Profile> done) override;
  void note_use(DeviceId device, play::DeviceKind kind, std::int64_t time) override;
  void list_devices(PlayerId player, Done<play::DeviceList> done) override;
  void sign_out(PlayerId player, DeviceId device, Done<std::vector<DeviceId>> done) override;
  void sign_out(std::string secret, Done<std::vector<DeviceId>> done) override;
  void sign_out_others(PlayerId player, DeviceId kept, Done<std::vector<DeviceId>> done) override;
  void answer_device_news(DeviceId device, play::request::AnswerNews answer, Done<std::vector<DeviceId>> done) override;
  void mark_as_host(PlayerId player, std::string mark, Finished done) override;
  void query_history(PlayerId player, v1::Command question, Done<v1::Reply> done) override;
  void keep_match(players::SentMatch sent, Done<MatchId> done) override;
  void find_traces(PlayerId player, Done<players::Traces> done) override;
  void set_banned(PlayerId player, bool banned, Done<players::Traces> done) override;
  void erase(PlayerId player, Finished done) override;

 private:
  Executor& executor_;
};

}  // namespace rummi::store

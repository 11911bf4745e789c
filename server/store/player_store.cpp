#include "store/player_store.hpp"

#include "store/device_match_tables.hpp"
#include "store/device_tables.hpp"
#include "store/history_answers.hpp"
#include "store/player_tables.hpp"

namespace rummi::store {

void PlayerStore::identify(players::SignIn sign_in, Done<players::Identity> done) {
  using Known = std::optional<Identified>;
  auto register_if_unknown = [this, sign_in, done = std::move(done)](Result<Known, ErrorCode> found) {
    if (!found) return done(found.error());
    if (Known known = *std::move(found)) {
      if (*known && (*known)->use_unnoted) note_use((*known)->device, sign_in.device, sign_in.time);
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
                          Done<std::vector<std::optional<players::NamedPlayer>>> done) {
  using Profiles = std::vector<std::optional<players::NamedPlayer>>;
  const auto work = [sign_ins = std::move(sign_ins)](Database& database) {
    Profiles profiles;
    for (const players::SignIn& sign_in : sign_ins) profiles.push_back(find_named_player(database, sign_in));
    return profiles;
  };
  executor_.run<Profiles>(Database::Access::read, work, std::move(done));
}

void PlayerStore::load_account(PlayerId player, Done<players::Account> done) {
  executor_.run<players::Account>(
      Database::Access::read, [=](Database& database) { return account_of(database, player); }, std::move(done));
}

void PlayerStore::edit_profile(PlayerId player, play::EditProfile edit, Done<play::Profile> done) {
  executor_.run<play::Profile>(
      Database::Access::write,
      [player, edit = std::move(edit)](Database& database) { return save_edit(database, player, edit); },
      std::move(done));
}

void PlayerStore::note_use(DeviceId device, play::DeviceKind kind, std::int64_t time) {
  // Where this fails, the next hello tries again.
  executor_.write([=](Database& database) { save_use(database, device, kind, time); }, [](ErrorCode) {});
}

void PlayerStore::list_devices(PlayerId player, Done<play::DeviceList> done) {
  executor_.run<play::DeviceList>(
      Database::Access::read, [=](Database& database) { return devices_of(database, player); }, std::move(done));
}

void PlayerStore::sign_out(PlayerId player, DeviceId device, Done<std::vector<DeviceId>> done) {
  executor_.run<std::vector<DeviceId>>(
      Database::Access::write, [=](Database& database) { return end_device(database, player, device); },
      std::move(done));
}

void PlayerStore::sign_out(std::string secret, Done<std::vector<DeviceId>> done) {
  const auto work = [secret = std::move(secret)](Database& database) {
    const auto device = device_with(database, secret);
    return device ? end_device(database, device->player, device->id) : std::vector<DeviceId>();
  };
  executor_.run<std::vector<DeviceId>>(Database::Access::write, work, std::move(done));
}

void PlayerStore::sign_out_others(PlayerId player, DeviceId kept, Done<std::vector<DeviceId>> done) {
  executor_.run<std::vector<DeviceId>>(
      Database::Access::write, [=](Database& database) { return end_other_devices(database, player, kept); },
      std::move(done));
}

void PlayerStore::answer_device_news(DeviceId device, play::request::AnswerNews answer,
                                     Done<std::vector<DeviceId>> done) {
  executor_.run<std::vector<DeviceId>>(
      Database::Access::write, [=](Database& database) { return store::answer_device_news(database, device, answer); },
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

void PlayerStore::keep_match(players::SentMatch sent, Done<MatchId> done) {
  // The reader replays it, so that no turn waits for that.
  auto save = [this, sent, done = std::move(done)](const Result<DeviceMatch, ErrorCode>& match) {
    if (!match) return done(match.error());
    executor_.run<MatchId>(
        Database::Access::write,
        [sent, match](Database& database) { return save_device_match(database, sent, *match); }, done);
  };
  executor_.run<DeviceMatch>(
      Database::Access::read,
      [sent = std::move(sent)](Database& database) { return replay_device_match(database, sent); }, std::move(save));
}

void PlayerStore::find_traces(PlayerId player, Done<players::Traces> done) {
  // By the writer, and so after any seat that the player has just taken.
  executor_.run<players::Traces>(
      Database::Access::write, [=](Database& database) { return traces_of(database, player); }, std::move(done));
}

void PlayerStore::set_banned(PlayerId player, bool banned, Done<players::Traces> done) {
  executor_.run<players::Traces>(
      Database::Access::write, [=](Database& database) { return store::set_banned(database, player, banned); },
      std::move(done));
}

void PlayerStore::erase(PlayerId player, Finished done) {
  executor_.write([=](Database& database) { erase_player(database, player); }, std::move(done));
}

}  // namespace rummi::store

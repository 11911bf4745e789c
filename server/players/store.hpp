#pragma once

// What players' identities and histories need of a database.

#include <string>
#include <vector>

#include "play/state/requests.hpp"
#include "play/state/room_view.hpp"
#include "protocol/codec.hpp"
#include "referee/ids.hpp"
#include "rooms/listing.hpp"
#include "runtime/done.hpp"
#include "runtime/limits.hpp"

namespace rummi::players {

struct NamedPlayer {
  PlayerId player{};
  std::string name;
  play::Look look;
};

/// Who a connection says that it is.
struct SignIn {
  std::string secret;
  std::string transfer_code;
  /// What it gets where the secret is unknown, or the code is right.
  std::string new_secret;
  std::int64_t time = 0;
  bool may_be_new = true;
  /// With none, a known player keeps their name and look.
  std::optional<std::string> name;
  play::Look look;
  play::DeviceKind device = play::DeviceKind::unknown;
  /// An unknown secret is then one that has been signed out.
  bool must_be_known = false;
  /// The same for all the players of one cookie; empty for any other device, and for a big screen.
  std::string browser;
};

/// Who has made a transfer code, and so what becomes of the player's other devices when it is used.
enum class TransferKind : std::uint8_t { own, operators_telling, operators_replacing };

struct Transfer {
  PlayerId player{};
  std::string code;
  TransferKind kind = TransferKind::own;
  std::int64_t time = 0;
};

/// A device's last use is stored no more often than this.
inline constexpr std::int64_t kUseNotedSeconds = 600;

/// What a player's first screen is made from.
struct Account {
  PlayerId player{};
  play::Profile profile;
  /// The lobbies and unfinished matches in which they have a seat.
  std::vector<std::string> rooms;
  std::vector<play::ClubName> clubs;
  std::string host_mark;
  bool has_sat = false;
  std::vector<play::ClubNews> news;
  std::uint32_t history_revision = 0;
  std::vector<rooms::Listing> listings;
  std::vector<play::ClubRequests> requests;
  /// These two are for single devices of theirs.
  std::vector<DeviceId> operators;
  std::vector<std::pair<DeviceId, play::ClubNews>> device_news;
};

struct Identity : Account {
  DeviceId device{};
  /// Empty where the sign-in's own secret was known.
  std::string new_secret;
  /// Those that the sign-in's transfer code has signed out.
  std::vector<DeviceId> ended;
  /// The secret came of a transfer code that has not been spent yet.
  bool transfer_unspent = false;
  /// What is stored of the device's kind or last use is out of date.
  bool use_unnoted = false;
};

/// Where a player is to be found, as themselves or as a member whom they hold.
struct Traces {
  std::vector<std::string> rooms;
  std::vector<ClubId> clubs;
  std::vector<MemberId> members;
};

/// A match that a device says that it has played.
struct SentMatch {
  PlayerId player{};
  /// A KeptMatch.
  std::string bytes;
  std::int64_t time = 0;
  std::uint64_t random_bits = 0;
  DeviceMatchLimits limits;
};

class Store {
 public:
  virtual ~Store() = default;

  virtual void identify(SignIn sign_in, Done<Identity> done) = 0;
  /// Gives whether there is such a player.
  virtual void offer_transfer(Transfer transfer, Done<bool> done) = 0;
  /// The secret that was given for the player's code has arrived, so the code must not work again.
  virtual void spend_transfer(PlayerId player) = 0;
  /// Of each secret, or of the one who has the transfer code; nothing for one that leads to nobody.
  virtual void look_up(std::vector<SignIn> sign_ins, Done<std::vector<std::optional<NamedPlayer>>> done) = 0;
  virtual void load_account(PlayerId player, Done<Account> done) = 0;
  /// The edit's text has been cleaned.
  virtual void edit_profile(PlayerId player, play::EditProfile edit, Done<play::Profile> done) = 0;
  virtual void note_use(DeviceId device, play::DeviceKind kind, std::int64_t time) = 0;
  virtual void list_devices(PlayerId player, Done<play::DeviceList> done) = 0;
  /// Each gives the devices that it has signed out.
  virtual void sign_out(PlayerId player, DeviceId device, Done<std::vector<DeviceId>> done) = 0;
  virtual void sign_out(std::string secret, Done<std::vector<DeviceId>> done) = 0;
  virtual void sign_out_others(PlayerId player, DeviceId kept, Done<std::vector<DeviceId>> done) = 0;
  virtual void answer_device_news(DeviceId device, play::request::AnswerNews answer,
                                  Done<std::vector<DeviceId>> done) = 0;
  virtual void mark_as_host(PlayerId player, std::string mark, Finished done) = 0;

  /// Answers ListHistory, FetchRound, ExportMatches or AskStandings.
  virtual void query_history(PlayerId player, v1::Command question, Done<v1::Reply> done) = 0;
  /// It replays the match first. The same one gets the same id, and is kept once.
  virtual void keep_match(SentMatch sent, Done<MatchId> done) = 0;
  virtual void find_traces(PlayerId player, Done<Traces> done) = 0;
  /// A ban takes them out of their clubs. It gives where they were until then, or ERROR_NOT_NOW for no such player.
  virtual void set_banned(PlayerId player, bool banned, Done<Traces> done) = 0;
  /// Removes the player's name from every match and club, and ends their secrets.
  virtual void erase(PlayerId player, Finished done) = 0;
};

}  // namespace rummi::players

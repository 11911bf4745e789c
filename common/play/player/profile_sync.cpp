#include "play/player/profile_sync.hpp"

#include "game/words.hpp"
#include "play/learn/puzzle_diary.hpp"
#include "play/room/room.hpp"

namespace rummi::play {
namespace {

Profile own_profile(const Device& device) {
  return {device.recall("name"), own_look(device), saved_rules(device), last_solved(device)};
}

void keep_profile(Device& device, const Profile& before, const Profile& profile) {
  if (profile.name != before.name && !profile.name.empty()) device.remember("name", profile.name);
  if (profile.look != before.look) remember_look(device, profile.look);
  if (profile.saved_rules != before.saved_rules) keep_rules(device, profile.saved_rules);
  if (profile.solved && profile.solved != before.solved) keep_solved(device, *profile.solved);
}

/// A line of numbers, the name, and two lines for each of the saved rules. Runs of puzzles join without it.
std::string text_of(const Profile& profile) {
  std::string text = std::to_string(profile.revision) + " " + std::to_string(profile.look.picture) + " " +
                     std::to_string(profile.look.colour) + "\n" + profile.name + "\n";
  for (const TitledRules& rules : profile.saved_rules) text += rules_text(rules) + "\n" + rules.title + "\n";
  return text;
}

/// With a 2 after it, and short enough for a title.
std::string numbered(std::string title) {
  constexpr int kMostLetters = 22;
  const auto begins_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  while (std::ranges::count_if(title, begins_letter) > kMostLetters)
    title.erase(std::ranges::find_if(title.rbegin(), title.rend(), begins_letter).base() - 1, title.end());
  return title + " 2";
}

std::string next_line(std::string_view& text) {
  const std::string line(text.substr(0, text.find('\n')));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// Nothing where there is no agreement, or the server has lost it.
std::optional<Profile> agreed_with(const Profile& servers, std::string_view kept) {
  const std::vector<int> numbers = game::numbers_in(next_line(kept));
  if (numbers.size() != 3 || std::cmp_greater(numbers[0], servers.revision)) return std::nullopt;
  Profile agreed{next_line(kept), {numbers[1], numbers[2]}, {}, {}, static_cast<std::uint32_t>(numbers[0])};
  while (!kept.empty()) agreed.saved_rules.push_back({rules_of_text(next_line(kept)), next_line(kept)});
  return agreed;
}

/// With no agreement, nothing is deleted or replaced. The server's name and look stand once any device has edited them.
EditProfile first_edit(const Profile& servers, const Profile& own) {
  const bool edited_before = servers.revision > 0;
  EditProfile edit =
      edit_between({edited_before ? own.name : servers.name, servers.look == Look{} ? Look{} : own.look}, own);
  for (TitledRules& rules : edit.save) {
    const auto same = std::ranges::find(servers.saved_rules, rules.title, &TitledRules::title);
    if (same != servers.saved_rules.end() && *same != rules) rules.title = numbered(rules.title);
  }
  return edit;
}

/// What does not fit one command goes in the next, and what the server has no room for stays on this device.
EditProfile within_limits(EditProfile edit, const Profile& servers) {
  constexpr std::size_t kMostAtOnce = 10;
  edit.forget.resize(std::min(edit.forget.size(), kMostAtOnce));
  for (const TitledRules& rules : std::exchange(edit.save, {})) {
    edit.save.push_back(rules);
    if (edit.save.size() > kMostAtOnce || std::ssize(edited(servers, edit).saved_rules) > kMostSavedRules)
      edit.save.pop_back();
  }
  return edit;
}

}  // namespace

bool is_profile_key(std::string_view key) {
  return key == "name" || key == "look" || key == "puzzle/solved" || key.starts_with("house_rules/");
}

void ProfileSync::welcomed(const Welcome& welcome, std::string key) {
  key_ = std::move(key);
  servers_ = welcome.profile;
  refused_ = {};
  // A new secret is a new player's, or that of someone whom this device has just become.
  if (!welcome.secret.empty()) {
    device_.remember(key_, "");
    device_.remember("name", welcome.name);
    if (servers_ && servers_->look != Look{}) remember_look(device_, servers_->look);
  }
  review();
}

void ProfileSync::account_changed(const Welcome& account) {
  // It may have been read before an edit whose reply has overtaken it.
  if (!servers_ || !account.profile || account.profile->revision < servers_->revision) return;
  servers_ = account.profile;
  review();
}

void ProfileSync::review() {
  if (!servers_ || sending_) return;
  Profile own = own_profile(device_);
  // A device that stores nothing, such as a big screen, has not asked for an empty name.
  if (own.name.empty()) own.name = servers_->name;

  const auto agreed = agreed_with(*servers_, device_.recall(key_));
  const Profile merged = edited(*servers_, agreed ? edit_between(*agreed, own) : first_edit(*servers_, own));
  keep_profile(device_, own, merged);
  device_.remember(key_, text_of(*servers_));
  send(within_limits(edit_between(*servers_, merged), *servers_));
}

void ProfileSync::reset() {
  servers_.reset();
  sending_ = false;
}

void ProfileSync::send(EditProfile edit) {
  if (edit == EditProfile{} || edit == refused_) return;
  sending_ = true;
  session_.ask(edit, [this, edit](const Reply& reply) {
    sending_ = false;
    if (!servers_ || reply.id == 0) return;
    if (reply.error && reply.error->code == ErrorCode::bad_name) {
      if (device_.recall("name") == edit.name) device_.remember("name", servers_->name);
      on_refused_(*reply.error);
    }
    // The edit counts as agreed, even if the server has tidied its text.
    if (reply.profile)
      device_.remember(key_, text_of(edited(agreed_with(*servers_, device_.recall(key_)).value_or(Profile{}), edit)));
    // A puzzle of a day that has not come changes nothing there.
    if (!reply.profile || reply.profile->revision == servers_->revision) refused_ = edit;
    if (reply.profile) servers_ = reply.profile;
    review();
  });
}

}  // namespace rummi::play

#include "online/play.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <list>

#include "online/player.hpp"

namespace rummi::cli {
namespace {

namespace fs = std::filesystem;

std::string read_secret(const fs::path& file) {
  if (file.empty() || !fs::exists(file)) return "";
  std::ifstream input(file, std::ios::binary);
  if (fs::is_regular_file(file) && fs::file_size(file) == protocol::kSecretBytes && input) {
    return {std::istreambuf_iterator<char>(input), {}};
  }
  throw std::runtime_error(file.string() + " is not an identity file");
}

void keep_secret(const fs::path& file, const std::string& secret) {
  if (file.empty() || fs::exists(file)) return;
  std::ofstream output(file, std::ios::binary);
  if (output) fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  if (output << secret << std::flush) return;
  // An empty file would be taken for a damaged identity the next time.
  std::error_code ignored;
  fs::remove(file, ignored);
  throw std::runtime_error(file.string() + " could not be written");
}

nlohmann::ordered_json report(const play::RoomView& room, const Tally& tally) {
  const game::Standings standings = game::standings(room.match.results, room.seats(), room.rules);
  std::vector<std::vector<int>> scores;
  std::ranges::transform(room.match.results, std::back_inserter(scores), &game::RoundResult::scores);
  return {{"match", room.match_id},
          {"scores", scores},
          {"totals", standings.totals},
          {"places", standings.places},
          {"turns", count(room.match.turn) - count(room.first_turn)},
          {"timeouts", tally.timeouts.size()},
          {"reconnects", tally.reconnects},
          {"lost_turns", tally.lost_turns.size()}};
}

}  // namespace

nlohmann::ordered_json play(const PlaySettings& settings) {
  Loop loop;
  Tally tally;
  std::list<Player> players;
  const auto wait_for = [&](const auto& condition) {
    while (!loop.run_until([&] { return condition() || !tally.failure.empty(); }, std::chrono::hours(1))) continue;
    if (!condition()) throw std::runtime_error(tally.failure);
  };

  // One at a time, so that each takes the seat of its number.
  std::string code = settings.code;
  for (int seat = 0; seat < settings.players; ++seat) {
    Player::Manner manner{
        seat < std::ssize(settings.names) ? settings.names[seat] : "Player " + std::to_string(seat + 1),
        seat == 0 ? read_secret(settings.identity) : "", std::chrono::milliseconds(settings.think_ms),
        settings.idle_seat == seat};
    Player& player = players.emplace_back(loop, settings.server, std::move(manner), tally);
    player.insist(code.empty() ? play::Request(play::request::CreateRoom{{settings.rules}, settings.server.password})
                               : play::request::JoinRoom{.code = code, .told_of_club = true});
    wait_for([&] {
      if (const auto& room = player.room()) code = room->code;
      return player.room().has_value();
    });
    // A server leaves out an option that it does not know.
    if (const auto& room = player.room(); settings.code.empty() && room && room->rules != settings.rules)
      throw std::runtime_error("the server is too old for those rules");
  }
  keep_secret(settings.identity, players.front().secret());
  std::cerr << "Seated in room " << code << ".\n";
  if (settings.code.empty()) players.front().insist(play::request::StartMatch{});

  wait_for([&] { return std::ranges::all_of(players, &Player::gone) || (tally.ending && !tally.failure.empty()); });
  if (!tally.ending) throw std::runtime_error("the match did not end");
  return report(*tally.ending, tally);
}

}  // namespace rummi::cli

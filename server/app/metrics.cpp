#include "app/metrics.hpp"

#include <fmt/format.h>

namespace rummi::app {

std::string metrics_text(gateway::Gateway& gateway, const store::RoomStore::Counts& counts,
                         std::optional<std::time_t> last_backup) {
  std::string text;
  const auto add = [&](std::string_view name, auto value, std::string_view help) {
    text += fmt::format("# HELP rummi_{0} {1}\n# TYPE rummi_{0} {2}\nrummi_{0} {3}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge", value);
  };
  add("connections", gateway.clients().count(), "Open WebSockets.");
  add("rooms", gateway.rooms().occupied(), "Rooms that somebody is in.");
  add("turns_total", counts.turns, "Turns that have been saved.");
  add("commits_total", counts.commits, "Attempts to save a change to a room.");
  add("failed_commits_total", counts.failed_commits, "Those that failed.");
  add("commit_seconds_total", counts.commit_time.count(), "The time for which rooms have waited on them.");
  add("last_backup_timestamp_seconds", last_backup.value_or(0), "When the last daily backup was made; 0 for never.");
  return text;
}

}  // namespace rummi::app

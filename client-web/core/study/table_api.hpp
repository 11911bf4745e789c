// What the page can ask of the table that it runs by itself.
#pragma once

#include "core/study/study.hpp"

namespace rummi::web {

void list_own_table_api(auto& add) {
  add("newTable(code, people)", [](Words code, const std::vector<own_table::Person>& people) {
    study().own.emplace().table.expect(code, people);
  });
  add("loadTable(match)", [](play::OwnMatch match) { return study().own.emplace().table.load(std::move(match)); });
  add("closeTable()", [] { study().own.reset(); });
  add("tellTable(id, request)", [](std::uint32_t id, play::Request request) {
    if (auto& own = study().own) own->table.receive(id, std::move(request));
  });
}

/// The worker calls these.
void list_thinking_api(auto& add) {
  add("think(task)", [](const referee::ComputerTask& task) { return task.think(); });
  add("findPlays(question)", [](const play::PlayQuestion& question) { return play::answer(question); });
  add("review(task)", [](const play::ReviewTask& task) { return task.run(); });
}

}  // namespace rummi::web

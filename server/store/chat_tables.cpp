#include "store/chat_tables.hpp"

#include <spdlog/spdlog.h>

#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::store {

void save_chat(Database& database, const referee::Write& write) {
  for (const int number : write.unsaid)
    database.run("DELETE FROM chat_lines WHERE code = ? AND number = ?", write.code, number);
  if (!write.said) return;
  const int number = write.said->line.number;
  database.run("REPLACE INTO chat_lines SELECT code, ?, ?, ? FROM rooms WHERE code = ?", number, write.said->player,
               Blob{protocol::encode(*write.said).SerializeAsString()}, write.code);
  database.run("DELETE FROM chat_lines WHERE code = ? AND number <= ?", write.code, number - play::kChatLinesKept);
}

std::vector<referee::SpokenLine> read_chat(Database& database, const std::string& code) {
  std::vector<referee::SpokenLine> lines;
  for (Rows rows = database.query("SELECT line FROM chat_lines WHERE code = ? ORDER BY number", code); rows.next();) {
    try {
      v1::StoredLine stored;
      protocol::require(protocol::parse(rows.bytes(0), stored), "it cannot be read");
      lines.push_back(protocol::decode(stored));
    } catch (const protocol::Malformed& damage) {
      spdlog::error("a line of chat in room {} is damaged: {}", code, damage.what());
    }
  }
  return lines;
}

}  // namespace rummi::store

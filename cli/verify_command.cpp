#include <fstream>
#include <iostream>

#include "records/record_reader.hpp"
#include "subcommands.hpp"
#include "unicode/user_text.hpp"

namespace rummi::cli {
namespace {

int verify(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path)) throw BadQuestion(path + " cannot be read");
  int matches = 0;
  int bad = 0;
  const auto next = [&] {
    try {
      return records::next_record_text(file);
    } catch (const protocol::Malformed& cause) {
      throw BadQuestion(path + " cannot be read: " + cause.what());
    }
  };
  while (const auto text = next()) {
    ++matches;
    try {
      records::read_record(*text);
    } catch (const protocol::Malformed& cause) {
      ++bad;
      std::cerr << "Record " << matches << " is bad: " << unicode::printable(cause.what()) << ".\n";
    }
  }
  if (matches == 0) throw BadQuestion(path + " holds no match record");
  std::cout << Json{{"matches", matches}, {"bad", bad}}.dump() << '\n';
  return bad == 0 ? 0 : 1;
}

}  // namespace

void add_verify_command(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("verify", "Replay exported match records through the rules");
  const CLI::Option* file = command.add_option("FILE")->description("What rummi-server export wrote")->required();
  command.callback([file, &status] { status = verify(file->as<std::string>()); });
}

}  // namespace rummi::cli

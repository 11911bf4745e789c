#include "kit/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace rummi::test {

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "rummi-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path source_file(const std::string& relative) {
  return std::filesystem::path(RUMMI_SOURCE_DIR) / relative;
}

std::string read_file(const std::filesystem::path& file) {
  const std::ifstream input(file, std::ios::binary);
  if (!input) throw std::runtime_error("cannot read " + file.string());
  return (std::ostringstream() << input.rdbuf()).str();
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
    throw std::runtime_error("cannot write " + file.string());
}

std::vector<nlohmann::json> json_lines(const std::string& text) {
  std::vector<nlohmann::json> lines;
  std::istringstream input(text);
  for (std::string line; std::getline(input, line);) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

std::vector<nlohmann::json> cases(const std::string& name) {
  return json_lines(read_file(source_file("tests/cases/" + name + ".jsonl")));
}

}  // namespace rummi::test

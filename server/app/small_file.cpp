#include "app/small_file.hpp"

#include <pwd.h>
#include <unistd.h>

#include <fstream>

#include "app/bad_input.hpp"

namespace rummi::app {

std::string read_small_file(const std::filesystem::path& file) {
  constexpr std::size_t kLargest = std::size_t{256} * 1024;
  std::ifstream input(file, std::ios::binary);
  if (!input || std::filesystem::is_directory(file)) throw BadInput(file.string() + " cannot be read.");
  std::string text(kLargest + 1, '\0');
  text.resize(input.read(text.data(), std::ssize(text)).gcount());
  if (text.size() > kLargest) throw BadInput(file.string() + " is larger than 256 KiB, so it must be the wrong file.");
  text.shrink_to_fit();
  return text;
}

std::filesystem::path with_home(const std::filesystem::path& path) {
  const std::string& text = path.native();
  if (!text.starts_with('~')) return path;
  const std::size_t slash = std::min(text.find('/'), text.size());
  const char* home = slash == 1 ? std::getenv("HOME") : nullptr;
  if (home != nullptr && *home != '\0') return home + text.substr(slash);
  const passwd* user = slash == 1 ? getpwuid(getuid()) : getpwnam(text.substr(1, slash - 1).c_str());
  if (user == nullptr) throw BadInput(text + " starts with a home folder that is not known. Write the whole path.");
  return user->pw_dir + text.substr(slash);
}

}  // namespace rummi::app

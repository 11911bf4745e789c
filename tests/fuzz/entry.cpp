// libFuzzer's way in. RUMMI_FUZZ names the target, and the last argument is a folder, into which its seeds are put.

#include <cstdlib>

#include "fuzz/targets.hpp"
#include "kit/files.hpp"

namespace {

const rummi::test::FuzzTarget& chosen_target() {
  const char* name = std::getenv("RUMMI_FUZZ");
  static const rummi::test::FuzzTarget kTarget = rummi::test::fuzz_targets().at(name != nullptr ? name : "");
  return kTarget;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  const std::filesystem::path corpus = (*argv)[*argc - 1];
  if (!std::filesystem::is_directory(corpus)) return 0;
  int number = 0;
  for (const std::string& seed : chosen_target().seeds())
    rummi::test::write_file(corpus / std::to_string(++number), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen_target().run({data, size});
  return 0;
}

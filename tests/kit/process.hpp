#pragma once

// The real programs, as child processes.

#include <chrono>
#include <functional>
#include <optional>

#include "kit/files.hpp"
#include "play/links/invite.hpp"

namespace rummi::test {

/// Asks again and again, and gives whether the condition held within a time that only a fault would use up.
bool eventually(const std::function<bool()>& condition);

std::filesystem::path program_file(const std::string& name);

/// The first argument names one of our programs, or is a whole path. It is killed if it is still running when this is
/// destroyed.
class Process {
 public:
  explicit Process(std::vector<std::string> arguments, std::string_view input = "");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits for the end. A signal gives 128 and its number.
  int status();
  bool running();
  void signal(int number);
  int id() const { return id_; }
  std::string output() const { return read_file(files_ / "out"); }
  std::string errors() const { return read_file(files_ / "err"); }

 private:
  void reap(int options);

  TemporaryFolder files_;
  int id_ = 0;
  std::optional<int> status_;
};

/// A server on a loopback port, with a data folder of its own.
class Server {
 public:
  /// Each of `variables` is NAME=VALUE.
  explicit Server(std::vector<std::string> flags = {"--computer-pace-ms", "0"},
                  std::vector<std::string> variables = {});

  /// On the same port and data. It kills the one that is running, as `kill -9` does.
  void restart();
  /// For the next restart.
  void add_flags(const std::vector<std::string>& flags) { flags_.insert(flags_.end(), flags.begin(), flags.end()); }
  Process& process() { return *process_; }
  const TemporaryFolder& data() const { return data_; }
  const play::Address& address() const { return address_; }
  std::string url() const { return "ws://" + address_.text(); }
  /// The one that it prints for the host.
  play::Invite link() const;
  /// Runs a subcommand on its data folder, and gives all that it prints.
  std::string order(std::vector<std::string> arguments) const;
  /// Waits for these words in its log.
  bool logs(std::string_view words) const;
  /// What `rummi-server export` gives.
  std::vector<nlohmann::json> exported() const;

 private:
  std::vector<std::string> flags_;
  std::vector<std::string> variables_;
  TemporaryFolder data_;
  play::Address address_{"127.0.0.1", 0, true};
  std::unique_ptr<Process> process_;
};

}  // namespace rummi::test

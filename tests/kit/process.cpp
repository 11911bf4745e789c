#include "kit/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace rummi::test {

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

std::filesystem::path program_file(const std::string& name) { return std::filesystem::path(RUMMI_BIN_DIR) / name; }

Process::Process(std::vector<std::string> arguments, std::string_view input) {
  write_file(files_ / "in", input);
  write_file(files_ / "out", "");
  write_file(files_ / "err", "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, (files_ / "in").c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (files_ / "out").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (files_ / "err").c_str(), O_WRONLY, 0);
  arguments[0] = program_file(arguments[0]);
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
  const int failure = posix_spawn(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::system_error(failure, std::generic_category(), arguments[0]);
}

Process::~Process() {
  signal(SIGKILL);
  reap(0);
}

int Process::status() {
  reap(0);
  return status_.value_or(-1);
}

bool Process::running() {
  reap(WNOHANG);
  return !status_;
}

void Process::signal(int number) {
  if (running()) kill(id_, number);
}

void Process::reap(int options) {
  int raw = 0;
  if (!status_ && waitpid(id_, &raw, options) == id_) status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
}

Server::Server(std::vector<std::string> flags, std::vector<std::string> variables)
    : flags_(std::move(flags)), variables_(std::move(variables)) {
  restart();
}

bool Server::logs(std::string_view words) const {
  return eventually([&] { return process_->errors().find(words) != std::string::npos; });
}

void Server::restart() {
  process_.reset();
  std::vector<std::string> arguments{"/usr/bin/env"};
  arguments.insert(arguments.end(), variables_.begin(), variables_.end());
  arguments.insert(arguments.end(), {program_file("rummi-server"), "--listen", address_.host, "--port",
                                     std::to_string(address_.port), "--data-dir", data_.path()});
  arguments.insert(arguments.end(), flags_.begin(), flags_.end());
  process_ = std::make_unique<Process>(std::move(arguments));
  const std::string sign = "listening on 127.0.0.1:";
  eventually([&] { return play::find_invite(process_->output()) || !process_->running(); });
  const std::string log = process_->errors();
  if (log.find(sign) == std::string::npos) throw std::runtime_error("the server did not start: " + log);
  address_.port = static_cast<std::uint16_t>(std::stoi(log.substr(log.find(sign) + sign.size())));
}

play::Invite Server::link() const { return play::find_invite(process_->output()).value(); }

std::string Server::order(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"rummi-server", "--data-dir", data_.path()});
  Process ordering(std::move(arguments));
  ordering.status();
  return ordering.output() + ordering.errors();
}

std::vector<nlohmann::json> Server::exported() const {
  Process exporting({"rummi-server", "export", "--data-dir", data_.path()});
  if (exporting.status() != 0) throw std::runtime_error("export failed: " + exporting.errors());
  return json_lines(exporting.output());
}

}  // namespace rummi::test

#include "app/link_commands.hpp"

#include <iostream>
#include <thread>

#include "app/admin_commands.hpp"
#include "app/checks.hpp"
#include "app/terminal_qr.hpp"

namespace rummi::app {
namespace {

constexpr const char* kAboutOperatorLink =
    "This link lets the device that opens it run the server. It works once, within a day. Send it to nobody else.\n";

std::string new_operator_link(const std::filesystem::path& folder) {
  const std::string origin = ask_fact(folder, "origin");
  if (origin.empty()) throw std::runtime_error("No browser can open this server yet. `rummi-server check` says why.");
  return origin + "/#operator=" + ask_fact(folder, "add-operator");
}

std::chrono::minutes patience_for(Front front) { return std::chrono::minutes(front == Front::funnel ? 12 : 3); }

}  // namespace

int print_host_links(const std::filesystem::path& folder, bool qr) {
  std::cout << ask_fact(folder, "link");
  if (const std::string link = qr ? ask_fact(folder, "page") : ""; !link.empty()) std::cout << terminal_qr(link);
  return 0;
}

int print_operator_link(const std::filesystem::path& folder, bool qr) {
  const std::string link = new_operator_link(folder);
  std::cerr << kAboutOperatorLink;
  std::cout << link << '\n' << (qr ? terminal_qr(link) : "");
  return 0;
}

int print_links_when_ready(const std::filesystem::path& folder, std::optional<int> seconds) {
  const auto begun = std::chrono::steady_clock::now();
  for (std::string told;; std::this_thread::sleep_for(std::chrono::seconds(2))) {
    Expected expected;
    admin::Verdict verdict;
    try {
      expected = Expected::from_line(ask_fact(folder, "expected"));
      if (expected.url.empty() && expected.front == Front::unknown) {
        std::cerr
            << "Only the desktop app can open this server. For a link that opens on phones, choose a way of hosting.\n";
        return print_host_links(folder, false);
      }
      verdict = check_site(expected);
    } catch (const std::runtime_error& not_started) {
      verdict.text = std::string(not_started.what()) + "\n";
    }
    if (verdict.passes()) {
      std::cout << verdict.text << '\n';
      print_host_links(folder, true);
      if (!ask_fact(folder, "page").empty())
        std::cout << '\n' << kAboutOperatorLink << "\n  " << new_operator_link(folder) << '\n';
      return 0;
    }
    const std::chrono::seconds patience = seconds ? std::chrono::seconds(*seconds) : patience_for(expected.front);
    if (std::chrono::steady_clock::now() - begun >= patience) {
      std::cout << verdict.text << "Mend that, and try again. `rummi-server link` prints the links anyway.\n";
      return 1;
    }
    if (std::exchange(told, verdict.text) != verdict.text)
      std::cerr << "Not yet; waiting for up to " << std::chrono::ceil<std::chrono::minutes>(patience).count()
                << " minutes in all. " << verdict.text;
  }
}

}  // namespace rummi::app

#include "fuzz/targets.hpp"

#include <sstream>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "play/links/invite.hpp"
#include "records/record.hpp"
#include "records/record_reader.hpp"
#include "records/sheet_csv.hpp"
#include "store/journal_tables.hpp"
#include "store/match_tables.hpp"
#include "unicode/user_text.hpp"

namespace rummi::test {
namespace {

bool fuzz_notation(std::string_view text) {
  const auto read = game::read_sets(text);
  insist(read ? sets(game::to_text(*read)) == *read : !read.error().empty(),
         "what is read can be written and read again");
  return static_cast<bool>(read);
}

bool fuzz_invite(std::string_view text) {
  // The server reads a stranger's Host header in this way.
  const auto address = play::read_address(text);
  insist(!address || !address->host.empty(), "an address has a host");
  auto invite = play::find_invite(text);
  // A page's link may be plain, which a rummi:// link never is.
  if (invite) invite->server.plain = false;
  insist(!invite || play::find_invite(invite->link()) == invite, "an invite's own link gives the same invite");
  return invite.has_value();
}

bool fuzz_name(std::string_view text) {
  const auto clean = unicode::clean_text(text, unicode::kLongestName);
  insist(!clean || unicode::clean_text(*clean, unicode::kLongestName) == clean, "a clean name stays as it is");
  return clean.has_value();
}

bool fuzz_record(std::string_view text) {
  try {
    std::istringstream file{std::string(text)};
    return !records::csv_rows(records::read_record(records::next_record_text(file).value_or("")).summary).empty();
  } catch (const protocol::Malformed&) {
    return false;
  }
}

std::vector<std::string> record_seeds() {
  Party party(6, "boxed rounds=1 opening_points=0");
  party.start();
  party.play_match();
  store::Database& database = party.world.disk.database();
  const MatchId match = store::ended_matches(database, false).at(0);
  return {records::record_json(protocol::verified(
      {store::read_sheet(database, match), protocol::rounds_in(store::read_journal(database, match))}))};
}

auto given(std::vector<std::string> seeds) {
  return [seeds = std::move(seeds)] { return seeds; };
}

}  // namespace

std::map<std::string, FuzzTarget> fuzz_targets() {
  return {{"commands", command_handler_target()},
          {"events", event_handler_target()},
          {"notation", {fuzz_notation, given({"R4 5r, joker | K13;\r\nb1"})}},
          {"invites",
           {fuzz_invite, given({"¡Ven! rummi://casa.example:7866/ACD347.",
                                "rummi://[::1]/?key=gezdgnbvgy3tqojqgezdgnbvgy3tqojq&password=a%20b"})}},
          {"names", {fuzz_name, given({" Jose\u0301 \u202E\u202C👩\u200D🦳"})}},
          {"records", {fuzz_record, record_seeds}}};
}

void insist(bool condition, const char* what) {
  if (!condition) throw std::logic_error(what);
}

}  // namespace rummi::test

#pragma once

#include "kit/guest.hpp"

namespace rummi::test {

/// The last page of a club that reached them.
v1::ClubPage last_page(const Guest& guest);

/// A club that Ana has started and the others have joined, with nobody at a table. Its matches have one round.
struct Circle : Party {
  explicit Circle(int people, const Limits& limits = {});

  /// A ClubCommand for this club, in protobuf's text format.
  v1::ErrorCode order(Guest& guest, const std::string& text) const;
  v1::ErrorCode join(Guest& guest, const std::string& more = "") const;
  v1::ErrorCode deed(Guest& doer, const std::string& kind, std::uint32_t member, std::uint32_t claimed = 0) const;
  /// The device in that place among the member's, as a keeper's page lists them.
  v1::ErrorCode drop(Guest& doer, std::uint32_t member, int device);
  /// A new player of that member's name, who follows their account, and whom Ana lets in as the member.
  Guest& add_device(const std::string& name);
  /// They follow it from now on.
  v1::ClubPage page(Guest& guest) const;
  /// The number of the last member or applicant of that name.
  std::uint32_t member(const std::string& name);
  v1::League league(int period = 0);

  /// The first of them opens it, and `code` is then its code.
  void open_table(const std::vector<int>& people);
  /// Starts the match at that table with a deal that the first can lay whole, and that leaves the others in their
  /// order.
  void start_rigged(const std::vector<int>& people);
  /// The table with which the first of them goes out.
  static constexpr const char* kWholeRack = "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 | R1 R2 R3";
  /// All that and the rest of the match, after which they leave the table. Gives the match's id.
  std::string play(const std::vector<int>& by_place);

  std::uint32_t id = 0;
  std::string token;
};

}  // namespace rummi::test

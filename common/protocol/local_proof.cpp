#include "protocol/local_proof.hpp"

namespace rummi::protocol {

std::string proof_socket_of(const play::Address& listening) { return "rummi/" + listening.text(); }

std::vector<std::string> proof_sockets_for(const play::Address& reached) {
  std::vector names{proof_socket_of(reached), proof_socket_of({"::", reached.port})};
  if (reached.host.find(':') == std::string::npos) names.push_back(proof_socket_of({"0.0.0.0", reached.port}));
  return names;
}

bool is_local_proof(std::string_view text) {
  return text.size() == kLocalProofLength && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace rummi::protocol

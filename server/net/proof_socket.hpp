#pragma once

#include <memory>
#include <string>

#include "net/event_loop.hpp"
#include "play/links/address.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::net {

/// Gives the token of protocol/local_proof.hpp to any program of this machine that asks.
class ProofSocket {
 public:
  /// Throws std::runtime_error where another program has the socket's name.
  ProofSocket(EventLoop& loop, const play::Address& listening, std::string token);
  ~ProofSocket();

 private:
  struct Socket;

  void accept();

  std::string token_;
  std::unique_ptr<Socket> socket_;
  Timer retry_;
  Lifetime lifetime_;
};

}  // namespace rummi::net

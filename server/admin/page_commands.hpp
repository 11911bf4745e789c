#pragma once

#include "admin/downloads.hpp"

namespace rummi::admin {

/// Answers OperatorCommand. It asks the database each time whether the device has the right.
class PageCommands {
 public:
  PageCommands(net::EventLoop& loop, store::Executor& store, gateway::Gateway& gateway, Installation& installation,
               Operations& operations, Downloads& downloads);

 private:
  using Respond = gateway::Respond;

  void admit(const Peer& peer, const Visitor& visitor, const v1::OperatorCommand& command, const Respond& respond);
  void claim(const Peer& peer, const Visitor& visitor, const std::string& typed, const Respond& respond);
  void carry_out(const Peer& peer, const Visitor& visitor, const v1::OperatorCommand& command, const Respond& respond);
  void look_up(const Visitor& visitor, std::function<v1::OperatorAnswer(store::Database&)> search,
               const Respond& respond);

  const Clock& clock_;
  store::Executor& store_;
  gateway::Gateway& gateway_;
  Installation& installation_;
  Operations& operations_;
  Downloads& downloads_;
  SharedJob<Verdict> checking_;
  Lifetime lifetime_;
};

}  // namespace rummi::admin

#pragma once

#include "files/profile.hpp"
#include "play/words/text.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi::client {

/// Why a connection has given up.
struct Failure {
  enum class Kind : std::uint8_t {
    unknown_host,
    refused,
    timed_out,
    not_rummi,
    unknown_key,
    wrong_key,
    changed_key,
    own_server,
    cannot_save,
    turned_away
  };

  Kind kind;
  QString detail;
  /// Where the server has said why.
  Error error;
};

play::Text serverName(const Server& server);
play::Text failureWords(const Failure& failure, const Server& server);
play::Text errorWords(const v1::Error& error);
play::Text cannotSaveIn(const QString& folder);

}  // namespace rummi::client

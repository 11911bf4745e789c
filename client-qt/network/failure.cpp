#include "network/failure.hpp"

#include "play/links/invite.hpp"
#include "play/words/wording.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

play::Text serverName(const Server& server) {
  return server ? play::literal(serverKey(server).toStdString()) : play::say("server.own");
}

play::Text failureWords(const Failure& failure, const Server& server) {
  const auto ofServer = [&](const char* id) { return play::say(id).with("address", serverName(server)); };
  switch (failure.kind) {
    case Failure::Kind::unknown_host: return ofServer("failure.unknown_host");
    case Failure::Kind::refused: return ofServer("failure.refused");
    case Failure::Kind::timed_out: return ofServer("failure.timed_out");
    case Failure::Kind::not_rummi: return ofServer("failure.not_rummi");
    case Failure::Kind::unknown_key:
      return play::joined("\n\n",
                          {ofServer("failure.unknown_key"), play::literal(play::in_fours(failure.detail.toStdString())),
                           play::say("failure.compare_key")});
    case Failure::Kind::wrong_key: return ofServer("failure.wrong_key");
    case Failure::Kind::changed_key: return ofServer("failure.changed_key");
    case Failure::Kind::own_server: return play::say("failure.own_server").with("cause", failure.detail.toStdString());
    case Failure::Kind::cannot_save: return cannotSaveIn(failure.detail);
    case Failure::Kind::turned_away: break;
  }
  return play::error_words(failure.error);
}

play::Text errorWords(const v1::Error& error) { return play::error_words(protocol::decode(error)); }

play::Text cannotSaveIn(const QString& folder) {
  return play::say("failure.cannot_save").with("folder", folder.toStdString());
}

}  // namespace rummi::client

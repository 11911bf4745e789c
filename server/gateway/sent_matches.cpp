#include "gateway/sent_matches.hpp"

#include <utility>

namespace rummi::gateway {

void SentMatches::take_part(Client& client, PlayerId player, const v1::SendMatch& sent, const Respond& respond) {
  const DeviceMatchLimits& limits = services_.limits.device_matches;
  std::string bytes = std::exchange(client.match_sent, {});
  if (sent.offset() == 0) bytes.clear();
  if (!client.may_send_matches) return respond(reply_with(ErrorCode::no_solo));
  if (sent.offset() != bytes.size()) return respond(reply_with(ErrorCode::not_now));
  bytes += sent.part();
  if (bytes.size() > limits.bytes)
    return respond(reply_with(ErrorCode::message_too_large, static_cast<int>(limits.bytes)));
  if (!sent.last()) {
    client.match_sent = std::move(bytes);
    return respond({});
  }
  players_.keep_match({player, std::move(bytes), services_.clock.unix_seconds(), services_.random.bits(), limits},
                      lifetime_.guard([this, player, respond](const Result<MatchId, ErrorCode>& match) {
                        if (!match) return respond(reply_with(match.error()));
                        accounts_.refresh(player);
                        v1::Reply reply;
                        reply.set_match_id(to_text(*match));
                        respond(std::move(reply));
                      }));
}

}  // namespace rummi::gateway

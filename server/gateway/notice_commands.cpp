#include "gateway/notice_commands.hpp"

#include "notices/web_push.hpp"
#include "protocol/codec.hpp"

namespace rummi::gateway {

bool NoticeCommands::carry_out(const Client& client, const Visitor& visitor, const v1::Command& command) {
  const auto answer = [&]() -> Finished {
    return lifetime_.guard([this, respond = clients_.responder(client, command)](ErrorCode outcome) {
      courier_.look_soon();
      respond(reply_with(outcome));
    });
  };
  switch (command.kind_case()) {
    case v1::Command::kSubscribe: subscribe(visitor.device, command.subscribe(), answer()); break;
    case v1::Command::kUnsubscribe: store_.unsubscribe(visitor.device, answer()); break;
    case v1::Command::kAcknowledge:
      store_.acknowledge(visitor.player, protocol::decode(command.acknowledge()), answer());
      break;
    case v1::Command::kTestNotice:
      store_.add_test(visitor.device, clock_.unix_seconds(), [done = answer()](const Result<bool, ErrorCode>& added) {
        done(added ? ErrorCode::none : added.error());
      });
      break;
    default: return false;
  }
  return true;
}

void NoticeCommands::subscribe(DeviceId device, v1::Subscribe wish, const Finished& done) {
  wish.DiscardUnknownFields();
  if (wish.endpoint().empty())
    return store_.subscribe(device, notices::Service::none, std::move(wish), clock_.unix_seconds(), done);

  if (!courier_.settings().web_push) return done(ErrorCode::no_push);
  const auto endpoint = notices::read_endpoint(wish.endpoint(), courier_.settings().own_origin);
  if (!endpoint) return done(ErrorCode::unknown_push_service);
  const auto page = play::read_address(wish.origin());
  if (!page || !notices::are_browser_keys(wish.p256dh(), wish.auth())) return done(ErrorCode::malformed);
  wish.set_origin(page->origin());
  store_.subscribe(device, endpoint->service, std::move(wish), clock_.unix_seconds(), done);
}

}  // namespace rummi::gateway

#include <gmock/gmock.h>

#include <boost/asio/io_context.hpp>

#include "kit/silent_port.hpp"
#include "online/address_race.hpp"
#include "playing.hpp"

namespace rummi::test {

TEST(Connecting, PassesOverAnAddressThatStaysSilent) {
  namespace ip = boost::asio::ip;
  const Server server;
  const std::uint16_t port = server.address().port;
  const SilentPort silent(port);
  boost::asio::io_context context;
  std::string reached;
  cli::connect_to_any(context.get_executor(),
                      {{ip::make_address(SilentPort::kAddress), port}, {ip::address_v4::loopback(), port}},
                      [&](boost::system::error_code error, ip::tcp::socket socket) {
                        reached = error ? error.message() : socket.remote_endpoint().address().to_string();
                      });
  context.run_for(std::chrono::seconds(30));
  EXPECT_EQ(reached, "127.0.0.1");
}

TEST(Connecting, WithAnInviteJoinsItsRoom) {
  const Server server;
  play::Invite invite = server.link();
  invite.code = "ACD347";
  EXPECT_THAT(trouble_playing(invite.link()), testing::HasSubstr("no_such_room"));
  EXPECT_THAT(trouble_playing(invite.link().substr(0, 50)), testing::HasSubstr("damaged or incomplete"));
}

}  // namespace rummi::test

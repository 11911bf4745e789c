#include "online/address_race.hpp"

#include <boost/asio/steady_timer.hpp>
#include <list>

namespace rummi::cli {
namespace {

class AddressRace : public std::enable_shared_from_this<AddressRace> {
 public:
  using Protocol = boost::asio::ip::tcp;
  using Done = std::function<void(boost::system::error_code, Protocol::socket)>;

  AddressRace(const boost::asio::any_io_executor& executor, std::vector<Protocol::endpoint> addresses, Done done)
      : addresses_(std::move(addresses)), done_(std::move(done)), next_(executor) {}

  void try_next() {
    if (!done_ || sockets_.size() == addresses_.size()) return;
    const Protocol::endpoint& address = addresses_[sockets_.size()];
    Protocol::socket& socket = sockets_.emplace_back(next_.get_executor());
    socket.async_connect(address, [self = shared_from_this(), &socket](boost::system::error_code error) {
      self->attempt_ended(error, socket);
    });
    next_.expires_after(std::chrono::milliseconds(250));
    next_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
      if (!cancelled) self->try_next();
    });
  }

 private:
  void attempt_ended(boost::system::error_code error, Protocol::socket& socket) {
    if (!done_) return;
    if (error && ++failures_ < addresses_.size()) return try_next();
    std::exchange(done_, {})(error, std::move(socket));
    next_.cancel();
    sockets_.clear();
  }

  std::vector<Protocol::endpoint> addresses_;
  Done done_;
  boost::asio::steady_timer next_;
  std::list<Protocol::socket> sockets_;
  std::size_t failures_ = 0;
};

}  // namespace

void connect_to_any(const boost::asio::any_io_executor& executor, std::vector<boost::asio::ip::tcp::endpoint> addresses,
                    std::function<void(boost::system::error_code, boost::asio::ip::tcp::socket)> done) {
  std::make_shared<AddressRace>(executor, std::move(addresses), std::move(done))->try_next();
}

}  // namespace rummi::cli

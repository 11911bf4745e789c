#include "kit/silent_port.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <system_error>

namespace rummi::test {

SilentPort::SilentPort(std::uint16_t port)
    : descriptors_{socket(AF_INET, SOCK_STREAM, 0), socket(AF_INET, SOCK_STREAM, 0)} {
  const sockaddr_in place{AF_INET, htons(port), {inet_addr(kAddress)}};
  const auto* address = reinterpret_cast<const sockaddr*>(&place);
  // With its queue full, a listener ignores whoever comes next.
  if (bind(descriptors_[0], address, sizeof place) != 0 || listen(descriptors_[0], 0) != 0 ||
      connect(descriptors_[1], address, sizeof place) != 0) {
    throw std::system_error(errno, std::generic_category(), "a silent port");
  }
}

SilentPort::~SilentPort() {
  for (const int descriptor : descriptors_) close(descriptor);
}

}  // namespace rummi::test

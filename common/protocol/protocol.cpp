#include "protocol/protocol.hpp"

namespace rummi::protocol {

bool parse(std::string_view frame, google::protobuf::MessageLite& message) {
#if GOOGLE_PROTOBUF_VERSION < 4022000
  [[maybe_unused]] static const auto kSilenced = google::protobuf::SetLogHandler(nullptr);
#endif
  return message.ParseFromArray(frame.data(), static_cast<int>(frame.size()));
}

}  // namespace rummi::protocol

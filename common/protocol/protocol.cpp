#include "protocol/protocol.hpp"

#include "game/words.hpp"

namespace rummi::protocol {

v1::Error error(v1::ErrorCode code, std::uint32_t argument) {
  v1::Error message;
  message.set_code(code);
  message.set_argument(argument);
  return message;
}

std::string name(v1::ErrorCode code) {
  if (!v1::ErrorCode_IsValid(code)) return "error_" + std::to_string(code);
  return game::plain_word(v1::ErrorCode_Name(code).substr(std::string_view("ERROR_").size()));
}

bool parse(std::string_view frame, google::protobuf::MessageLite& message) {
#if GOOGLE_PROTOBUF_VERSION < 4022000
  [[maybe_unused]] static const auto kSilenced = google::protobuf::SetLogHandler(nullptr);
#endif
  return message.ParseFromArray(frame.data(), static_cast<int>(frame.size()));
}

}  // namespace rummi::protocol

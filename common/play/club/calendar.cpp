#include "play/club/calendar.hpp"

#include <chrono>

namespace rummi::play {
namespace {

/// As 20261225T183000Z.
std::string utc_stamp(std::int64_t unix_seconds) {
  namespace chrono = std::chrono;
  const chrono::sys_seconds time{chrono::seconds(unix_seconds)};
  const chrono::year_month_day day(chrono::floor<chrono::days>(time));
  const chrono::hh_mm_ss clock(time - chrono::floor<chrono::days>(time));
  const auto two_digits = [](auto value) { return std::to_string(100 + static_cast<int>(value)).substr(1); };
  return std::to_string(static_cast<int>(day.year())) + two_digits(static_cast<unsigned>(day.month())) +
         two_digits(static_cast<unsigned>(day.day())) + "T" + two_digits(clock.hours().count()) +
         two_digits(clock.minutes().count()) + two_digits(clock.seconds().count()) + "Z";
}

std::string as_text_value(const std::string& text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '\\' || letter == ';' || letter == ',') escaped += '\\';
    escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return escaped;
}

/// A line may have 75 bytes, and is never broken within a character.
std::string folded(const std::string& line) {
  constexpr int kRoomForAnyCharacter = 71;
  std::string text;
  int bytes = 0;
  for (const char letter : line) {
    if (bytes >= kRoomForAnyCharacter && (static_cast<unsigned char>(letter) & 0xC0U) != 0x80U) {
      text += "\r\n ";
      bytes = 1;
    }
    text += letter;
    ++bytes;
  }
  return text + "\r\n";
}

}  // namespace

std::string calendar_file(const ClubView& club, const std::string& title, const std::string& origin, std::int64_t now) {
  std::string file = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Rummi//Club//EN\r\nBEGIN:VEVENT\r\n";
  file += folded("UID:" +
                 as_text_value("rummi-" + std::to_string(club.id) + "-" + std::to_string(club.next_game) + origin));
  file += folded("DTSTAMP:" + utc_stamp(now)) + folded("DTSTART:" + utc_stamp(club.next_game)) + "DURATION:PT2H\r\n";
  file += folded("SUMMARY:" + as_text_value(title));
  if (!origin.empty()) file += folded("LOCATION:" + as_text_value(origin + "/"));
  return file + "END:VEVENT\r\nEND:VCALENDAR\r\n";
}

}  // namespace rummi::play

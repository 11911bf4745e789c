#include "play/club/calendar.hpp"

#include <algorithm>
#include <chrono>

namespace rummi::play {
namespace {

/// As 20261225T183000.
std::string stamp(std::int64_t unix_seconds) {
  namespace chrono = std::chrono;
  const chrono::sys_seconds time{chrono::seconds(unix_seconds)};
  const chrono::year_month_day day(chrono::floor<chrono::days>(time));
  const chrono::hh_mm_ss clock(time - chrono::floor<chrono::days>(time));
  const auto two_digits = [](auto value) { return std::to_string(100 + static_cast<int>(value)).substr(1); };
  return std::to_string(static_cast<int>(day.year())) + two_digits(static_cast<unsigned>(day.month())) +
         two_digits(static_cast<unsigned>(day.day())) + "T" + two_digits(clock.hours().count()) +
         two_digits(clock.minutes().count()) + two_digits(clock.seconds().count());
}

/// As +0100.
std::string offset_text(int seconds) { return (seconds < 0 ? "-" : "+") + stamp(std::abs(seconds)).substr(9, 4); }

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

std::string zone_lines(const std::string& zone, const std::vector<ZoneOffset>& offsets) {
  const int winter = std::ranges::min(offsets, {}, &ZoneOffset::seconds).seconds;
  std::string lines = "BEGIN:VTIMEZONE\r\n" + folded("TZID:" + zone);
  int before = offsets.front().seconds;
  for (const auto& [since, seconds] : offsets) {
    const std::string part = seconds > winter ? "DAYLIGHT\r\n" : "STANDARD\r\n";
    lines.append("BEGIN:" + part)
        .append(folded("DTSTART:" + stamp(since + before)))
        .append(folded("TZOFFSETFROM:" + offset_text(before)))
        .append(folded("TZOFFSETTO:" + offset_text(seconds)))
        .append("END:" + part);
    before = seconds;
  }
  return lines + "END:VTIMEZONE\r\n";
}

}  // namespace

std::string calendar_file(const ClubView& club, const std::string& title, const std::string& origin, std::int64_t now) {
  const GameSchedule& schedule = club.schedule;
  const std::string id = std::to_string(club.id);
  std::string file = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Rummi//Club//EN\r\n";
  std::string start = folded("DTSTART:" + stamp(club.next_game) + "Z");
  if (!schedule.offsets.empty()) {
    // It stands in a parameter, where nothing can be escaped.
    std::string zone = as_text_value(club.time_zone);
    std::erase_if(zone, [](char letter) { return std::string_view("\\;,:\"").find(letter) != std::string_view::npos; });
    file += zone_lines(zone, schedule.offsets);
    start = folded("DTSTART;TZID=" + zone + ":" + stamp(club.next_game + schedule.offsets.front().seconds)) +
            "RRULE:FREQ=WEEKLY\r\n";
  }
  file +=
      "BEGIN:VEVENT\r\n" +
      folded("UID:" + as_text_value("rummi-" + id + "-" +
                                    std::to_string(schedule.series != 0 ? schedule.series : club.next_game) + origin));
  file += folded("SEQUENCE:" + std::to_string(schedule.sequence)) + folded("DTSTAMP:" + stamp(now) + "Z") + start +
          "DURATION:PT2H\r\n" + folded("SUMMARY:" + as_text_value(title));
  if (!origin.empty())
    file += folded("LOCATION:" + as_text_value(origin + "/?club=" + id)) + folded("URL:" + origin + "/?club=" + id);
  file += "BEGIN:VALARM\r\nACTION:DISPLAY\r\n" + folded("DESCRIPTION:" + as_text_value(title)) +
          "TRIGGER:-PT15M\r\nEND:VALARM\r\n";
  return file + "END:VEVENT\r\nEND:VCALENDAR\r\n";
}

}  // namespace rummi::play

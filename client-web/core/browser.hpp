#pragma once

#include "core/game_values.hpp"
#include "play/table/device.hpp"

namespace rummi::web {

/// The core's device, on the Host of src/state/host.ts.
class Browser final : public play::Device {
 public:
  play::Milliseconds now() const override { return play::Milliseconds(call_host<std::int64_t>("now")); }
  std::int64_t unix_seconds() const override { return call_host<std::int64_t>("unixSeconds"); }
  void after(play::Milliseconds delay, std::function<void()> action) override {
    call_host("after", static_cast<int>(delay.count()), action);
  }
  void cue(play::Cue cue) override { call_host("cue", cue, play::sound_of(cue.kind)); }
  board::Style style() const override { return call_host<board::Style>("style"); }
  play::Region region() const override { return call_host<play::Region>("region"); }
  std::string recall(const std::string& key) const override { return call_host<std::string>("recall", key); }
  void remember(const std::string& key, const std::string& value) override { call_host("remember", key, value); }
  void find_plays(const play::PlayQuestion& question, std::function<void(play::Plays)> done) override {
    call_host("findPlays", question, done);
  }
};

inline std::string sha256(std::string_view text) { return call_host<std::string>("sha256", std::string(text)); }

inline Browser& browser() {
  static Browser the_browser;
  return the_browser;
}

}  // namespace rummi::web

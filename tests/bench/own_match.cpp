// Prints the record of one round on a device's own table, in which a person only draws against the expert. A test of
// the page plays the same from the same seed.

#include <iostream>

#include "../play/fake_device.hpp"
#include "kit/own_screen.hpp"
#include "records/record.hpp"

int main(int count, char** arguments) try {
  using namespace rummi;
  test::FakeClock clock;
  test::FakeDevice device(clock);
  test::OwnScreen screen(device, clock, std::stoull(count > 1 ? arguments[1] : "1"));
  screen.begin({"Rosa"}, "family rounds=1", game::Level::expert);
  while (screen.room().phase() != play::Phase::finished) screen.take_turn(true);
  std::cout << records::record_json(screen.stored.value().match) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

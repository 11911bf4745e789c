#include <sys/stat.h>

#include "app/command_line.hpp"

int main(int argc, char** argv) {
  // The database, its copies and the port file all hold what only their owner should read.
  umask(S_IRWXG | S_IRWXO);
  return rummi::app::run_command_line(argc, argv, RUMMI_VERSION);
}

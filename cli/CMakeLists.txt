rummi_library(offline PUBLIC rummi_game nlohmann_json::nlohmann_json PRIVATE rummi_solver rummi_bots fmt::fmt Threads::Threads)
rummi_library(online PUBLIC rummi_protocol rummi_records nlohmann_json::nlohmann_json PRIVATE rummi_bots rummi_offline Boost::headers OpenSSL::SSL Threads::Threads)
rummi_program(rummi-cli SOURCES main.cpp arena_command.cpp load_command.cpp offline_commands.cpp play_command.cpp puzzle_command.cpp verify_command.cpp
                        LIBRARIES rummi_offline rummi_online rummi_puzzle CLI11::CLI11 absl::time)

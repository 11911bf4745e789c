rummi_library(offline PUBLIC rummi_game nlohmann_json::nlohmann_json PRIVATE rummi_solver rummi_bots rummi_unicode absl::strings fmt::fmt Threads::Threads)
rummi_library(online PUBLIC rummi_protocol rummi_records nlohmann_json::nlohmann_json PRIVATE rummi_bots rummi_offline Boost::headers OpenSSL::SSL Threads::Threads)
rummi_program(rummi-cli SOURCES main.cpp arena_command.cpp load_command.cpp offline_commands.cpp play_command.cpp puzzle_command.cpp verify_command.cpp
                        LIBRARIES rummi_offline rummi_online rummi_puzzle CLI11::CLI11 absl::time)

# offline/tile_words.cpp includes the messages whose ids begin with "typed.". Such a line of JSON is also one of C++.
set(words "")
foreach(catalogue IN LISTS RUMMI_CATALOGUES)
  file(READ ${catalogue} messages)
  string(REGEX MATCHALL "\"typed\\.[a-z]+\": \"[^\"]+\"" lines "${messages}")
  list(TRANSFORM lines REPLACE "(.+): (.+)" "{\\1, \\2},\n")
  string(APPEND words ${lines})
endforeach()
file(CONFIGURE OUTPUT generated/tile_words.inc CONTENT "@words@" @ONLY)
target_include_directories(rummi_offline PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

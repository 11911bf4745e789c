find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

rummi_library(kit PUBLIC rummi_gateway rummi_own_table rummi_store rummi_records rummi_online rummi_solver absl::strings nlohmann_json::nlohmann_json GTest::gtest GTest::gmock spdlog::spdlog)
target_compile_definitions(rummi_kit PRIVATE RUMMI_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             RUMMI_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

# rummi_tests(<name> FOLDERS folders… LIBRARIES libs… [PROPERTIES …]) makes one program of every source in the folders.
function(rummi_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;PROPERTIES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name} ${sources})
  rummi_warnings(${name})
  # Tests take far longer to optimise than to run.
  target_compile_options(${name} PRIVATE -Og)
  target_link_libraries(${name} PRIVATE rummi_kit ${arg_LIBRARIES})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ${arg_PROPERTIES})
endfunction()

# rummi_benchmark(<name> libs…) makes a program of bench/<name>.cpp, which a script or another test runs.
function(rummi_benchmark name)
  add_executable(${name} bench/${name}.cpp)
  rummi_warnings(${name})
  target_link_libraries(${name} PRIVATE rummi_kit rummi_offline ${ARGN})
endfunction()

rummi_benchmark(solver_bench)
rummi_benchmark(history_bench rummi_review)
rummi_benchmark(days_bench)
rummi_benchmark(own_match)

rummi_tests(common_tests FOLDERS game solver bots review puzzle protocol referee LIBRARIES rummi_review rummi_offline rapidcheck GTest::gtest_main)
rummi_tests(server_tests FOLDERS rooms clubs notices store app LIBRARIES rummi_app GTest::gtest_main)
rummi_tests(end_to_end_tests FOLDERS end_to_end LIBRARIES GTest::gtest_main)
add_dependencies(end_to_end_tests rummi-server rummi-cli)
rummi_tests(simulation FOLDERS simulation LIBRARIES GTest::gtest_main)
rummi_tests(play_tests FOLDERS board play LIBRARIES rummi_play_history rummi_play_learn rummi_play_club rummi_play_player rummi_play_score rummi_bots nlohmann_json::nlohmann_json GTest::gtest_main)

add_test(NAME DockerHost COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hosting/host_test)
add_test(NAME TunnelWatch COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hosting/tunnel_test)
add_test(NAME WindowsCheckout COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hosting/checkout_test)
add_test(NAME BenchmarkJudge COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bench/judge_test)

rummi_library(fuzz PUBLIC rummi_kit rummi_board)
target_link_libraries(server_tests PRIVATE rummi_fuzz)
if(RUMMI_SANITIZE MATCHES fuzzer)
  # libFuzzer has the main function, and the library has the rest.
  file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
  add_executable(fuzzer ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
  target_link_libraries(fuzzer PRIVATE rummi_fuzz)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

if(RUMMI_WEB)
  target_compile_definitions(end_to_end_tests PRIVATE RUMMI_WEB)
  # Each file of client-web/tests is one test here, with a Chromium of its own.
  set(web ${PROJECT_SOURCE_DIR}/client-web)
  file(GLOB_RECURSE web_test_sources CONFIGURE_DEPENDS ${web}/tests/*.ts)
  file(GLOB web_programs CONFIGURE_DEPENDS ${web}/tests/*.ts)
  add_custom_command(
    OUTPUT web_tests.stamp DEPENDS ${web_test_sources} WORKING_DIRECTORY ${web}
    COMMAND node_modules/.bin/esbuild ${web_programs} --bundle --platform=node --format=esm --packages=external
            --sourcemap=inline --log-level=warning --outdir=generated/tests
    COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/web_tests.stamp)
  add_custom_target(web_tests ALL DEPENDS web_tests.stamp)
  add_dependencies(web_tests rummi-server rummi-cli own_match)
  list(FILTER web_programs INCLUDE REGEX "\\.test\\.ts$")
  foreach(source ${web_programs})
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME Browser.${name} COMMAND ${RUMMI_NODE} --enable-source-maps generated/tests/${name}.test.js
             WORKING_DIRECTORY ${web})
    # The cost starts them first, so that short tests fill the cores at the end.
    set_tests_properties(Browser.${name} PROPERTIES TIMEOUT 900 COST 100
                         ENVIRONMENT RUMMI_BIN_DIR=${PROJECT_BINARY_DIR}/bin)
  endforeach()
endif()

if(RUMMI_CLIENT)
  find_package(Qt6 REQUIRED COMPONENTS DBus Quick Test)
  rummi_library(screen PUBLIC rummi_kit rummi_client rummi_clientplugin Qt6::Test)
  add_dependencies(rummi_screen rummi rummi-cli)
  # With no graphics card, Qt's software renderer takes a third of the time of OpenGL, which a few tests then cover.
  rummi_tests(client_tests FOLDERS client LIBRARIES rummi_screen Qt6::DBus PROPERTIES ENVIRONMENT QT_QUICK_BACKEND=software)
  add_test(NAME WithOpenGL COMMAND client_tests --gtest_filter=Seeing.*:Portrait.*)
  if(RUMMI_WEB)
    target_compile_definitions(client_tests PRIVATE RUMMI_WEB)
    add_dependencies(client_tests web_tests)
  endif()
  rummi_benchmark(client_bench rummi_screen)
endif()

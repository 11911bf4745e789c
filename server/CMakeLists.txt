rummi_library(rooms PUBLIC rummi_wire rummi_bots PRIVATE rummi_solver spdlog::spdlog)
rummi_library(store PUBLIC rummi_rooms PRIVATE SQLite3::SQLite3 spdlog::spdlog Threads::Threads)
rummi_library(net PUBLIC rummi_rooms PRIVATE Boost::headers OpenSSL::SSL spdlog::spdlog Threads::Threads)
rummi_library(app PUBLIC rummi_net rummi_store PRIVATE CLI11::CLI11 tomlplusplus::tomlplusplus OpenSSL::Crypto
                                              spdlog::spdlog)
rummi_program(rummi-server SOURCES main.cpp LIBRARIES rummi_app)

# store/schema.cpp includes the migrations as a list of string literals, in the order of their numbers.
file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
set(literals "")
foreach(migration IN LISTS migrations)
  file(READ ${migration} sql)
  string(APPEND literals "R\"sql(${sql})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT generated/migrations.inc CONTENT "@literals@" @ONLY)
target_include_directories(rummi_store PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

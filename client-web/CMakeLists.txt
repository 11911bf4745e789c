set(bundle ${CMAKE_CURRENT_BINARY_DIR}/bundle.cpp)
if(NOT RUMMI_WEB)
  set(bundle ${CMAKE_CURRENT_BINARY_DIR}/no_bundle.cpp)
  file(CONFIGURE OUTPUT ${bundle} CONTENT "#include \"pages/bundle.hpp\"\nrummi::pages::Bundle rummi::pages::bundle() { return {}; }\n")
endif()
add_library(rummi_bundle STATIC ${bundle})
target_include_directories(rummi_bundle PRIVATE ${PROJECT_SOURCE_DIR}/server)
if(NOT RUMMI_WEB)
  return()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Wasm.cmake)
find_program(RUMMI_NODE NAMES node nodejs REQUIRED)
find_program(RUMMI_NPM npm REQUIRED)

set(core game solver review puzzle board play/state play/session play/links play/words play/table play/room play/history play/learn play/club
  play/player play/record play/score bots referee own_table)
list(TRANSFORM core PREPEND common/)
rummi_wasm_objects(objects ${core} client-web/core)
foreach(module page study)
  rummi_wasm_objects(own client-web/core/${module})
  list(APPEND wasm ${CMAKE_CURRENT_BINARY_DIR}/${module}.wasm)
  rummi_wasm(${CMAKE_CURRENT_BINARY_DIR}/${module}.wasm "${objects};${own}"
             -Wl,--compress-relocations,--export=call,--export=resume,--stack-first,-z,stack-size=1048576)
endforeach()


# Nothing links this. It has the compiler and clang-tidy check the sources as they do all the others.
if(RUMMI_TESTS)
  rummi_library(core PUBLIC rummi_play_history rummi_play_learn rummi_play_club rummi_play_player rummi_play_links
    rummi_play_record rummi_play_score rummi_own_table rummi_url rummi_unicode)
  foreach(module page study)
    rummi_library(core/${module} PUBLIC rummi_core)
  endforeach()
endif()
add_executable(describe_core core/describe/main.cpp)
rummi_warnings(describe_core)
target_compile_options(describe_core PRIVATE -O0)
target_include_directories(describe_core PRIVATE .)
target_link_libraries(describe_core PRIVATE rummi_play_history rummi_play_learn rummi_play_club rummi_play_player rummi_play_links
    rummi_play_record rummi_play_score rummi_own_table rummi_url rummi_unicode)

set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed} DEPENDS package-lock.json WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                   COMMAND ${RUMMI_NPM} ci --no-audit --no-fund --ignore-scripts --loglevel=error)

# TypeScript's tools look for what is generated beside the sources.
set(generated ${CMAKE_CURRENT_SOURCE_DIR}/generated)
set(described ${CMAKE_CURRENT_BINARY_DIR}/core.ts)
add_custom_command(OUTPUT ${described} COMMAND describe_core > ${described} DEPENDS describe_core)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* build/* ${PROJECT_SOURCE_DIR}/art/* ${PROJECT_SOURCE_DIR}/proto/*.proto)
add_custom_command(
  OUTPUT ${bundle} DEPENDS ${sources} ${RUMMI_CATALOGUES} ${installed} ${wasm} ${described}
  COMMAND node_modules/.bin/esbuild build/main.ts --bundle --platform=node --format=esm --packages=external
          --log-level=warning --outfile=${generated}/build.mjs
  COMMAND ${RUMMI_NODE} ${generated}/build.mjs $<TARGET_FILE:protobuf::protoc> ${bundle} ${PROJECT_BINARY_DIR}/site ${described} ${wasm}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Building the browser client")

# The settings that every target shares, and the functions that declare one.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Otherwise position-independent code may not inline one of its own functions into another.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-fno-semantic-interposition)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(RUMMI_SANITIZE)
  add_compile_options(-fsanitize=${RUMMI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${RUMMI_SANITIZE})
endif()

function(rummi_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                             -Wno-missing-field-initializers)
  endif()
  # g++ 12 reports overlapping copies inside std::string's operator+ that cannot happen (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${RUMMI_STRICT})
endfunction()

# Lets `target`, and only what links it, include the headers of `folder` as "<name>/header.hpp". Putting the parent
# folder on the include path would expose its siblings too, and a dependency could then point the wrong way unnoticed.
function(rummi_export_headers target name folder)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.hpp)
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${root}/${name}/${header} CONTENT "#include \"${folder}/${header}\"\n")
  endforeach()
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# rummi_library(<folder> [PUBLIC libs…] [PRIVATE libs…]) makes a target of every source in the folder: rummi_game of
# game, and rummi_play_state of play/state.
function(rummi_library name)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  string(REPLACE / _ target rummi_${name})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  add_library(${target} STATIC ${sources})
  rummi_export_headers(${target} ${name} ${folder})
  rummi_warnings(${target})
  target_link_libraries(${target} ${ARGN})
endfunction()

add_custom_target(programs)

# rummi_program(<name> SOURCES files… LIBRARIES libs…) makes bin/<name>.
function(rummi_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  add_dependencies(programs ${name})
  rummi_warnings(${name})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
  target_compile_definitions(${name} PRIVATE RUMMI_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endfunction()

# Builds for the browser with Debian's clang, whatever compiler makes the rest.

find_program(RUMMI_WASM_CXX NAMES clang++-19 clang++ REQUIRED)
set(RUMMI_WASM_FLAGS --target=wasm32-wasi -std=c++20 -Oz -flto -DNDEBUG -fno-exceptions -fno-rtti -fno-threadsafe-statics
                     -mbulk-memory -fconstexpr-steps=100000000)

# rummi_wasm(<file> FOLDERS folders… [OPTIONS options…]) links every source in the folders into one module.
function(rummi_wasm module)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;OPTIONS")
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" includes ${sources})
    string(REPLACE / _ name ${folder})
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/wasm/${name})
    file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${includes}")
    add_custom_command(OUTPUT ${unit}.o DEPENDS ${unit}.cpp DEPFILE ${unit}.d COMMENT "Building ${folder} for WebAssembly"
                       COMMAND ${RUMMI_WASM_CXX} ${RUMMI_WASM_FLAGS} -I${PROJECT_SOURCE_DIR}/common
                               -I${CMAKE_CURRENT_SOURCE_DIR} -MD -MF ${unit}.d -c ${unit}.cpp -o ${unit}.o VERBATIM)
    list(APPEND objects ${unit}.o)
  endforeach()
  add_custom_command(OUTPUT ${module} DEPENDS ${objects} VERBATIM
                     COMMAND ${RUMMI_WASM_CXX} ${RUMMI_WASM_FLAGS} -mexec-model=reactor -Wl,--strip-all ${arg_OPTIONS}
                             ${objects} -o ${module})
endfunction()

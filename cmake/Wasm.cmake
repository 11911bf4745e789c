# Builds for the browser with Debian's clang, whatever compiler makes the rest.

find_program(RUMMI_WASM_CXX NAMES clang++-19 clang++ REQUIRED)
set(RUMMI_WASM_FLAGS --target=wasm32-wasi -std=c++20 -Oz -flto -DNDEBUG -fno-exceptions -fno-rtti -fno-threadsafe-statics
                     -mbulk-memory -fconstexpr-steps=100000000)

# rummi_wasm_objects(<variable> folders…) compiles every source in the folders, and lists the objects in the variable.
function(rummi_wasm_objects variable)
  set(objects "")
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" includes ${sources})
    string(REPLACE / _ name ${folder})
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/wasm/${name})
    file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${includes}")
    add_custom_command(OUTPUT ${unit}.o DEPENDS ${unit}.cpp DEPFILE ${unit}.d COMMENT "Building ${folder} for WebAssembly"
                       COMMAND ${RUMMI_WASM_CXX} ${RUMMI_WASM_FLAGS} -I${PROJECT_SOURCE_DIR}/common -I${PROJECT_BINARY_DIR}/common/generated
                               -I${CMAKE_CURRENT_SOURCE_DIR} -MD -MF ${unit}.d -c ${unit}.cpp -o ${unit}.o VERBATIM)
    list(APPEND objects ${unit}.o)
  endforeach()
  set(${variable} ${objects} PARENT_SCOPE)
endfunction()

# rummi_wasm(<file> <objects> options…) links a module, which keeps only what its exports need.
function(rummi_wasm module objects)
  add_custom_command(OUTPUT ${module} DEPENDS ${objects} VERBATIM
                     COMMAND ${RUMMI_WASM_CXX} ${RUMMI_WASM_FLAGS} -mexec-model=reactor -Wl,--strip-all ${ARGN}
                             ${objects} -o ${module})
endfunction()

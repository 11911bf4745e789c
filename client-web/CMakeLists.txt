if(NOT RUMMI_WEB)
  return()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Wasm.cmake)

set(core game solver review board play/state play/words play/table play/room play/history play/learn)
list(TRANSFORM core PREPEND common/)
rummi_wasm(${CMAKE_CURRENT_BINARY_DIR}/core.wasm FOLDERS ${core} OPTIONS -Wl,--export-all)
add_custom_target(web ALL DEPENDS core.wasm)

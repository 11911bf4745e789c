file(GLOB protos CONFIGURE_DEPENDS rummi/v1/*.proto)
add_library(rummi_proto STATIC ${protos})
protobuf_generate(TARGET rummi_proto IMPORT_DIRS ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(rummi_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(rummi_proto PUBLIC protobuf::libprotobuf)
# Each generated file defines the same static names.
set_target_properties(rummi_proto PROPERTIES UNITY_BUILD OFF)

rummi_library(board PUBLIC rummi_game PRIVATE rummi_solver)
if(NOT RUMMI_CLIENT)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Quick WebSockets Multimedia Svg LinguistTools)

if(QT_KNOWN_POLICY_QTP0004)
  qt_policy(SET QTP0004 NEW)
endif()

# Protobuf has fields called `slots` and `signals`.
add_compile_definitions(QT_NO_KEYWORDS)

set(CMAKE_AUTOMOC ON)
rummi_library(network PUBLIC rummi_protocol rummi_records Qt6::WebSockets)

file(GLOB sources CONFIGURE_DEPENDS models/*.cpp models/*.hpp)
file(GLOB_RECURSE qml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} qml/*.qml)
file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} assets/*)
set_source_files_properties(qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
add_library(rummi_client STATIC ${sources})
qt_add_qml_module(rummi_client URI Rummi VERSION 1.0 RESOURCE_PREFIX /qml OUTPUT_DIRECTORY Rummi NO_CACHEGEN
                  DEPENDENCIES QtQuick QML_FILES ${qml} RESOURCES ${assets})
rummi_warnings(rummi_client)
target_include_directories(rummi_client PUBLIC models)
target_compile_definitions(rummi_client PUBLIC QT_NO_KEYWORDS)
target_link_libraries(rummi_client PUBLIC rummi_board rummi_network rummi_review Qt6::Quick PRIVATE Qt6::Multimedia Qt6::Svg)

qt_add_lrelease(rummi_client TS_FILES translations/rummi_en.ts translations/rummi_es.ts
                QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent)
qt_add_resources(rummi_client translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

rummi_program(rummi SOURCES main.cpp LIBRARIES rummi_client rummi_clientplugin)
add_dependencies(rummi rummi-server)

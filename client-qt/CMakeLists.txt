if(NOT RUMMI_CLIENT)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Quick DBus WebSockets Multimedia Svg)
find_package(ICU REQUIRED COMPONENTS uc i18n)

if(QT_KNOWN_POLICY_QTP0004)
  qt_policy(SET QTP0004 NEW)
endif()

# Protobuf has fields called `slots` and `signals`.
add_compile_definitions(QT_NO_KEYWORDS)

set(CMAKE_AUTOMOC ON)
rummi_library(words PUBLIC rummi_play_words Qt6::Core PRIVATE ICU::i18n ICU::uc)
rummi_library(files PUBLIC rummi_records rummi_play_words Qt6::Core)
rummi_library(network PUBLIC rummi_files Qt6::WebSockets)

# These folders are one QML module. Each has the QML of a screen or a part of one, beside the adapters that it binds to.
set(folders app club controls device dialogs history home learn lobby room table)
foreach(folder IN LISTS folders)
  file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(APPEND sources ${found})
endforeach()
file(GLOB qml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.qml)
set_source_files_properties(controls/Words.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
add_library(rummi_client STATIC ${sources})
qt_add_qml_module(rummi_client URI Rummi VERSION 1.0 RESOURCE_PREFIX /qml OUTPUT_DIRECTORY Rummi NO_CACHEGEN
                  DEPENDENCIES QtQuick QML_FILES ${qml})
rummi_warnings(rummi_client)
# Qt's registration of the types includes each header by its bare name.
target_include_directories(rummi_client PUBLIC . PRIVATE ${folders})
target_compile_definitions(rummi_client PUBLIC QT_NO_KEYWORDS)
target_link_libraries(rummi_client PUBLIC rummi_words rummi_network rummi_play_history rummi_play_learn rummi_play_club rummi_play_player Qt6::Quick
                                   PRIVATE Qt6::DBus Qt6::Multimedia Qt6::Svg PkgConfig::qrcodegen)
qt_add_resources(rummi_client translations PREFIX /translations BASE ${PROJECT_SOURCE_DIR}/translations
                 FILES ${RUMMI_CATALOGUES})
file(GLOB art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/art/*.json ${PROJECT_SOURCE_DIR}/art/*.svg)
qt_add_resources(rummi_client art PREFIX /art BASE ${PROJECT_SOURCE_DIR}/art FILES ${art})

rummi_program(rummi SOURCES main.cpp LIBRARIES rummi_client rummi_clientplugin)
add_dependencies(rummi rummi-server)

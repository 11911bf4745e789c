rummi_library(game)
rummi_library(solver PUBLIC rummi_game)
rummi_library(bots PUBLIC rummi_game PRIVATE rummi_solver)
rummi_library(wire PUBLIC rummi_game rummi_proto PRIVATE PkgConfig::utf8proc)

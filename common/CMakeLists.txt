# Standard C++ with no library and no exception, so that they also build for WebAssembly.
rummi_library(game)
rummi_library(solver PUBLIC rummi_game)
rummi_library(bots PUBLIC rummi_game PRIVATE rummi_solver)
rummi_library(review PUBLIC rummi_solver)
rummi_library(play/state PUBLIC rummi_game)

rummi_library(unicode PRIVATE PkgConfig::utf8proc)
rummi_library(crypto PUBLIC OpenSSL::Crypto)
rummi_library(protocol PUBLIC rummi_play_state rummi_unicode rummi_crypto rummi_proto)
rummi_library(records PUBLIC rummi_protocol)

# Everything that the build and the tests need, from conda-forge, for systems other than Debian and Ubuntu.
# docs/installing.md has the commands.
name: rummi
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - cli11
  - fmt
  - icu
  - libabseil
  - libboost-devel
  - libprotobuf
  - libsqlite
  - libutf8proc
  - nlohmann_json
  - openssl
  - spdlog >=1.15
  - tomlplusplus
  - zlib
  - qt6-main
  - qt6-multimedia
  - gtest
  - gmock
  - rapidcheck
  - nodejs
  # Linux only: Qt's CMake files ask for OpenGL's headers.
  - libgl-devel

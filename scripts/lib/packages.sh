# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and a function that installs those that are missing.

packages_for() {
  local system boost=libboost-url-dev svg='' zones=''
  system=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # Debian 12's usual Boost is 1.74, which is too old. After Qt 6.4, the plugin that draws the icon is packaged apart.
  [[ $system != bookworm ]] || boost=libboost-url1.81-dev
  [[ $system == bookworm || $system == noble ]] || svg=qt6-svg-plugins
  # Browsers still give old names of time zones, such as America/Buenos_Aires, which later systems package apart.
  [[ $system == bookworm ]] || zones=tzdata-legacy
  case $1 in
    server)
      echo g++ cmake ninja-build ccache pkg-config "$boost" libssl-dev libprotobuf-dev protobuf-compiler \
        nlohmann-json3-dev libsqlite3-dev libspdlog-dev libcli11-dev libtomlplusplus-dev libutf8proc-dev \
        libqrcodegencpp-dev libabsl-dev zlib1g-dev tzdata "$zones" ;;
    client)
      echo qt6-base-dev qt6-declarative-dev qt6-websockets-dev qt6-multimedia-dev qt6-svg-dev libicu-dev \
        qt6-qpa-plugins qt6-wayland libgl-dev libgl1-mesa-dri libxkbcommon-dev \
        ca-certificates fonts-inter "$svg" qml6-module-qtqml{,-models,-workerscript} \
        qml6-module-qt-labs-folderlistmodel \
        qml6-module-qtquick{,-controls,-dialogs,-layouts,-shapes,-templates,-window} ;;
    web)
      echo clang-19 lld-19 libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 wasi-libc
      # clang runs its wasm-opt when it links.
      echo binaryen
      # The README serves the page with it.
      command -v python3 >/dev/null || echo python3
      # A Node from elsewhere serves as well, and may conflict with Debian's.
      command -v npm >/dev/null || echo nodejs npm ca-certificates ;;
    tests)
      echo libgtest-dev libgmock-dev librapidcheck-dev openssl xvfb xauth dbus-daemon busybox git
      command -v chromium >/dev/null || echo chromium ;;
    browsers) echo firefox-esr webkit2gtk-driver xvfb xauth ;;
    lint) echo git clang-format-19 clang-tidy-22 shellcheck qt6-declarative-dev-tools ;;
    screenshots) echo imagemagick librsvg2-bin ;;
    release) echo git clang-19 libclang-rt-19-dev ;;
    released) echo git jq xdotool ;;
    benchmarks) echo jq libglpk-dev ;;
    packaging) echo build-essential debhelper dpkg-dev file lintian ;;
    container) echo systemd-container ;;
    image) echo buildah time ca-certificates ;;
    hosting) echo curl iproute2 pebble libnss3-tools xdotool imagemagick zbar-tools ;;
    arm64) echo crossbuild-essential-arm64 qemu-user-static ;;
    arm64-libraries) packages_for server | tr ' ' '\n' | grep -- '^\(lib\|zlib\).*-dev$' | grep -v cli11 | sed 's/$/:arm64/' ;;
    arm64-tests) echo {libgtest,libgmock,librapidcheck}-dev:arm64 ;;
    fresh-root) echo debootstrap git ;;
    *) echo "There is no group of packages called $1." >&2; return 2 ;;
  esac
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# install_packages GROUP…
install_packages() {
  local group package missing=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed for you: scripts/lib/packages.sh lists what is needed." >&2
    return 0
  fi
  for group in "$@"; do
    for package in $(packages_for "$group"); do
      # A library can be there for two architectures.
      dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null || missing+=("$package")
    done
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    echo "That needs root, and there is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# shellcheck shell=bash
# A fresh Debian root to try things in. These functions need to be run as root.

# new_root FOLDER makes a minimal Debian 12 there, from a copy that is kept in build/.
new_root() {
  if ((EUID != 0)); then
    echo "This makes a chroot, and so needs root." >&2
    return 1
  fi
  install_packages fresh-root
  if [[ ! -e build/bookworm.tar ]]; then
    mkdir -p build
    debootstrap --variant=minbase bookworm "$1" >build/debootstrap.log
    tar -cf build/bookworm.tar -C "$1" .
  else
    mkdir -p "$1"
    tar -xf build/bookworm.tar -C "$1"
  fi
  # It is on this machine's network, and so needs its names and any authority that its package mirrors use.
  cp /etc/resolv.conf /etc/hosts "$1/etc/"
  [[ ! -d /usr/local/share/ca-certificates ]] || cp -r /usr/local/share/ca-certificates "$1/usr/local/share/"
}

# from_conda FOLDER PACKAGE… installs into build/FOLDER, unless that has been done.
from_conda() {
  [[ -d build/$1/bin ]] || micromamba create -y -q -p "$PWD/build/$1" -c conda-forge "${@:2}" ||
    { echo "This needs micromamba, to fetch ${*:2} from conda-forge." >&2; return 1; }
}

# Debian 12's Compose cannot read our file, and its Caddy cannot certify an IP address.
install_hosting_tools() { from_conda hosting-tools caddy docker-compose; }

# in_root FOLDER COMMAND runs a shell command there, with a clean environment. Its mounts end with it.
in_root() {
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --mount sh -ec 'mount --rbind /proc "$1/proc"; mount --rbind /dev "$1/dev"
    exec chroot "$1" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 bash -ec "$2"' _ "$1" "$2"
}

# play_in_window FOLDER PROGRAM PICTURE opens the game in that root, starts a match against the computer by keyboard,
# and saves a picture of the table.
play_in_window() {
  cat >"$1/tmp/play" <<'SCRIPT'
"$1" 2>/tmp/play.log &
trap 'kill $!' EXIT
window=$(timeout 300 xdotool search --sync --onlyvisible --name ^Rummi)
xdotool sleep 1 windowfocus "$window" sleep 1 type Ana
xdotool key Return sleep 1 key Return sleep 3 key Return sleep 3 key ctrl+d sleep 3
xwd -root -out /tmp/window.xwd
grep ' match ' ~/.local/share/rummi/server/server.log
if grep qrc: /tmp/play.log; then exit 1; fi
SCRIPT
  in_root "$1" "apt-get install -y -qq --no-install-recommends xvfb xauth xdotool x11-apps >/dev/null
    xvfb-run -a -s '-screen 0 1280x760x24' bash -e /tmp/play '$2'"
  install_packages screenshots
  convert "$1/tmp/window.xwd" "$3"
}

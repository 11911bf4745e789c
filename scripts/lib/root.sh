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
  cp /etc/resolv.conf /etc/hosts "$1/etc/"
}

# in_root FOLDER COMMAND runs a shell command there, with a clean environment. Its mounts end with it.
in_root() {
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --mount sh -ec 'mount --rbind /proc "$1/proc"; mount --rbind /dev "$1/dev"
    exec chroot "$1" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 bash -ec "$2"' _ "$1" "$2"
}

# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
source scripts/lib/judge.sh
source scripts/lib/packages.sh

# One job a core, but no more than memory allows: the largest files take about 1.2 GB each to compile.
build_jobs() {
  local cores kilobytes limit by_memory
  cores=$(nproc)
  kilobytes=$(awk '/^MemAvailable/ { print $2 }' /proc/meminfo)
  # A container may have less than the machine.
  limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < kilobytes)); then kilobytes=$((limit / 1024)); fi
  by_memory=$((kilobytes / 1200000))
  echo $((by_memory < 1 ? 1 : by_memory < cores ? by_memory : cores))
}

# build PRESET TARGET [CMAKE_OPTION…]
build() {
  local preset=$1 target=$2
  shift 2
  cmake --preset "$preset" --log-level=WARNING "$@" >&2
  cmake --build "build/$preset" --target "$target" --parallel "$(build_jobs)" >&2
}

# start_server DATA_DIR [FLAG…] runs a server on a free loopback port, and sets server_pid and server_url.
# RUMMI_SERVER and RUMMI_PORT choose another program and port.
start_server() {
  local data=$1 port=
  shift
  : >"$data/server.log"
  "${RUMMI_SERVER:-build/release/bin/rummi-server}" --listen 127.0.0.1 --port "${RUMMI_PORT:-0}" --data-dir "$data" "$@" \
    >/dev/null 2>"$data/server.log" &
  server_pid=$!
  while [[ -z $port ]]; do
    kill -0 "$server_pid" 2>/dev/null || { cat "$data/server.log" >&2; return 1; }
    sleep 0.05
    port=$(sed -n 's/.*listening on 127.0.0.1:\([0-9]*\).*/\1/p' "$data/server.log")
  done
  # shellcheck disable=SC2034 # for the caller
  server_url=ws://127.0.0.1:$port
}

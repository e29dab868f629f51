# shellcheck shell=bash
# What the benchmarks need: where things are, how to build, and how to fail.

die() {
  printf '%s: %s\n' "${0##*/}" "$1" >&2
  exit "${2:-2}"
}

((BASH_VERSINFO[0] >= 5)) || die "needs bash 5 or later; this is $BASH_VERSION"
set -euo pipefail
shopt -s nullglob inherit_errexit

root=$(realpath -- "${BASH_SOURCE[0]%/*}/../..")
target_dir=${CARGO_TARGET_DIR:-$root/target}
[[ $target_dir == /* ]] || target_dir=$PWD/$target_dir
export CARGO_TARGET_DIR=$target_dir

has() {
  type -P -- "$1" >/dev/null
}

# Takes a crate, then arguments for `cargo install`. Puts its programs in the current directory.
fetch_programs() {
  has cargo || die "cargo is missing; install Rust first"
  PATH=$PATH:$PWD/installed/bin env -u RUSTC cargo install --quiet --locked --no-track --root installed \
    --path "$root/crates/$1" "${@:2}" || die "the build failed"
  mv installed/bin/* .
}

# Sets $scratch to a new directory that goes when the script ends.
make_scratch() {
  scratch=
  trap 'trap "" INT TERM HUP PIPE; [[ -z $scratch ]] || rm -rf -- "$scratch"' EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 141' PIPE
  trap 'exit 143' TERM
  scratch=$(mktemp -d) || die "cannot make a temporary directory"
  [[ $scratch == /* ]] || scratch=$PWD/$scratch
}

# Sets $gnu_time to GNU time's path, or to nothing. BSD's time has no -f.
find_gnu_time() {
  local name
  for name in time gtime; do
    if gnu_time=$(type -P "$name") && "$gnu_time" -f %M true 2>/dev/null; then return; fi
  done
  gnu_time=
}

# shellcheck shell=bash
# What every script needs: where things are, which problems exist, and how to fail.

die() {
  printf '%s: %s\n' "${0##*/}" "$1" >&2
  exit "${2:-2}"
}

((BASH_VERSINFO[0] >= 5)) || die "needs bash 5 or later; this is $BASH_VERSION"
set -euo pipefail
shopt -s nullglob inherit_errexit

root=$(realpath -- "${BASH_SOURCE[0]%/*}/..")
target_dir=${CARGO_TARGET_DIR:-$root/target}
[[ $target_dir == /* ]] || target_dir=$PWD/$target_dir

# Every crate with a binary is a problem.
all_problems=()
for main in "$root"/crates/*/src/main.rs; do
  main=${main%/src/main.rs}
  all_problems+=("${main##*/}")
done

is_problem() {
  local problem
  for problem in "${all_problems[@]}"; do
    [[ $1 != "$problem" ]] || return 0
  done
  return 1
}

has() {
  type -P -- "$1" >/dev/null
}

# Takes further arguments for `cargo build`.
build_release() {
  has cargo || die "cargo is missing; install Rust first"
  (cd "$root" && cargo build --release --target-dir "$target_dir" "$@") || die "the build failed"
}

# Prints a word as a shell would have to be given it.
quote() {
  if [[ $1 =~ ^[[:alnum:]_./=+-]+$ ]]; then printf '%s' "$1"; else printf '%s' "${1@Q}"; fi
}

before_cleanup=:

# Sets $scratch to a new directory that goes when the script ends, after $before_cleanup has run.
make_scratch() {
  scratch=
  trap 'trap "" INT TERM HUP PIPE; $before_cleanup; [[ -z $scratch ]] || rm -rf -- "$scratch"' EXIT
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

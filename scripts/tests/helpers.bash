# shellcheck shell=bash

bats_require_minimum_version 1.5.0
root=$(realpath "$BATS_TEST_DIRNAME/../..")

# Each test starts in an empty folder with an awkward name, and has a TMPDIR of its own.
enter_sandbox() {
  mkdir -p "$BATS_TEST_TMPDIR/"{"it's a folder","temporary files"}
  export TMPDIR="$BATS_TEST_TMPDIR/temporary files"
  cd "$BATS_TEST_TMPDIR/it's a folder" || return
}

# Checks that the last run's output holds each of the given texts.
shows() {
  local text
  for text; do
    [[ ${output?} == *"$text"* ]] || { echo "no '$text' in: $output" && return 1; }
  done
}

lacks() {
  [[ $output != *"$1"* ]] || { echo "'$1' in: $output" && return 1; }
}

# Copies the project to ./project, where a test may change it.
copy_project() {
  mkdir project
  cp -r "$root"/{Cargo.toml,Cargo.lock,crates,scripts,testdata} project
  unset CARGO_TARGET_DIR
}

# Fills ./bin with links to the given programs, for use as the whole of PATH.
link_tools() {
  local tool
  mkdir -p bin
  for tool; do ln -s "$(type -P "$tool")" bin/; done
}

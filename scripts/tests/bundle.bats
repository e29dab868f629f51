#!/usr/bin/env bats
# scripts/bundle.sh writes files that a judge can take, and no others.
# OLD_RUSTC must be Rust 1.63, with the WebAssembly target.

source "$BATS_TEST_DIRNAME/helpers.bash"

setup_file() {
  export OLD_RUSTC=${OLD_RUSTC:-/usr/bin/rustc} submit=$BATS_FILE_TMPDIR/submit
  [[ $("$OLD_RUSTC" --version) == 'rustc 1.63.'* ]]
  RUSTC=$OLD_RUSTC CARGO_TARGET_DIR=$BATS_FILE_TMPDIR "$root/scripts/bundle.sh"
}

setup() {
  enter_sandbox
}

# Prints the stdout, stderr, exit status and files of one run.
behaviour() {
  local directory status=0
  directory=$(mktemp -d)
  printf '%b' "$2" >"$directory/$3"
  touch "$directory/stdin"
  (cd "$directory" && "$1" <stdin 2>&1) || status=$?
  echo "$status"
  (cd "$directory" && tail -n +1 -- *)
}

@test "the Rust files compile without a warning in every edition, and on 1.63" {
  for file in "$submit"/{valet,mul-tong,cart-move}.rs; do
    for edition in 2015 2018 2021 2024; do
      rustc --edition "$edition" -D warnings -o program "$file"
      "$root/scripts/judge.sh" --run ./program "$(basename "$file" .rs)"
    done
    "$OLD_RUSTC" --edition 2021 -O -D warnings -C strip=symbols --cfg ONLINE_JUDGE -o program "$file"
  done
}

@test "the Rust files behave as the Cargo binaries do" {
  cargo build --release --manifest-path "$root/Cargo.toml"
  local built
  built=$(cd "$root" && realpath "${CARGO_TARGET_DIR:-target}/release")
  for problem in valet mul-tong cart-move; do
    rustc -o program "$submit/$problem.rs"
    for input in '' '\xff' '2 3\r\n.cx\r\nccc' '\xff\xfe8\0,\09\0,\09\0' '{{1,4},{2,3}};' '1 4\n2 2'; do
      for file in stdin valet.in; do
        diff <(behaviour "$PWD/program" "$input" "$file") <(behaviour "$built/$problem" "$input" "$file")
      done
    done
  done
}

@test "the Rust files hold no tests, no command line and no other problem" {
  for problem in valet mul-tong cart-move; do
    run -1 grep -E 'cfg\(test\)|assert|explain|--help|lexopt' "$submit/$problem.rs"
    [[ $(grep -oE 'valet|mul.tong|cart.move' "$submit/$problem.rs" | sort -u) == "$problem" ]]
  done
}

@test "cart-move.js names the cause of an illegal maze, and does not grow" {
  node --expose-gc "$BATS_TEST_DIRNAME/cart-move.js" "$submit/cart-move.js"
}

@test "a wrong, broken or oversized file is not left to be submitted" {
  copy_project
  local library=project/crates/mul-tong/src/lib.rs file=project/target/submit/mul-tong.rs
  run -0 project/scripts/bundle.sh mul-tong
  shows "$file  $(wc -c <"$file") bytes"

  sed -i 's/(0..=total)/(1..=total)/' "$library"
  run -1 project/scripts/bundle.sh mul-tong
  shows 'WA ' 'failed its checks'
  [[ ! -e $file ]]

  { cat "$root/${library#project/}" && echo 'not Rust'; } >"$library"
  run -1 project/scripts/bundle.sh mul-tong
  shows 'failed its checks'

  { cat "$root/${library#project/}" && printf '// %020000d\n' 0; } >"$library"
  run -1 project/scripts/bundle.sh mul-tong
  shows 'must stay under 30000'
  [[ ! -e $file ]]
}

@test "a new problem is judged and bundled with no edit to a script" {
  copy_project
  cd project
  cp -r crates/mul-tong crates/jugs
  cp -r testdata/mul-tong testdata/jugs
  sed -i 's/mul.tong/jugs/g' crates/jugs/{Cargo.toml,src/*.rs}
  # Imports may be grouped, too.
  sed -i '/^use bfs_core::search/d; s/^use bfs_core::judge::Judge/use bfs_core::{judge::Judge, search::breadth_first}/' \
    crates/jugs/src/lib.rs
  run -0 scripts/judge.sh jugs
  shows jugs/example
  run -0 scripts/bundle.sh jugs
  shows target/submit/jugs.rs
}

@test "without the WebAssembly target or Node, only --lang js fails" {
  printf '#!/bin/bash\n[[ $* != *wasm32* ]] && exec %q "$@"\n' "$OLD_RUSTC" >no-wasm
  chmod +x no-wasm
  link_tools bash awk basename cat cc cut dirname grep head ld mkdir mktemp mv od paste realpath rm sort \
    tail timeout tr uniq wc
  local bundle=(env RUSTC=./no-wasm CARGO_TARGET_DIR=out PATH="$PWD/bin" "$root/scripts/bundle.sh")
  run -0 "${bundle[@]}" cart-move
  shows 'rustup target add wasm32-unknown-unknown' 'Node is missing'
  [[ $(ls out/submit) == cart-move.rs ]]
  run -1 "${bundle[@]}" --lang js
  shows 'rustup target add wasm32-unknown-unknown'
}

@test "bad arguments are errors" {
  for arguments in --lang=c --lang --fast vallet; do
    run -2 "$root/scripts/bundle.sh" "$arguments"
  done
  run -2 "$root/scripts/bundle.sh" --lang js valet
  shows 'valet has no JavaScript'
}

# shellcheck shell=bash
# The rows of bench.sh that measure judge.sh itself.

# Takes a folder, a number of cases, an input and its answer.
make_cases() {
  local number
  mkdir -- "$1"
  for ((number = 0; number < $2; number++)); do
    printf '%b\n' "$3" >"$1/$number.in"
    echo "$4" >"$1/$number.out"
  done
}

# No two inputs are alike, as the judge would solve such a one only once.
many_cases_rows() {
  local rounds=5 runs=2 number
  local oj='oj test -d small -c ./mul-tong' judge='./judge.sh --data small mul-tong'
  mkdir small
  for number in {1..300}; do
    echo "$((number / 20 + 1)) $((number % 20 + 1)) 10" >"small/$number.in"
    ./mul-tong "small/$number.in" >"small/$number.out"
  done
  row "oj test over judge.sh, 300 small cases" "$(ratio 'a / b' "$oj" "$judge")" '>=' 3 x
  row "likewise, with --run" "$(ratio 'a / b' "$oj" "$judge --run ./mul-tong")" '>=' 1.6 x
}

# Takes a language, a source file, the command that compiles it, the one that runs it, and a target.
save_to_verdict_row() {
  local rounds=5 runs=1
  row "compiler and oj test over judge.sh, $1" \
    "$(ratio 'a / b' "sh -c '$3 && oj test -d stored -c \"$4\"'" "./judge.sh mul-tong $2")" '>=' "$5" x
}

language_rows() {
  local tool solutions=$root/crates/mul-tong/solutions
  for tool in gcc javac node python3; do
    if ! has "$tool"; then
      echo "$tool is missing, so the languages were not compared." >&2
      return
    fi
  done
  cp -- "$solutions"/{dfs.c,bfs.js,bfs.py,bfs.rs} .
  cp -- "$solutions/Dfs.java" Main.java
  { echo '#include <bits/stdc++.h>' && cat -- "$solutions/bfs.cpp"; } >bfs.cpp
  save_to_verdict_row C dfs.c 'gcc -O2 -o plain dfs.c' ./plain 2
  save_to_verdict_row C++ bfs.cpp 'g++ -O2 -o plain bfs.cpp' ./plain 3
  save_to_verdict_row Java Main.java 'javac Main.java' 'java Main' 1.2
  save_to_verdict_row JavaScript bfs.js true 'node bfs.js' 1
  save_to_verdict_row Python bfs.py true 'python3 bfs.py' 1
  save_to_verdict_row Rust bfs.rs 'rustc -O --edition 2021 -o plain bfs.rs' ./plain 1
}

# valet makes files beside the cases, so this is the dearest way to run them.
growth_row() {
  local rounds=3 runs=1 count here='../judge.sh --data . valet --run ../valet'
  for count in 500 5000; do make_cases "$count" "$count" '2 3\n.cX\nccc' 7; done
  row "judge.sh, 5,000 over 500 cases in current folder" \
    "$(ratio 'a / b' "env -C 5000 $here" "env -C 500 $here")" '<=' 15 x
}

# Takes a command, and runs it on a terminal. Prints the seconds until it shows a compiler's error.
seconds_to_first_error() {
  local start=$EPOCHREALTIME
  script --quiet --command "$1" /dev/null </dev/null | {
    grep -q 'error: ' || spoil "no error from: $1"
    calculate "$EPOCHREALTIME - $start"
    cat >/dev/null
  }
}

# Both commands must fail, and the judge's with a verdict.
typo_rows() {
  local rounds=7 runs=1 round gpp="sh -c '! g++ -O2 typo.cpp'"
  printf '#include <bits/stdc++.h>\nint main() { std::cout << typo; }\n' >typo.cpp
  row "judge.sh over g++ on two cores, a typo in C++" "$(ratio 'a / b' \
    "sh -c 'taskset -c 0,1 ./judge.sh mul-tong typo.cpp; test \$? = 1'" "$gpp")" '<=' 4 x
  row "g++ over judge.sh's first error, on a terminal" "$(for ((round = 0; round < rounds; round++)); do
    calculate "$(seconds 1 "$gpp") / $(seconds_to_first_error './judge.sh mul-tong typo.cpp')"
  done | median)" '>=' 2.5 x
}

# It has a target directory of its own, so that the user's header stays. The warm-up builds the judge.
first_header_row() {
  local rounds=3 runs=1
  local -x CARGO_TARGET_DIR=$PWD/target
  { echo '#include <bits/stdc++.h>' && cat -- "$root/crates/mul-tong/solutions/bfs.cpp"; } >bfs.cpp
  row "judge.sh over g++, the file that makes the header" "$(ratio 'a / b' \
    "sh -c 'rm -rf target/cpp-headers && ./judge.sh mul-tong bfs.cpp'" 'g++ -O2 bfs.cpp')" '<=' 3.5 x
}

large_case_row() {
  local rounds=5 runs=2
  mkdir large
  seq 2700000 >large/1.in
  echo 2700000 >large/1.out
  row "oj test over judge.sh, one case of 20 MB" "$(ratio 'a / b' \
    "oj test -d large -c 'wc -l'" "./judge.sh --data large mul-tong --run 'wc -l'")" '>=' 1 x
}

# Takes a function that prints rows. It gets a folder to itself.
in_own_folder() {
  mkdir "$scratch/$1"
  cd -- "$scratch/$1" || exit
  ln -s -- "$scripts/judge.sh" ../mul-tong ../valet .
  cp -R -- "$root/testdata/mul-tong" stored
  "$1"
}

judge_rows() {
  local rows
  if has oj; then
    for rows in many_cases_rows large_case_row language_rows; do in_own_folder "$rows"; done
  else
    echo "oj is missing, so judge.sh was not compared with it." >&2
  fi
  in_own_folder growth_row
  in_own_folder typo_rows
  in_own_folder first_header_row
}

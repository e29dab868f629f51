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

# No two inputs are alike, as judge.sh would solve such a one only once.
many_cases_rows() {
  local rounds=5 runs=2 number
  local oj='oj test -d small -c ./mul-tong' judge='./judge.sh --data small mul-tong'
  mkdir small
  for number in {1..300}; do
    echo "$((number / 20 + 1)) $((number % 20 + 1)) 10" >"small/$number.in"
    ./mul-tong "small/$number.in" >"small/$number.out"
  done
  row "oj test over judge.sh, 300 small cases" "$(ratio 'a / b' "$oj" "$judge")" '>=' 2.5 x
  row "the same, with --run" "$(ratio 'a / b' "$oj" "$judge --run ./mul-tong")" '>=' 1.6 x
}

# From a saved source file to its verdict on the stored cases.
source_row() {
  local rounds=5 runs=1 by_hand="sh -c 'g++ -O2 -o plain bfs.cpp && oj test -d stored -c ./plain'"
  cp -R -- "$root/testdata/mul-tong" stored
  { echo '#include <bits/stdc++.h>' && cat -- "$root/crates/mul-tong/solutions/bfs.cpp"; } >bfs.cpp
  row "g++ and oj test over judge.sh, a C++ file" "$(ratio 'a / b' "$by_hand" './judge.sh mul-tong bfs.cpp')" '>=' 2.5 x
}

# Ten million numbers in and out, for a problem that is not ours. With --error, every token differs.
large_case_rows() {
  local rounds=3 runs=1 files_mb cat
  cat=$(type -P cat)
  mkdir exact real wrong
  seq 10000000 | tee exact/1.in exact/1.out wrong/1.in >real/1.in
  sed '$s/$/0/' real/1.in >wrong/1.out
  sed 's/$/.0000001/' real/1.in >real/1.out
  row "oj test over judge.sh, 10 million numbers" \
    "$(ratio 'a / b' "oj test -d exact -c $cat" "./judge.sh $cat --data exact")" '>' 1 x
  row "a failure in its last line over a pass" \
    "$(ratio 'a / b' "sh -c '! ./judge.sh $cat wrong'" "sh -c './judge.sh $cat exact'")" '<=' 1.5 x
  rounds=1
  row "oj test over judge.sh, 10 million numbers, with -i" \
    "$(ratio 'a / b' "oj test -d exact -c $cat" "./judge.sh $cat exact -i")" '>' 1 x
  row "the same, with --error" \
    "$(ratio 'a / b' "oj test -d real -c $cat -e 1e-6" "./judge.sh $cat --data real -e 1e-6")" '>' 1 x
  files_mb=$(calculate "$(cat real/* | wc -c) / 2^20")
  row "the same, judge.sh's memory over the case's files" \
    "$(calculate "$(megabytes ./judge.sh "$cat" --data real -e 1e-6) / $files_mb")" '<=' 3 x
}

# From a saved source file to a verdict with checks, over the compile with checks alone.
debug_row() {
  local rounds=5 runs=1 by_hand='g++ -g -fsanitize=address,undefined -D_GLIBCXX_DEBUG a.cpp'
  echo 3 2 1 2 >1.in
  echo 2 2 >1.out
  cp -- "$scripts/bench/programs/containers.cpp" a.cpp
  row "judge.sh --debug over g++ with checks" "$(ratio 'a / b' './judge.sh a.cpp 1.in --debug' "$by_hand")" '<=' 1.5 x
}

# Prints how many inputs pass in these seconds, as a user would try them by hand.
loop_inputs() {
  local seed=0 end=$((${EPOCHREALTIME/./} + $1 * 1000000))
  while ((${EPOCHREALTIME/./} < end)); do
    ./generate $((++seed)) >input
    ./sum <input >output
    ./sum <input >answer
    diff output answer
  done
  echo "$seed"
}

stress_over_loop() {
  local seconds=3 report
  report=$(./judge.sh sum --stress=$seconds --gen generate --brute sum | tail -n 1)
  calculate "${report%% *} / $(loop_inputs $seconds)"
}

stress_row() {
  local program
  for program in generate sum; do
    g++ -O2 -o "$program" "$scripts/bench/programs/$program.cpp"
  done
  row "--stress over a bash loop, inputs a second" "$(for _ in 1 2 3 4 5; do stress_over_loop; done | median)" '>=' 1.5 x
}

# valet makes files beside the cases, so this is the dearest way to run them.
growth_row() {
  local rounds=3 runs=1 count here='../judge.sh --data . valet --run ../valet'
  for count in 500 5000; do make_cases "$count" "$count" '2 3\n.cX\nccc' 7; done
  row "judge.sh, 5,000 over 500 cases in current folder" \
    "$(ratio 'a / b' "env -C 5000 $here" "env -C 500 $here")" '<=' 15 x
}

# Takes a function that prints rows. It gets a folder to itself.
in_own_folder() {
  mkdir "$scratch/$1"
  cd -- "$scratch/$1" || exit
  ln -s -- "$scripts/judge.sh" ../mul-tong ../valet .
  "$1"
}

judge_rows() {
  local rows
  if has oj; then
    for rows in many_cases_rows source_row large_case_rows; do in_own_folder "$rows"; done
  else
    echo "oj is missing, so judge.sh was not compared with it." >&2
  fi
  for rows in debug_row stress_row growth_row; do in_own_folder "$rows"; done
}

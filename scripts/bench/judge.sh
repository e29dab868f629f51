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

judge_rows() {
  local rounds=5 runs=2 count
  # The cases get a folder to themselves, since --run mirrors the folder that it starts in.
  mkdir judging && cd judging || exit
  ln -s -- "$scripts/judge.sh" ../mul-tong ../valet .
  make_cases small 300 '8 9 10' '1 2 8 9 10'
  if has oj; then
    local oj='oj test -d small -c ./mul-tong' judge='./judge.sh --data small mul-tong'
    row "oj test over judge.sh, 300 small cases" "$(ratio 'a / b' "$oj" "$judge")" '>=' 3 x
    row "likewise, with --run" "$(ratio 'a / b' "$oj" "$judge --run ./mul-tong")" '>=' 2 x
  else
    echo "oj is missing, so judge.sh was not compared with it." >&2
  fi

  # valet makes files beside the cases, so this is the dearest way to run them.
  local here='../judge.sh --data . valet --run ../valet'
  for count in 500 5000; do make_cases "$count" "$count" '2 3\n.cX\nccc' 7; done
  rounds=3 runs=1
  row "judge.sh, 5,000 over 500 cases in current folder" \
    "$(ratio 'a / b' "env -C 5000 $here" "env -C 500 $here")" '<=' 11 x
}

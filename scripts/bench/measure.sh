# shellcheck shell=bash
# Measuring time, instructions and memory. Paths are relative to $scratch, and have no spaces.

rounds=21 runs=9

# A measurement runs in a subshell, which can't end the script, so it leaves a note for `row`.
spoil() {
  echo "$1" >>spoiled
  exit 1
}

# Prints the value of an arithmetic expression.
calculate() {
  awk "BEGIN { print ($1) }"
}

median() {
  sort -g | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'
}

# Of lines that start with a number, prints the one with the largest.
largest() {
  sort -g | tail -n 1
}

# Takes a number of runs, then commands. Prints each command's median seconds, all on one line.
seconds() {
  hyperfine --shell none --style none --warmup 1 --runs "$1" --export-csv times.csv "${@:2}" 2>hyperfine.log ||
    spoil "hyperfine failed: $(<hyperfine.log)"
  # A command may hold commas, so the column is counted from the right.
  awk -F , 'NR > 1 { printf "%s ", $(NF - 4) } END { print "" }' times.csv
}

# Takes a formula over a, b, c and d, then up to four commands whose times those are. They take
# turns in short rounds, so that a change in the machine's speed hits all alike.
ratio() {
  local round
  for ((round = 0; round < rounds; round++)); do
    seconds "$runs" "${@:2}"
  done | awk "{ a = \$1; b = \$2; c = \$3; d = \$4; print ($1) }" | median
}

over_floor() {
  ratio 'a / b' "$1" ./empty
}

instructions() {
  valgrind --tool=callgrind --callgrind-out-file=callgrind.out "$@" >/dev/null 2>&1 || spoil "valgrind failed on: $*"
  awk '$1 == "summary:" { print $2 }' callgrind.out
}

# Prints one run's seconds and peak megabytes.
footprint() {
  "$gnu_time" -f '%e %M' -o footprint.txt "$@" >/dev/null || spoil "failed: $*"
  awk '{ print $1, $2 / 1024 }' footprint.txt
}

megabytes() {
  for _ in 1 2 3 4 5; do footprint "$@"; done | cut -d ' ' -f 2 | median
}

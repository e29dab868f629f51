#!/usr/bin/env bash
# Measures the solvers and judge.sh against their speed targets, and prints one table.

scripts=$(dirname -- "$(realpath -- "${BASH_SOURCE[0]}")")
source "$scripts/bench/common.sh"
source "$scripts/bench/measure.sh"
source "$scripts/bench/judge.sh"
export LC_ALL=C

if (($#)); then
  [[ $1 == @(-h|--help) ]] || die "takes no arguments; try --help"
  cat <<EOF
Usage: bench.sh

Measures every speed target, in about ten minutes, and prints one table. Run it on an idle machine.
Needs cargo, hyperfine, valgrind, g++ and GNU time. Most rows for judge.sh also need
oj (online-judge-tools).
Exit status: 0 if every target is met, 1 if not, 2 if measuring could not start.
EOF
  exit
fi

missing=()
for tool in cargo hyperfine valgrind g++; do
  has "$tool" || missing+=("$tool")
done
find_gnu_time
[[ $gnu_time ]] || missing+=("time (GNU)")
((${#missing[@]} == 0)) || die "missing tools: ${missing[*]}"

prepare() {
  local problem family side
  CARGO_TARGET_DIR=$scratch "$scripts/bundle.sh" --lang rust valet mul-tong cart-move >/dev/null
  cd -- "$scratch"
  fetch_programs valet --example generate
  ln -s -- "$root/testdata" testdata
  for problem in valet mul-tong cart-move; do
    fetch_programs "$problem"
    "${RUSTC:-rustc}" -O -o "$problem-submitted" "submit/$problem.rs"
  done
  # The floor gets the solvers' release profile.
  "${RUSTC:-rustc}" -O -C panic=abort -C strip=symbols -o empty - <<<'fn main() {}'
  g++ -O2 -o plain_bfs "$root/crates/valet/solutions/plain_bfs.cpp"
  mapfile -t families < <(./generate)
  for family in "${families[@]}"; do
    for side in 50 65 206 500; do
      ./generate "$family" "$side" "$side" 1 >"$family-$side"
    done
  done
}

# Takes what was measured, "VALUE [WORST CASE]", a comparison, the target and its unit.
row() {
  local what=$1 comparison=$3 target=$4 unit=$5 value case result=met
  read -r value case <<<"$2"
  [[ ! -e spoiled ]] || die "$(<spoiled)" 1
  [[ $value ]] || die "could not measure: $what" 1
  (($(calculate "$value $comparison $target"))) || result=MISSED missed=1
  printf '| %-50s | %6.2f %-2s | %-2s %3s %-2s | %-6s | %-23s |\n' \
    "$what" "$value" "$unit" "$comparison" "$target" "$unit" "$result" "$case"
}

# Takes a measuring function, then cases. Prints the largest value, and its case.
worst() {
  local case value
  for case in "${@:2}"; do
    value=$("$1" "$case")
    echo "$value $case"
  done | largest
}

family_over_floor() { over_floor "./valet $1-50"; }
# Ten times the cells. Both lots are too large for the flood, so the same search is compared.
family_growth() { calculate "$(instructions ./valet "$1-206") / $(instructions ./valet "$1-65")"; }
large_family_seconds() { footprint ./valet "$1-500" | cut -d ' ' -f 1; }

# The plain search takes no file name.
plain_seconds() {
  cp "$1-50" valet.in
  for _ in 1 2 3 4 5; do seconds 2 ./plain_bfs; done | sort -g | sed -n 1p
}

valet_rows() {
  local slowest family
  slowest=$(worst family_over_floor "${families[@]}")
  row "valet, every family at 50x50, over the floor" "$slowest" '<=' 2.4 x
  row "valet, slowest lot found, over the floor" "$(over_floor "./valet ${worst_input[valet]}")" '<=' 4 x
  family=$(worst plain_seconds "${families[@]}")
  family=${family##* }
  cp "$family-50" valet.in
  row "plain_bfs.cpp over valet, slowest families" \
    "$(ratio 'a / b' ./plain_bfs "./valet ${slowest##* }-50") $family, ${slowest##* }" '>=' 15 x
  rm valet.in valet.out
  row "valet, instructions, 206x206 over 65x65" "$(worst family_growth "${families[@]}")" '<=' 35 x
  row "the same, on open lots and circular corridors" "$(worst family_growth open openside ring snakering beads diagring)" '<=' 11 x
  row "valet, every family at 500x500, time" "$(worst large_family_seconds "${families[@]}")" '<=' 2 s
}

# Each has a tenth of its capacities beside it, in the same shape.
declare -A tenth=(['2 999999 1000000']='2 99999 100000' ['499999 500000 999999']='49999 50000 99999'
  ['999998 999999 1000000']='99998 99999 100000')

on_jugs() { echo "$2" >jugs && "$1" ./mul-tong jugs; }
jugs_megabytes() { on_jugs megabytes "$1"; }
jugs_work_growth() { calculate "$(on_jugs instructions "$1") / $(on_jugs instructions "${tenth[$1]}")"; }
jugs_memory_growth() { calculate "($(jugs_megabytes "$1") - $floor_mb) / ($(jugs_megabytes "${tenth[$1]}") - $floor_mb)"; }

mul_tong_rows() {
  row "mul-tong, worst judge input, over the floor" "$(over_floor "./mul-tong ${worst_input[mul-tong]}")" '<=' 1.3 x
  row "mul-tong, instructions, 1,000,000 over 100,000" "$(worst jugs_work_growth "${!tenth[@]}")" '<=' 11 x
  row "the same, memory above the floor" "$(worst jugs_memory_growth "${!tenth[@]}")" '<=' 11 x
}

# Takes PROBLEM/CASE.in.
extra_megabytes() { calculate "$(megabytes "./${1%/*}" "testdata/$1") - $floor_mb"; }

# A submission takes no file name, so a shell feeds both programs, and its cost is taken off.
submission_over_cargo() {
  local input=${worst_input[$1]}
  ratio '(a - (c - d)) / (b - (c - d))' "sh -c 'exec ./$1-submitted <$input'" "sh -c 'exec ./$1 <$input'" \
    "sh -c 'exec ./empty <$input'" ./empty
}

shared_rows() {
  local cases=(testdata/valet/{family-*,slowest-found}.in testdata/{mul-tong,cart-move}/largest-search.in)
  row "all three, judge sizes, memory above the floor" "$(worst extra_megabytes "${cases[@]#testdata/}")" '<=' 1 MB
  row "a submission over its Cargo binary, worst input" "$(worst submission_over_cargo "${!worst_input[@]}")" '<=' 1.2 x
}

declare -A worst_input=([valet]=testdata/valet/slowest-found.in
  [mul-tong]=testdata/mul-tong/largest-search.in [cart-move]=testdata/cart-move/largest-search.in)
missed=0
make_scratch
prepare
floor_mb=$(megabytes ./empty)
floor_ms=$(ratio 'a * 1000' ./empty)
printf 'The floor, an empty Rust program: %.2f ms, %.2f MB.\n\n' "$floor_ms" "$floor_mb"
printf '| %-50s | %-9s | %-9s | %-6s | %-23s |\n' What Measured Target Result 'Worst case'
printf '|%52s|%11s|%11s|%8s|%25s|\n' '' '' '' '' '' | tr ' ' -
valet_rows
mul_tong_rows
row "cart-move, worst maze, over the floor" "$(over_floor "./cart-move ${worst_input[cart-move]}")" '<=' 1.5 x
shared_rows
judge_rows
((!missed))

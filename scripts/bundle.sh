#!/usr/bin/env bash
# Writes each solver as one file that a judge can take, and checks that file.

scripts=$(dirname -- "$(realpath -- "${BASH_SOURCE[0]}")")
source "$scripts/common.sh"
source "$scripts/bundle/rust.sh"
source "$scripts/bundle/js.sh"

usage() {
  cat <<EOF
Usage: bundle.sh [--lang rust|js] [PROBLEM]...

Writes single-file submissions into target/submit/, for all problems or for those named.
Each is first compiled on its own and judged on its test data.
Problems: ${all_problems[*]}. RUSTC and CARGO_TARGET_DIR are honoured.

  --lang rust  only PROBLEM.rs
  --lang js    only PROBLEM.js, which needs Node and Rust's WebAssembly target
  -h, --help   print this help

Exit status: 0 on success, 1 if a file fails its checks or cannot be made, 2 for bad arguments.
EOF
}

language='' problems=()
while (($#)); do
  case $1 in
    -h | --help) usage && exit ;;
    --lang=*) set -- "$1" --lang "${1#*=}" "${@:2}" ;;
    --lang)
      [[ ${2:-} == @(rust|js) ]] || die "--lang takes rust or js"
      language=$2
      shift
      ;;
    -*) die "unknown option '$1'; try --help" ;;
    *)
      is_problem "$1" || die "'$1' is not a problem: ${all_problems[*]}"
      problems+=("$1")
      ;;
  esac
  shift
done
if [[ $language == js ]]; then
  for problem in "${problems[@]}"; do
    has_js "$problem" || die "$problem has no JavaScript submission"
  done
fi
((${#problems[@]})) || problems=("${all_problems[@]}")

rustc=${RUSTC:-rustc}
has "$rustc" || die "cannot find the Rust compiler '$rustc'" 1
submit_dir=$target_dir/submit
mkdir -p -- "$submit_dir" || die "cannot create $submit_dir" 1
make_scratch
failed=0

# Takes a problem and the shell command that runs its submission.
passes_its_cases() {
  "$scripts/judge.sh" --run "$2" "$1" >"$scratch/verdicts" && return
  grep -v -e '^AC ' -e '^    rerun: ' "$scratch/verdicts" >&2
  return 1
}

# Takes a problem, an extension, a size limit, and the functions that write and check the file.
# Only a file that passes every check leaves the scratch directory, and no older one is kept.
submit() {
  local problem=$1 extension=$2 limit=$3 write=$4 check=$5 size
  local file=$scratch/$problem.$extension final=$submit_dir/$problem.$extension
  rm -f -- "$final"
  if ! "$write" "$problem" >"$file"; then
    reject "$final" "could not be made"
  elif size=$(($(wc -c <"$file"))) && ((size >= limit)); then
    reject "$final" "has $size bytes, and must stay under $limit"
  elif ! "$check" "$problem" "$file"; then
    reject "$final" "failed its checks"
  else
    mv -- "$file" "$final"
    printf '%s  %d bytes\n' "${final#"$PWD"/}" "$size"
  fi
}

reject() {
  echo "bundle.sh: ${1##*/} $2, so it was not written" >&2
  failed=1
}

for problem in "${problems[@]}"; do
  [[ $language == js ]] || submit "$problem" rs 30000 write_rs check_rs
  if [[ $language != rust ]] && has_js "$problem"; then
    missing=$(missing_for_js)
    if [[ -z $missing ]]; then
      submit "$problem" js 64000 write_js check_js
    else
      echo "bundle.sh: $problem.js was not built:$missing" >&2
      [[ $language != js ]] || failed=1
    fi
  fi
done
((!failed))

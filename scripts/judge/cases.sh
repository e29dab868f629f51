# shellcheck shell=bash
# Which cases to run, and where their answers are.

case_problems=() case_inputs=()
# For each problem with a case: 1 if its judge uses NAME.in and NAME.out, 0 if stdin and stdout.
declare -A uses_files=()

# Takes the --data folder, which may be empty, then the problems and cases named.
select_cases() {
  local data=$1 name problems=() inputs=()
  shift
  for name; do
    if is_problem "$name"; then
      [[ " ${problems[*]} " == *" $name "* ]] || problems+=("$name")
    elif [[ $name == *.in ]]; then
      inputs+=("$name")
    else
      die "'$name' is neither a problem (${all_problems[*]}) nor a CASE.in"
    fi
  done
  if [[ $data ]]; then
    ((${#problems[@]} == 1)) || die "--data needs exactly one problem: ${all_problems[*]}"
    [[ -d $data ]] || die "no such folder: $data"
  fi
  (($#)) || problems=("${all_problems[@]}")

  # A problem named beside a case from elsewhere only says whose case it is.
  local owner is_label=0
  for name in "${inputs[@]}"; do
    owner=$(realpath -m -- "$(dirname -- "$name")")
    owner=${owner##*/}
    if ((${#problems[@]} == 1)) && [[ ! $name -ef $root/testdata/$owner/${name##*/} ]]; then
      owner=${problems[0]} is_label=1
    fi
    [[ -f $name ]] || die "no such case: $name"
    is_problem "$owner" || die "name the one problem that $name belongs to: ${all_problems[*]}"
    add_case "$owner" "$name"
  done
  ((is_label)) || for name in "${problems[@]}"; do
    add_folder "$name" "${data:-$root/testdata/$name}"
  done
}

add_folder() {
  local problem=$1 folder=${2%/} input
  local inputs=("$folder"/*.in)
  ((${#inputs[@]})) || die "no cases (NAME.in) in $folder"
  mapfile -t -d '' inputs < <(printf '%s\0' "${inputs[@]}" | LC_ALL=C sort -zV)
  for input in "${inputs[@]}"; do
    add_case "$problem" "$input"
  done
}

add_case() {
  local problem=$1 input=$2
  [[ -f $input && -r $input ]] || die "cannot read $input"
  [[ $input == /* ]] || input=$PWD/$input
  case_problems+=("$problem")
  case_inputs+=("$input")
  if [[ -z ${uses_files[$problem]:-} ]]; then
    uses_files[$problem]=0
    [[ $(<"$root/crates/$problem/Cargo.toml") != *$'\nuses-files = true'* ]] || uses_files[$problem]=1
  fi
}

# Sets $answer to a case's answer file, or to nothing.
find_answer() {
  for answer in "${1%.in}".{out,ok,ans}; do
    [[ ! -f $answer || ! -r $answer ]] || return 0
  done
  answer=
}

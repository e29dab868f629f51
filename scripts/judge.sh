#!/usr/bin/env bash
# Judges the solvers, or any other program, on test data.

scripts=$(dirname -- "$(realpath -- "${BASH_SOURCE[0]}")")
source "$scripts/common.sh"
source "$scripts/judge/cases.sh"
source "$scripts/judge/command.sh"
source "$scripts/judge/compare.sh"
source "$scripts/judge/execute.sh"

usage() {
  cat <<EOF
Usage: judge.sh [OPTION]... [PROBLEM|CASE.in]...

Builds the solvers and judges them on all test data, or on what is named.
Problems: ${all_problems[*]}. For a case from outside testdata, name its problem too.

  -t, --time-limit SECONDS  wall time for each case (default 2)
  -m, --memory-limit MB     peak resident memory for each case (default 128)
      --run 'CMD'           judge this shell command instead, such as 'python3 mine.py'
      --data DIR            take the one named problem's cases from DIR
  -h, --help                print this help

The answer to NAME.in is in NAME.out, NAME.ok or NAME.ans.
Verdicts: AC accepted, WA wrong answer, TLE too slow, MLE too much memory, RE crashed.
Exit status: 0 if all cases pass, 1 if any fails or has no answer, 2 if judging could not start.
EOF
}

time_limit=2 memory_limit=128 command='' data='' names=()
# The options that the command to rerun a case must repeat.
rerun_options=''

parse_arguments() {
  local option
  while (($#)); do
    option=$1
    shift
    case $option in
      -h | --help) usage && exit ;;
      --) names+=("$@") && break ;;
      --time-limit=* | --memory-limit=* | --run=* | --data=*) set -- "${option%%=*}" "${option#*=}" "$@" ;;
      -t | --time-limit | -m | --memory-limit | --run | --data)
        [[ ${1:-} ]] || die "$option needs a value"
        set_option "$option" "$1"
        shift
        ;;
      -*) die "unknown option '$option'; try --help" ;;
      *) names+=("$option") ;;
    esac
  done
}

set_option() {
  case $1 in
    -t | --time-limit)
      [[ $2 =~ ^[0-9]{0,6}(\.[0-9]{1,6})?$ && $2 == *[1-9]* ]] || die "$1 takes seconds above 0, not '$2'"
      time_limit=$2
      ;;
    -m | --memory-limit)
      [[ $2 =~ ^[0-9]{1,9}$ && $2 == *[1-9]* ]] || die "$1 takes whole megabytes above 0, not '$2'"
      memory_limit=$((10#$2))
      ;;
    --run) command=$2 ;;
    --data) data=$2 && return ;;
  esac
  rerun_options+=" $1 $(quote "$2")"
}

# Sets $verdict and $reason for the case that was just executed.
decide() {
  local answer=$1
  if ((timed_out)); then
    verdict=TLE reason="over the time limit of $time_limit s"
  elif ((${peak_kb:-0} > memory_limit * 1024)); then
    verdict=MLE reason="over the memory limit of $memory_limit MB"
  elif ((status != 0)); then
    verdict=RE reason=$(describe_status)
  elif [[ ! -f $output ]]; then
    verdict=WA reason="${output##*/} was not written"
  elif same_short_text "$answer" "$output"; then
    verdict=AC reason=''
  else
    reason=$(first_difference "$answer" "$output")
    if [[ $reason ]]; then verdict=WA; else verdict=AC; fi
  fi
}

judge_case() {
  local problem=$1 input=$2 answer verdict reason name=${2##*/} time=- memory=-
  find_answer "$input"
  if [[ $answer ]]; then
    execute "$problem" "$input"
    decide "$answer"
    printf -v time '%d.%03d s' $((elapsed_us / 1000000)) $((elapsed_us / 1000 % 1000))
    [[ -z $peak_kb ]] || memory="$((peak_kb / 1024)).$((peak_kb % 1024 * 10 / 1024)) MB"
  else
    verdict='??' reason="no readable answer file: ${input%.in}.out, .ok or .ans"
  fi
  counts[$verdict]=$((${counts[$verdict]:-0} + 1))

  local colour=$red
  [[ $verdict != AC ]] || colour=$green
  printf '%s%-3s%s %9s %9s  %s\n' "$colour" "$verdict" "$plain" "$time" "$memory" "$problem/${name%.in}"
  [[ $verdict == AC ]] || report_failure "$problem" "$input" "$reason" "$answer"
}

report_failure() {
  local problem=$1 input=$2 reason=$3 answer=$4 label=''
  printf '    %s\n' "$reason"
  [[ -z $answer ]] || show_stderr
  [[ ${input%/*} -ef $root/testdata/$problem ]] || label=" $problem"
  printf '    rerun: %s%s%s %s\n' "$(quote "$0")" "$rerun_options" "$label" "$(quote "${input#"$PWD"/}")"
}

summarise() {
  local verdict failures='' passed=${counts[AC]:-0}
  for verdict in WA TLE MLE RE '??'; do
    [[ -z ${counts[$verdict]:-} ]] || failures+=", ${counts[$verdict]} ${verdict/'??'/without an answer file}"
  done
  echo
  [[ $gnu_time ]] || echo "Memory was not measured: GNU time is missing."
  echo "$passed of ${#case_inputs[@]} cases passed$failures"
  [[ -z $failures ]]
}

parse_arguments "$@"
has timeout || die "timeout is missing; install GNU coreutils"
select_cases "$data" "${names[@]}"
if [[ -z $command ]]; then
  packages=()
  for problem in "${!uses_files[@]}"; do packages+=(--package "$problem"); done
  build_release "${packages[@]}"
fi

red='' green='' plain=''
if [[ -t 1 && -z ${NO_COLOR:-} && ${TERM:-} != dumb ]]; then
  red=$'\e[31m' green=$'\e[32m' plain=$'\e[0m'
fi
declare -A counts=()
time_limit_us=$(microseconds "$time_limit")
find_gnu_time
before_cleanup=kill_leftovers
make_scratch
for index in "${!case_inputs[@]}"; do
  judge_case "${case_problems[index]}" "${case_inputs[index]}"
done
summarise

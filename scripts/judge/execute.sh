# shellcheck shell=bash
# Running one program on one case, under its limits.

# Stops a runaway program from filling the disk.
readonly FILE_LIMIT_MB=256

runs=0
declare -A anchored_commands=()

microseconds() {
  local fraction=000000
  [[ $1 != *.* ]] || fraction=${1#*.}000000
  echo $((10#${1%.*}${fraction:0:6}))
}

# Takes a problem and an input file. Sets $status, $timed_out, $elapsed_us, $peak_kb (empty if not
# measured) and $output, the file that should hold the answer.
execute() {
  local problem=$1 stdin=$2 directory=$scratch/$((runs / 100))-$((runs % 100)) started group
  local program=("$target_dir/release/$problem")
  if [[ $command ]]; then
    : "${anchored_commands[$problem]:=$(anchor_paths "$command" "$problem")}"
    program=("$BASH" -c "${anchored_commands[$problem]}")
  fi
  # GNU time is outermost, so that it lives to report on a program that is killed.
  program=(timeout --foreground --signal KILL "$time_limit" "${program[@]}")
  [[ -z $gnu_time ]] || program=("$gnu_time" -q -f %M -o "$scratch/memory" "${program[@]}")

  # Starting mkdir takes as long as a solver does, so it makes directories ahead.
  [[ -d $directory ]] || mkdir -- "$scratch/$((runs / 100))"-{0..99}
  runs=$((runs + 1))
  output=$scratch/stdout
  if ((${uses_files[$problem]})); then
    copy_input "$stdin" "$directory/$problem.in"
    stdin=/dev/null output=$directory/$problem.out
  fi

  # Job control gives the run a process group, through which its children can be killed.
  set -m
  started=${EPOCHREALTIME//[!0-9]/}
  (
    cd -- "$directory"
    ulimit -S -c 0 -f $((FILE_LIMIT_MB * 1024)) 2>/dev/null || true
    exec "${program[@]}"
  ) <"$stdin" >"$scratch/stdout" 2>"$scratch/stderr" &
  group=$!
  set +m
  status=0
  wait "$group" 2>/dev/null || status=$?
  elapsed_us=$((${EPOCHREALTIME//[!0-9]/} - started))
  kill -KILL -- "-$group" 2>/dev/null || true

  timed_out=$((elapsed_us >= time_limit_us))
  ((!timed_out)) || kill_leftovers
  peak_kb=
  [[ -z $gnu_time ]] || read -r peak_kb <"$scratch/memory" || true
}

copy_input() {
  local text
  if read_short_text text "$1"; then printf '%s' "$text" >"$2"; else cat -- "$1" >"$2"; fi
}

kill_leftovers() {
  local group stream
  for group in $(jobs -p); do
    kill -KILL -- "-$group" 2>/dev/null || true
    wait "$group" 2>/dev/null || true
  done
  # On Linux, a child that left the group is still known by the output files that it inherited.
  for stream in /proc/[0-9]*/fd/[12]; do
    if [[ $stream -ef $scratch/stdout || $stream -ef $scratch/stderr ]]; then
      stream=${stream#/proc/}
      kill -KILL "${stream%%/*}" 2>/dev/null || true
    fi
  done
}

describe_status() {
  local signal
  if ((status <= 128)) || ! signal=$(kill -l "$status" 2>/dev/null); then
    echo "exit status $status"
  elif [[ $signal == XFSZ ]]; then
    echo "wrote more than $FILE_LIMIT_MB MB to a file"
  else
    echo "exit status $status (SIG$signal)"
  fi
}

# Shows the end of the last run's stderr, without the control characters that upset a terminal.
show_stderr() {
  local line
  while IFS= read -r line || [[ $line ]]; do
    printf '    stderr: %s\n' "$line"
  done < <(tail -c 4000 -- "$scratch/stderr" | tail -n 20 | LC_ALL=C tr -d '\0-\10\13-\37\177')
}

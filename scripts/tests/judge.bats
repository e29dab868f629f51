#!/usr/bin/env bats
# scripts/judge.sh gives each verdict when it should, and cleans up after itself.

source "$BATS_TEST_DIRNAME/helpers.bash"

setup() {
  enter_sandbox
  mkdir cases
  echo '8 9 10' >cases/1.in
  echo '1 2 8 9 10' >cases/1.out
}

judge() {
  "$root/scripts/judge.sh" "$@"
}

# Judges a command on ./cases.
try() {
  judge --data cases mul-tong --run "$@"
}

# Checks that the processes listed in ./pids are dead, and that no temporary file is left.
left_nothing() {
  local pid
  [[ -s pids && -z $(ls -A "$TMPDIR") ]]
  while read -r pid; do
    [[ $(cut -d ' ' -f 3 "/proc/$pid/stat" 2>/dev/null) == @(|Z) ]]
  done <pids
}

# Writes ./spawner, which hangs with a child in its process group and another outside it.
write_spawner() {
  cat >spawner <<'EOF'
trap '' INT TERM HUP
sleep 60 &>/dev/null &
inside=$!
setsid sleep 60 &
printf '%s\n' $$ $inside $! >"${0%/*}/pids"
wait
EOF
}

@test "AC: the solver passes, with its time and memory, and no colour" {
  run -0 judge mul-tong --data cases
  [[ $output =~ AC\ +0\.[0-9]{3}\ s\ +[0-9]+\.[0-9]\ MB\ \ mul-tong/1 ]]
  shows '1 of 1 cases passed'
  lacks $'\e'
}

@test "AC: only tokens count, however the answer was saved" {
  run -0 try "printf '\n 1\t2\r\n8  9 10'"
  printf '\xef\xbb\xbf1 2 8 9 10\r\n\x1a' >cases/1.out
  run -0 try 'echo 1 2 8 9 10'
  printf '1 2 8 9 10\r\n' | iconv -t UTF-16 >cases/1.out
  run -0 try 'echo 1 2 8 9 10'
}

@test "WA: the first differing token and stderr are shown" {
  run -1 try 'echo 1 2 08 9 11; echo oops >&2'
  shows 'WA ' "token 3: expected '8', found '08'" 'stderr: oops' '0 of 1 cases passed, 1 WA'
}

@test "WA: output that is short, long, empty or holds a NUL" {
  run -1 try 'echo 1 2 8 9'
  shows "token 5: expected '10', found the end of the output"
  run -1 try 'echo 1 2 8 9 10 11'
  shows "token 6: expected the end of the output, found '11'"
  run -1 try true
  shows "token 1: expected '1'"
  run -1 try "printf '1 2 8 9 10\n\0'"
  shows "token 6: expected the end of the output, found '^@'"
}

@test "a long output is compared to its end" {
  seq 300000 >cases/1.out
  run -0 try 'seq -s " " 300000'
  run -1 try 'seq 299999; echo 7'
  shows "token 300000: expected '300000', found '7'"
  run -1 try 'seq 2 300001'
  shows "token 1: expected '1', found '2'"
}

@test "RE: a right answer does not excuse a crash" {
  run -1 try 'echo 1 2 8 9 10; exit 124'
  shows 'RE ' 'exit status 124'
  run -1 try "kill -SEGV \$\$"
  shows 'RE ' SIGSEGV
  run -1 try no-such-program
  shows 'RE ' 'not found'
}

@test "TLE: the default limit is 2 s, and a flag changes it" {
  run -1 try 'sleep 30'
  shows 'TLE   2.'
  run -1 try 'sleep 0.5; echo 1 2 8 9 10' --time-limit=.2
  shows 'TLE   0.'
  run -0 try 'sleep 0.5; echo 1 2 8 9 10' -t 10
}

@test "MLE: the default limit is 128 MB, and a flag changes it" {
  local hog='dd if=/dev/zero of=/dev/null bs=150M count=1; echo 1 2 8 9 10'
  run -1 try "$hog" -t 20
  shows 'MLE' 'limit of 128 MB'
  run -0 try "$hog" -t 20 --memory-limit 256
}

@test "a case without an answer fails, and .ok and .ans are answers" {
  mv cases/1.out cases/1.txt
  run -1 try 'echo 1 2 8 9 10'
  shows '1 without an answer file'
  mv cases/1.txt cases/1.ok
  run -0 try 'echo 1 2 8 9 10'
  mv cases/1.ok cases/1.ans
  run -0 try 'echo 1 2 8 9 10'
}

@test "no cases and bad arguments are errors that name their cause" {
  mkdir empty
  local arguments cause
  while IFS=: read -r arguments cause; do
    read -r -a arguments <<<"$arguments"
    run -2 judge "${arguments[@]}"
    shows "$cause"
  done <<EOF
--data empty valet:no cases
--data absent valet:no such folder
--data cases:exactly one problem
cases/1.in:name the one problem
valet absent.in:no such case
vallet:neither a problem
--fast:unknown option
--run:needs a value
-t 0.0:seconds above 0
-m 1GB:whole megabytes
EOF
}

@test "cases come in natural order, each in a fresh directory" {
  for name in {2..101}; do cp cases/1.in "cases/$name.in" && cp cases/1.out "cases/$name.out"; done
  run -0 try 'ls -A; touch litter; echo 1 2 8 9 10'
  [[ $output == *mul-tong/1$'\n'*mul-tong/2$'\n'*mul-tong/10$'\n'*'101 of 101'* ]]
}

@test "valet is judged through valet.in and valet.out only" {
  cp cases/1.in cases/1.out
  touch valet.in valet.out
  run -0 judge --data cases valet --run 'cat valet.in - > ./valet.out; echo noise'
  run -1 judge --data cases valet --run 'cat valet.in'
  shows 'WA ' 'valet.out was not written'
  [[ ! -s valet.out ]]
}

@test "valet.in is an exact copy of the case" {
  for bytes in '\xff\xfe2\0\n\0' '\xe9\x01\x7f \r\n\n' '%070000d'; do
    # shellcheck disable=SC2059 # The format is the point.
    printf "$bytes" >cases/1.in
    cksum <cases/1.in >cases/1.out
    run -0 judge --data cases valet --run 'cksum <valet.in >valet.out'
  done
}

@test "relative paths in --run work" {
  mkdir 'my code' sh
  printf '#!/bin/sh\necho 1 2 8 9 10\n' >'my code/a.sh'
  chmod +x 'my code/a.sh'
  cp 'my code/a.sh' mine.sh
  for command in 'sh mine.sh' './mine.sh' "'my code/a.sh'" 'sh "my code"/a.sh' 'true&&my\ code/a.sh' \
    'A=1 sh <mine.sh' "sh \"../it's a folder/mine.sh\"" 'dd if=cases/1.out'; do
    run -0 try "$command"
  done
}

@test "the rerun command judges just the failed case again" {
  echo 5 >'cases/b c.in'
  echo 6 >'cases/b c.out'
  run -1 try "echo '1 2 8 9 10'" -t 3
  local rerun=${output#*rerun: }
  run -1 bash -c "${rerun%%$'\n'*}"
  shows 'mul-tong/b c' "expected '6', found '1'" '0 of 1 cases' ' -t 3 '
}

@test "cases from testdata need no problem name" {
  run -0 judge "$root/testdata/valet/example-2.in" "$root/testdata/cart-move/example-1.in"
  shows valet/example-2 cart-move/example-1 '2 of 2 cases passed'
}

@test "a timeout leaves nothing behind" {
  write_spawner
  run -1 try 'bash spawner' -t 1
  left_nothing
}

@test "an interrupt leaves nothing behind" {
  write_spawner
  for signal in INT TERM HUP; do
    rm -f pids
    env --default-signal "$root/scripts/judge.sh" --data cases mul-tong -t 60 --run 'bash spawner' 3>&- &
    for _ in {1..100}; do [[ -s pids ]] || sleep 0.1; done
    kill -s "$signal" $!
    status=0
    wait $! || status=$?
    [[ $(kill -l "$status") == "$signal" ]]
    left_nothing
  done
}

@test "bash and coreutils are enough, though memory is then not measured" {
  link_tools bash cat cut dirname head mkdir mktemp od paste realpath rm sort tail timeout tr uniq
  PATH=$PWD/bin run -1 try 'echo 1 2 8 9 11'
  shows "token 5: expected '10', found '11'" 'Memory was not measured'
  lacks 'not found'
}

@test "a terminal gets colour" {
  TERM=xterm NO_COLOR='' run -0 script -qec "${root@Q}/scripts/judge.sh --data cases mul-tong" /dev/null </dev/null
  shows $'\e[32mAC'
}

@test "a relative CARGO_TARGET_DIR is taken from where the user stands" {
  copy_project
  CARGO_TARGET_DIR='my target' run -0 project/scripts/judge.sh mul-tong
  [[ -x 'my target/release/mul-tong' && ! -e project/target ]]
}

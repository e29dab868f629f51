#!/usr/bin/env bash
# Runs `judge.sh --stress` on every wrong solution in the crates' catalogues, and prints a table.
# Each is tried twice: with the stored cases, and with only the shortest of them.

scripts=$(dirname -- "$(realpath -- "${BASH_SOURCE[0]}")")/..
# shellcheck source=common.sh
source "$scripts/bench/common.sh"
(($# == 0)) || die "takes no arguments"

# Takes judge.sh's arguments. Prints the seconds to a failure and its bytes once shrunk, or dashes.
measure() {
  local report status=0 found='Found one in ([0-9.]+) s.*input has ([0-9]+) bytes'
  report=$("$scripts/judge.sh" --stress --seed 1 "$@") || status=$?
  ((status <= 1)) || die "judge.sh failed on: $*"
  if [[ $report =~ $found ]]; then printf '\t%s\t%s' "${BASH_REMATCH[@]:1}"; else printf '\t-\t-'; fi
}

make_scratch
cd -- "$scratch" || exit
printf 'problem\tsolution\tseconds\tbytes\tseconds, generated\tbytes, generated\n'
for catalogue in "$root"/crates/*/tests/wrong; do
  problem=$(basename -- "${catalogue%/tests/wrong}")
  fetch_programs "$problem" --example "$problem-wrong"
  shortest=$(wc -c "$root/testdata/$problem"/*.in | sort -n | sed -n '1s/^ *[0-9]* //p')
  for name in $("./$problem-wrong"); do
    printf '%s\t%s' "$problem" "$name"
    # Unlike a command, an executable is run on all cores.
    printf '#!/bin/sh\nexec "%s/%s-wrong" %s\n' "\${0%/*}" "$problem" "$name" >wrong
    chmod +x wrong
    measure wrong "$problem"
    measure wrong "$shortest"
    echo
  done
done

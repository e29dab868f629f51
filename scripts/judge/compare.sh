# shellcheck shell=bash
# Comparing an output with its answer, token by token.

# Takes a variable's name and a file. Reads the file without starting a process, or fails if it is
# long or holds a NUL, which are the two cases in which `read` succeeds.
read_short_text() {
  local LC_ALL=C
  ! IFS= read -r -d '' -n 65536 "$1" <"$2"
}

# The usual pass.
same_short_text() {
  local expected found
  read_short_text expected "$1" && read_short_text found "$2" && [[ $expected == "$found" ]]
}

# Prints an answer file without what Windows may have added: a byte order mark, the zero bytes of
# UTF-16, or a Ctrl-Z.
plain_answer() {
  case $(od -An -N3 -tx1 -- "$1" | tr -d ' ') in
    efbbbf) tail -c +4 -- "$1" ;;
    fffe* | feff*) tail -c +3 -- "$1" | tr -d '\0' ;;
    *) cat -- "$1" ;;
  esac | tr -d '\032'
}

# Prints each token of stdin on a line, after its number and a tab.
numbered_tokens() {
  { echo && cat && echo; } | tr -s '[:space:]' '\n' | tail -n +2 | cat -n
}

# Takes an answer file and an output file. Prints where they first differ, or nothing.
first_difference() (
  export LC_ALL=C
  plain_answer "$1" | numbered_tokens >"$scratch/expected"
  numbered_tokens <"$2" >"$scratch/found"
  # Interleaved, equal tokens make equal lines. `head` ends each pipe early, which is no error.
  set +o pipefail
  number=$(paste -d '\n' "$scratch/expected" "$scratch/found" | uniq -u | head -n 2 | cut -f 1)
  read -r -d '' number _ <<<"$number" || true
  [[ $number ]] || return 0
  echo "token $number: expected $(token "$number" expected), found $(token "$number" found)"
)

token() {
  local text
  text=$(tail -n "+$1" "$scratch/$2" | head -n 1 | cut -f 2 | cut -c 1-41 | cat -v)
  if [[ -z $text ]]; then
    echo "the end of the output"
  elif ((${#text} > 40)); then
    echo "'${text:0:40}'..."
  else
    echo "'$text'"
  fi
}

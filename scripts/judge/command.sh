# shellcheck shell=bash
# A case runs in a fresh directory, so the relative paths in a user's command must be made absolute.

# Prints a shell command, with $PWD/ put before each word that names an existing relative path.
# The judge's own files for the problem are left alone.
anchor_paths() {
  local rest=$1 problem=$2 word path is_program=1
  local separator='^[[:space:];&|<>()]+'
  local assignment='^[[:alnum:]_-]+='
  local piece=$'^(\'([^\']*)\'|"([^"]*)"|\\\\(.)|([^[:space:];&|<>()]))'
  while [[ $rest ]]; do
    if [[ $rest =~ $separator ]]; then
      word=${BASH_REMATCH[0]} rest=${rest:${#word}}
      [[ $word != *[$'\n;&|(']* ]] || is_program=1
      printf '%s' "$word"
      continue
    fi

    local key='' path='' word=''
    [[ ! $rest =~ $assignment ]] || key=${BASH_REMATCH[0]} rest=${rest:${#key}}
    while [[ $rest =~ $piece ]]; do
      word+=${BASH_REMATCH[0]} rest=${rest:${#BASH_REMATCH[0]}}
      path+=${BASH_REMATCH[2]}${BASH_REMATCH[3]}${BASH_REMATCH[4]}${BASH_REMATCH[5]}
    done
    # A byte that is no character in this locale matches nothing above.
    [[ $key$word ]] || word=${rest:0:1} rest=${rest:1}

    printf '%s' "$key"
    if [[ -z $key && $is_program == 1 && $path != */* ]]; then
      : # The shell looks it up in PATH.
    elif ((${uses_files[$problem]})) && [[ ${path#./} == "$problem".@(in|out) ]]; then
      :
    elif [[ $path != /* && -e $path ]]; then
      quote "$PWD/"
    fi
    printf '%s' "$word"
    [[ $key ]] || is_program=0
  done
}

# shellcheck shell=sh
# Builds the package $tool_scripts/$tool_name and runs it, or exits with $tool_failure.
# The names have a prefix, so as not to change a variable that the user has exported.

fail() {
  printf '%s.sh: %s\n' "${tool_name:?}" "$1" >&2
  exit "${tool_failure:?}"
}

tool_root=$(CDPATH='' cd -P -- "${tool_scripts:?}/.." && pwd) || fail 'cannot find the project'
case ${CARGO_TARGET_DIR:-} in
  '') tool_target=$tool_root/target ;;
  /* | [A-Za-z]:*) tool_target=$CARGO_TARGET_DIR ;;
  *) tool_target=$PWD/$CARGO_TARGET_DIR ;;
esac

command -v cargo >/dev/null || fail 'cargo is missing; install Rust first'
tool_mark=$tool_target/$tool_name-was-built
if [ -t 2 ] && [ ! -e "$tool_mark" ]; then
  echo "$tool_name.sh: building, which takes about half a minute the first time" >&2
fi

# These two variables choose how solvers and submissions are built. A tool has to run here.
# Cargo would change the user's environment, so the tool that it starts only says where it is.
if ! tool_log=$(
  unset RUSTC CARGO_BUILD_TARGET
  cd -- "$tool_root" && cargo run --quiet --profile tool --package "$tool_name" \
    --target-dir "$tool_target" -- --locate 2>&1
); then
  printf '%s\n' "$tool_log" >&2
  fail 'the build failed'
fi
[ -e "$tool_mark" ] || true 2>/dev/null >"$tool_mark"

# Any warning of Cargo's comes before the last line.
exec "${tool_log##*'
'}" "$tool_root" "$tool_target" "$0" "$@"

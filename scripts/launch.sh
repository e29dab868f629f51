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
if [ -t 2 ] && [ ! -d "$tool_target/tool" ]; then
  echo "$tool_name.sh: building, which takes about a minute the first time" >&2
fi

# These two variables choose how solvers and submissions are built. A tool has to run here.
if ! tool_log=$(
  unset RUSTC CARGO_BUILD_TARGET
  cd -- "$tool_root" && cargo build --quiet --profile tool --package "$tool_name" \
    --target-dir "$tool_target" --message-format json-render-diagnostics 2>&1
); then
  printf '%s\n' "$tool_log" | LC_ALL=C sed '/^{/d' >&2
  fail 'the build failed'
fi

# Only Cargo knows where the binary is. Its path is a JSON string.
tool_binary=$(printf '%s\n' "$tool_log" | LC_ALL=C sed -n '/"executable":"/{
  s/.*"executable":"//; s/","fresh":.*//; s/\\\(.\)/\1/g; p
}')
exec "$tool_binary" "$tool_root" "$tool_target" "$0" "$@"

# shellcheck shell=sh
# Builds the package scripts/$tool and runs it. The script that sources this sets $tool, $scripts,
# and $failure, its exit status if the tool can't be built.

fail() {
  printf '%s.sh: %s\n' "${tool:?}" "$1" >&2
  exit "${failure:?}"
}

root=$(CDPATH='' cd -P -- "${scripts:?}/.." && pwd) || fail 'cannot find the project'
case ${CARGO_TARGET_DIR:-} in
  '') target=$root/target ;;
  /* | [A-Za-z]:*) target=$CARGO_TARGET_DIR ;;
  *) target=$PWD/$CARGO_TARGET_DIR ;;
esac

command -v cargo >/dev/null || fail 'cargo is missing; install Rust first'
[ -d "$target/tool" ] || [ ! -t 2 ] || echo "$tool.sh: building, which takes a while the first time" >&2

# These two variables choose how solvers and submissions are built. A tool has to run here.
if ! messages=$(
  unset RUSTC CARGO_BUILD_TARGET
  cd -- "$root" && cargo build --quiet --profile tool --package "$tool" --target-dir "$target" \
    --message-format json-render-diagnostics 2>&1
); then
  printf '%s\n' "$messages" | LC_ALL=C sed '/^{/d' >&2
  fail 'the build failed'
fi

# Only Cargo knows where the binary is. Its path is a JSON string.
binary=$(printf '%s\n' "$messages" | LC_ALL=C sed -n '/"executable":"/{
  s/.*"executable":"//; s/","fresh":.*//; s/\\\(.\)/\1/g; p
}')
exec "$binary" "$root" "$target" "$0" "$@"

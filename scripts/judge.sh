#!/bin/sh
# Judges the solvers, or any other program, on test data. The work is done by scripts/judge/.

tool_name=judge tool_failure=2
# This script may be started through a link.
tool_scripts=$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || printf '%s' "$0")")
# shellcheck source=launch.sh
. "$tool_scripts/launch.sh"

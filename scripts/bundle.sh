#!/bin/sh
# Writes each solver as one file that a judge can take. The work is done by scripts/bundle/.

tool_name=bundle tool_failure=1
# This script may be started through a link.
tool_scripts=$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || printf '%s' "$0")")
# shellcheck source=launch.sh
. "$tool_scripts/launch.sh"

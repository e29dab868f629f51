#!/bin/sh
# Writes each solver as one file that a judge can take. The work is done by scripts/bundle/.

tool=bundle failure=1
# This script may be started through a link.
scripts=$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || printf '%s' "$0")")
# shellcheck source=launch.sh
. "$scripts/launch.sh"

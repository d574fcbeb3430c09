# shellcheck shell=bash
# Messages and small helpers for every command. All scripts keep to bash 3.2
# and POSIX flags, which is what macOS has.

say() { printf '==> %s\n' "$*" >&2; }

# Prints each argument on a line of its own and stops.
die() {
  printf 'error: %s\n' "$1" >&2
  shift
  if [ $# -gt 0 ]; then printf '  %s\n' "$@" >&2; fi
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# The first number in what a tool says of itself, or nothing if it cannot run.
version_of() {
  { "$1" --version 2>/dev/null || true; } |
    awk '!found && match($0, /[0-9]+(\.[0-9]+)*/) { print substr($0, RSTART, RLENGTH); found = 1 }'
}

# have_version TOOL MINIMUM
have_version() {
  local version
  version=$(version_of "$1")
  [ -n "$version" ] &&
    [ "$(printf '%s\n' "$2" "$version" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$2" ]
}

# Makes a path that the user typed independent of the working directory.
absolute() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
  esac
}

# The comment at the top of a command is its help.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"; }

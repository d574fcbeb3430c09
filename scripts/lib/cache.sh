# shellcheck shell=bash
# The user's tool cache: a folder per tool, which counts only once it is whole.

TOOL_CACHE=$(absolute "${WELLSPRING_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wellspring/tools}")

# use_cached NAME: puts a finished install on PATH, or fails.
use_cached() {
  [ -e "$TOOL_CACHE/$1/.complete" ] || return 1
  export PATH="$TOOL_CACHE/$1/bin:$PATH"
}

# Waits for any other run that is installing. The lock is a link to its owner's
# process id, so one left by an interrupted run is recognised and taken over.
lock_cache() {
  local owner announced=
  if ! mkdir -p "$TOOL_CACHE" || [ ! -w "$TOOL_CACHE" ]; then
    die "Cannot write to $TOOL_CACHE." "Set WELLSPRING_CACHE to a folder that you can write to."
  fi
  until ln -s "$$" "$TOOL_CACHE/.lock" 2>/dev/null; do
    owner=$(readlink "$TOOL_CACHE/.lock" || true)
    if [ -n "$owner" ] && [ "$owner" != "$$" ] && kill -0 "$owner" 2>/dev/null; then
      [ -n "$announced" ] || say "Waiting for process $owner, which holds $TOOL_CACHE/.lock"
      announced=yes
    else
      rm -f "$TOOL_CACHE/.lock"
    fi
    sleep 1
  done
}

# install_cached NAME INSTALLER ARGS...: runs `INSTALLER FOLDER ARGS...`.
# Conda environments cannot be moved, so tools are installed in place and marked
# afterwards; whatever an interrupted install left is cleared first.
install_cached() {
  local name=$1 installer=$2 folder="$TOOL_CACHE/$1"
  shift 2
  lock_cache
  if [ ! -e "$folder/.complete" ]; then
    rm -rf "$folder"
    if "$installer" "$folder" "$@"; then touch "$folder/.complete"; fi
  fi
  rm -f "$TOOL_CACHE/.lock"
  use_cached "$name"
}

# from_conda FOLDER PACKAGES...
from_conda() {
  # micromamba's shell set-up makes it a function, and names the program in MAMBA_EXE.
  local folder=$1 micromamba=${MAMBA_EXE:-micromamba}
  shift
  have "$micromamba" || return 1
  say "Installing $* from conda-forge into $folder"
  "$micromamba" create --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
}

# from_crates FOLDER CRATE ARGS...
from_crates() {
  local folder=$1
  shift
  say "Compiling $1 into $folder (once; it takes several minutes)"
  # Building in the cache lets an interrupted compile carry on where it stopped.
  cargo install --root "$folder" --target-dir "$folder.build" "$@" && rm -rf "$folder.build"
}

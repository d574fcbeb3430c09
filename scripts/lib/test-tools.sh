# shellcheck shell=bash
# Finds or installs what only the tests take: linters, Node and a browser.

rust_linters_are_ready() { cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; }

need_rust_linters() {
  need_rust
  rust_linters_are_ready ||
    { have rustup && rustup component add rustfmt clippy && rust_linters_are_ready; } ||
    rust_from_conda ||
    die "rustfmt and clippy are needed." "Run: rustup component add rustfmt clippy" "$OR_MICROMAMBA"
}

need_shellcheck() {
  have_version shellcheck 0.9 || use_cached shellcheck ||
    install_cached shellcheck from_conda shellcheck || apt_install shellcheck ||
    die "ShellCheck 0.9 or later is needed." "macOS: brew install shellcheck" \
      "Debian or Ubuntu: sudo apt-get install shellcheck" "$OR_MICROMAMBA"
}

# ruff_from_pip FOLDER
ruff_from_pip() {
  # Debian's Python cannot make an environment until python3-venv is installed.
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || return 1
  say "Installing Ruff with pip into $1"
  python3 -m venv "$1" && "$1/bin/pip" install ruff >&2
}

need_ruff() {
  have_version ruff 0.5 || use_cached ruff ||
    install_cached ruff from_conda ruff || install_cached ruff ruff_from_pip ||
    die "Ruff 0.5 or later is needed." "macOS: brew install ruff" \
      "Debian or Ubuntu: sudo apt-get install python3-venv" "$OR_MICROMAMBA"
}

need_node() {
  { have_version node 20 && have npm; } || use_cached node ||
    install_cached node from_conda "nodejs>=20" ||
    die "Node.js 20 or later is needed for the tests, with npm (https://nodejs.org)." "$OR_MICROMAMBA"
}

need_node_packages() {
  need_node
  # The copy is made last, so it also shows that the install ran to its end.
  local installed=e2e/node_modules/.installed-lock.json
  if ! cmp -s e2e/package-lock.json "$installed"; then
    say "Installing the packages in e2e/package.json"
    (cd e2e && npm ci --no-audit --no-fund)
    cp e2e/package-lock.json "$installed"
  fi
  export PATH="$PWD/e2e/node_modules/.bin:$PATH"
}

apt_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    # sudo may ask for a password only when someone is there to type it.
    have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; } || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing $* with apt-get"
  # One unreachable source fails the update, though the others may be enough.
  "${as_root[@]}" apt-get update || true
  "${as_root[@]}" apt-get install --yes --no-install-recommends "$@"
}

find_chromium() { node e2e/tools/print-chromium.js; }

lacks_emoji_font() { [ "$(uname)" = Linux ] && [ -z "$(fc-list ':charset=1f4a7' 2>/dev/null)" ]; }

need_browser() {
  need_node
  [ -n "$(find_chromium)" ] || apt_install chromium chromium-driver || true
  CHROMIUM=$(find_chromium)
  have "$CHROMIUM" ||
    die "Chromium or Chrome is needed, on PATH or named in CHROMIUM." \
      "Debian: sudo apt-get install chromium chromium-driver" \
      "macOS: brew install --cask google-chrome chromedriver"
  export CHROMIUM
  if lacks_emoji_font; then
    apt_install fontconfig fonts-noto-color-emoji ||
      say "No emoji font was found, so screenshots will show boxes. Install Noto Color Emoji."
  fi
}

# Debian's Chromium has a twin without a window, in which the tests run much faster.
want_headless_shell() {
  [ "$CHROMIUM" != /usr/bin/chromium ] || have chromium-headless-shell ||
    apt_install chromium-headless-shell || true
}

need_chromedriver() {
  CHROMEDRIVER=${CHROMEDRIVER:-chromedriver}
  have "$CHROMEDRIVER" || apt_install chromium-driver || true
  have "$CHROMEDRIVER" ||
    die "ChromeDriver is needed, of the browser's version, on PATH or named in CHROMEDRIVER." \
      "Debian: sudo apt-get install chromium-driver" \
      "macOS: brew install --cask chromedriver"
  export CHROMEDRIVER
}

# shellcheck shell=bash
# The one way in which a release is built.

# build_release ARGS...: passes its arguments on to `trunk build`.
build_release() {
  local flags=${CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS:-} mapping
  # Panic locations would otherwise publish the builder's home folder. Unlike
  # RUSTFLAGS this variable adds to Cargo's settings, but it cannot hold a space.
  for mapping in "${CARGO_HOME:-$HOME/.cargo}=cargo" "$(rustc --print sysroot)=rust"; do
    case $mapping in
      *[[:space:]]*) ;;
      *) flags="$flags --remap-path-prefix=$mapping" ;;
    esac
  done
  # Trunk rejects NO_COLOR=1, the usual way to set it.
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags NO_COLOR=$([ -n "${NO_COLOR:-}" ] && echo true || echo false) \
    trunk build --release --locked=true --skip-version-check "$@"
}

# Builds target/next-release, which the update tests publish over dist/. Its
# page and every part of its wasm differ, yet no Rust has to be compiled again.
build_next_release() {
  local source=target/next-release-source
  mkdir -p "$source"
  sed -E -e '/data-trunk/s#href="#href="../../#' \
    -e 's#<html #<html data-next-release #' index.html >"$source/index.html"
  WELLSPRING_SITE_URL=https://example.org/wellspring WELLSPRING_WASM_OPT=0 \
    build_release --dist "$PWD/target/next-release" "$PWD/$source/index.html"
}

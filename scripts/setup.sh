#!/usr/bin/env bash
# Installs whatever is missing for `build` or for `test`. Run through the Makefile, which sets its variables.
set -euo pipefail

BINARYEN=121

have() { command -v "$1" >/dev/null; }
stop() { echo "$1" >&2; exit 1; }

has_toolchain() {
  local libraries
  libraries=$(RUSTUP_AUTO_INSTALL=0 rustc --print sysroot 2>/dev/null)/lib/rustlib || return 1
  [[ $(rustc --version) == "rustc $RUSTUP_TOOLCHAIN "* ]] &&
    [ -d "$libraries/wasm32-unknown-unknown" ] && [ -d "$libraries/src" ] && have trunk
}

install_toolchain() {
  local rust=$RUSTUP_TOOLCHAIN trunk=0.21.14 verb=create
  if has_toolchain; then
    return
  elif have micromamba; then
    [ ! -d "$FORKCAST_TOOLS/conda-meta" ] || verb=install
    micromamba "$verb" -y -q -p "$FORKCAST_TOOLS" -c conda-forge \
      "rust=$rust" "rust-std-wasm32-unknown-unknown=$rust" "rust-src=$rust" "trunk=$trunk" "binaryen=$BINARYEN" actionlint
    hash -r
  elif have rustup; then
    rustup toolchain install "$rust" --profile minimal -t wasm32-unknown-unknown -c rust-src,clippy,rustfmt
    # GCC 16 rejects the AVX-512 code in the libdeflate that Trunk locks, so that code is left out.
    local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    have trunk || CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
      cargo install trunk --version "$trunk" --locked --root "$FORKCAST_TOOLS"
  else
    stop "Rust is missing: install rustup from https://rustup.rs, then run this again."
  fi
  has_toolchain || stop "Rust $rust is installed, but $(command -v rustc) comes first on PATH. Remove that one, then run this again."
}

# conda-forge has provided it by now, unless the toolchain came from rustup.
install_binaryen() {
  local release=version_$BINARYEN system=linux
  have wasm-opt && [[ $(wasm-opt --version) == *" $BINARYEN"* ]] && return
  [ "$(uname)" != Darwin ] || system=macos
  mkdir -p "$FORKCAST_TOOLS"
  curl -fsSL "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" |
    tar -xz --strip-components=1 -C "$FORKCAST_TOOLS"
}

# The command-line tool must be the very version of the library.
install_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | cut -s -d'"' -f2 | tail -n1)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --locked --force --root "$FORKCAST_TOOLS"
  fi
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

# Debian and Ubuntu have renamed this package. Older releases know the new name too, but cannot install it.
webkit_driver_package() {
  if apt-get install --simulate webkitgtk-webdriver >/dev/null 2>&1; then echo webkitgtk-webdriver; else echo webkit2gtk-driver; fi
}

# scripts/chromium.js looks for a browser in the same order.
install_browsers() {
  local packages=()
  [ -n "${CHROMIUM:-}" ] || have google-chrome || have chromium || packages+=(chromium)
  have ffmpeg || packages+=(ffmpeg)
  { have xvfb-run && have xauth; } || packages+=(xvfb xauth)
  if [ ${#packages[@]} = 0 ] && have WebKitWebDriver; then
    return
  elif ! have apt-get || ! as_root true 2>/dev/null; then
    have WebKitWebDriver || packages+=("$(webkit_driver_package)")
    stop "The browser tests need more: sudo apt-get install ${packages[*]} (or your system's equivalents)."
  fi
  as_root apt-get update -qq
  have WebKitWebDriver || packages+=("$(webkit_driver_package)")
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
}

if [ "$1" = test ]; then
  install_browsers
else
  have npm || stop "Node.js is missing: install version 20.19 or later from https://nodejs.org, then run this again."
  have cc || stop "A C linker is missing: sudo apt-get install build-essential, or on a Mac, xcode-select --install."
  install_toolchain
  install_binaryen
  install_wasm_bindgen
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts
fi

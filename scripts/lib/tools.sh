# shellcheck shell=bash
# Finds or installs the project's tools. What is on PATH comes first; what has
# to be installed goes to the user's cache folder, for every clone to share.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/bee-and-sunflower
PATH=$TOOLS/bin:$PATH:$TOOLS/conda/bin

have() { command -v "$1" >/dev/null; }

step() { echo "[$(date +%T)] $1"; }

missing() {
  echo "Missing $1. $2" >&2
  exit 1
}

# conda_forge FOLDER PACKAGE...
conda_forge() {
  local prefix=$TOOLS/$1 verb=create
  shift
  if [[ -d $prefix/conda-meta ]]; then verb=install; fi
  have micromamba && echo "Installing $* from conda-forge" >&2 &&
    micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
}

# conda_program PROGRAM PACKAGE: links it into $TOOLS/bin, ahead of any older one on PATH.
conda_program() {
  conda_forge conda "$2" && mkdir -p "$TOOLS/bin" && ln -sf "$TOOLS/conda/bin/$1" "$TOOLS/bin/$1"
}

debian() {
  local root=()
  if ((EUID != 0)); then root=(sudo); fi
  have apt-get && echo "Installing $* with apt-get" >&2 && "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# at_least PROGRAM VERSION: whether the program is on PATH, and that new.
at_least() {
  local found
  hash -r
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) &&
    [[ $(printf '%s\n' "$2" "$found" | sort -V | head -n 1) == "$2" ]]
}

# for_this_machine LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM: prints the one that fits.
for_this_machine() {
  case $(uname -sm) in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
  esac
}

# from_maker PROGRAM URL: unpacks the maker's own build, and links the program into $TOOLS/bin.
from_maker() {
  local folder=$TOOLS/downloads/$1 program
  echo "Downloading $2" >&2
  rm -rf "$folder" && mkdir -p "$folder" "$TOOLS/bin" &&
    curl --fail --silent --show-error --location --connect-timeout 10 --output "$folder/archive" "$2" &&
    tar -xzf "$folder/archive" -C "$folder" && program=$(find "$folder" -type f -name "$1") &&
    "$program" --version >/dev/null && ln -sf "$program" "$TOOLS/bin/$1"
}

has_rust() {
  at_least rustc 1.90 && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]
}

need_rust() {
  has_rust && return
  if [[ ! -x $TOOLS/rust/bin/cargo ]]; then
    have rustup && rustup target add wasm32-unknown-unknown 2>/dev/null && has_rust && return
    conda_forge rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 || true
  fi
  PATH=$TOOLS/rust/bin:$PATH
  has_rust || missing "Rust 1.90 or newer, for WebAssembly" \
    "Install https://rustup.rs, then: rustup update && rustup target add wasm32-unknown-unknown"
}

install_trunk() {
  local machine
  machine=$(for_this_machine {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin)
  conda_program trunk 'trunk>=0.21.14' ||
    from_maker trunk "https://github.com/trunk-rs/trunk/releases/download/v0.21.14/trunk-$machine.tar.gz" ||
    cargo install --locked --root "$TOOLS" trunk@0.21.14
}

install_wasm_opt() {
  local machine releases=https://github.com/WebAssembly/binaryen/releases/download
  machine=$(for_this_machine {x86_64,aarch64}-linux {x86_64,arm64}-macos)
  conda_program wasm-opt 'binaryen>=121' ||
    from_maker wasm-opt "$releases/version_121/binaryen-version_121-$machine.tar.gz"
}

# Its makers publish their builds as npm packages.
install_esbuild() {
  local machine
  machine=$(for_this_machine linux-{x64,arm64} darwin-{x64,arm64})
  conda_program esbuild 'esbuild>=0.21' ||
    from_maker esbuild "https://registry.npmjs.org/@esbuild/$machine/-/$machine-0.28.0.tgz"
}

# need PROGRAM VERSION ADVICE: installs it unless it is there and new enough, and then looks again.
need() {
  at_least "$1" "$2" && return
  "install_${1//-/_}" || true
  at_least "$1" "$2" || missing "$1 $2 or newer" "$3"
}

# It must be the very version that the page is compiled with.
need_wasm_bindgen() {
  local version machine releases=https://github.com/wasm-bindgen/wasm-bindgen/releases/download
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  machine=$(for_this_machine {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin)
  [[ $(wasm-bindgen --version 2>/dev/null) =~ ^"wasm-bindgen $version"( |$) ]] ||
    from_maker wasm-bindgen "$releases/$version/wasm-bindgen-$version-$machine.tar.gz" ||
    { echo "Compiling wasm-bindgen $version instead" >&2 &&
      nice -n 19 cargo install --quiet --debug --config profile.dev.debug=false --no-default-features --force \
        --root "$TOOLS" --bin wasm-bindgen "wasm-bindgen-cli@$version"; } ||
    missing "wasm-bindgen $version" "Run: cargo install wasm-bindgen-cli@$version"
}

# All but wasm-bindgen, which may have to be compiled. scripts/lib/compile does that alongside the page.
need_build_tools() {
  need_rust
  need trunk 0.21.14 "See https://trunkrs.dev"
  need wasm-opt 121 "See https://github.com/WebAssembly/binaryen"
  need esbuild 0.21 "See https://esbuild.github.io"
}

# need_packages FOLDER: the npm packages that a folder's package.json names.
need_packages() {
  have npm || debian npm || missing npm "Install Node.js from https://nodejs.org"
  [[ $1/node_modules -nt $1/package-lock.json ]] || npm ci --prefix "$1" --no-audit --no-fund --silent
}

# The tests are quicker in Chromium's headless shell. It must match the driver, so it comes only with Debian's.
want_headless_shell() {
  if ! have chromium-headless-shell && dpkg -s chromium-driver &>/dev/null && apt-cache show chromium-headless-shell &>/dev/null; then
    debian chromium-headless-shell || true
  fi
}

need_browser() {
  case $1 in
    chromium) { have chromedriver || debian chromium chromium-driver fonts-noto-color-emoji; } && want_headless_shell ;;
    firefox)
      { have firefox || have firefox-esr || debian firefox-esr fonts-noto-color-emoji; } &&
        { have geckodriver || conda_forge conda geckodriver || cargo install --locked --root "$TOOLS" geckodriver; }
      ;;
    webkit) { have WebKitWebDriver && have xvfb-run; } || debian webkit2gtk-driver xvfb xauth fonts-noto-color-emoji ;;
    *) missing "a browser called $1" "Choose from chromium, firefox and webkit." ;;
  esac || missing "$1 or its WebDriver" "Install both, and put them on PATH."
}

# Puts a python3 that has the package first on PATH.
need_python_package() {
  [[ -x $TOOLS/python/bin/pip ]] || python3 -m venv "$TOOLS/python" || missing "Python 3" "Install it, with venv."
  "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check "$1"
  PATH=$TOOLS/python/bin:$PATH
}

# need_program PROGRAM [DEBIAN_PACKAGE]
need_program() {
  have "$1" || debian "${2:-$1}" || missing "$1" "Install it, and put it on PATH."
}

# The brokers, which Debian keeps off a plain user's PATH, and what the scripts in deploy/ call.
need_brokers() {
  PATH=$PATH:/usr/sbin
  need_program mosquitto
  need_program mosquitto_sub mosquitto-clients
  need_program nats-server
  need_program jq
}

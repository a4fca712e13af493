# shellcheck shell=bash
# Finds or installs the project's tools. What is on PATH comes first; what has
# to be installed goes to the user's cache folder, for every clone to share.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/bee-and-sunflower
PATH=$TOOLS/bin:$PATH:$TOOLS/conda/bin

have() { command -v "$1" >/dev/null; }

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

debian() {
  local root=()
  if ((EUID != 0)); then root=(sudo); fi
  have apt-get && echo "Installing $* with apt-get" >&2 && "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

has_wasm_target() { [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]; }

need_rust() {
  has_wasm_target && return
  if [[ ! -x $TOOLS/rust/bin/cargo ]]; then
    have rustup && rustup target add wasm32-unknown-unknown 2>/dev/null && return
    conda_forge rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
      missing "Rust for WebAssembly" "Install https://rustup.rs, then: rustup target add wasm32-unknown-unknown"
  fi
  PATH=$TOOLS/rust/bin:$PATH
}

need_build_tools() {
  need_rust
  # conda-forge's builds take seconds where cargo takes minutes.
  have trunk || conda_forge conda trunk || cargo install --locked --root "$TOOLS" trunk@0.21.14 ||
    missing Trunk "See https://trunkrs.dev"
  have wasm-opt || conda_forge conda binaryen || echo "Trunk will download wasm-opt." >&2

  # It must be the very version that the page is compiled with.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    cargo install --debug --root "$TOOLS" --bin wasm-bindgen "wasm-bindgen-cli@$version" ||
    missing "wasm-bindgen $version" "Run: cargo install wasm-bindgen-cli@$version"
}

# need_packages FOLDER: the npm packages that a folder's package.json names.
need_packages() {
  have npm || debian npm || missing npm "Install Node.js from https://nodejs.org"
  [[ $1/node_modules -nt $1/package-lock.json ]] || npm ci --prefix "$1" --no-audit --no-fund --silent
}

need_browser() {
  case $1 in
    chromium) have chromedriver || debian chromium chromium-driver fonts-noto-color-emoji ;;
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

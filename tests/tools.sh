# Sourced by the scripts that need programs from the system.

# need PROGRAM DEBIAN_PACKAGE BREW_PACKAGE
need() {
  command -v "$1" >/dev/null && return
  echo "Installing $1" >&2
  if command -v apt-get >/dev/null; then
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$2" >/dev/null
  elif command -v brew >/dev/null; then
    brew install "$3"
  else
    echo "Please install $1, and run this again." >&2
    exit 1
  fi
}

# Debian does not package geckodriver. conda-forge has it built, and crates.io has Mozilla's source.
need_geckodriver() {
  local prefix="$PWD/target/geckodriver"
  PATH="$PATH:$prefix/bin"
  command -v geckodriver >/dev/null && return
  echo "Installing geckodriver" >&2
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$prefix" -c conda-forge geckodriver
  else
    cargo install --locked --root "$prefix" geckodriver
  fi
}

# conda NAME PACKAGE... installs packages from conda-forge into $tools/NAME, once.
conda() {
  local prefix=$tools/$1
  shift
  if [ "$(cat "$prefix/.installed" 2>/dev/null)" != "$*" ]; then
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    echo "$*" >"$prefix/.installed"
  fi
}

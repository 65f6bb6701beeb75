#!/usr/bin/env bash
# build.sh TARGET [libraries] builds the target's libraries into the user's cache, unless they are
# there, and then its runtime into build/runtimes/TARGET. `./run ports` installs what that takes.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=${here%/game/ports}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/mazewright
cores=$(getconf _NPROCESSORS_ONLN)
target=${1-}
download_failed=75 # the exit status by which `run` tells that from a fault

say() { printf 'ports: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }

# shellcheck source-path=SCRIPTDIR
source "$here/toolchains.sh"
# shellcheck source-path=SCRIPTDIR
source "$here/sources.sh"
# shellcheck source-path=SCRIPTDIR
source "$here/recipes.sh"

declare -A prefixes

# Prints a function, and those of recipes.sh that it calls.
text_of() {
  local word
  declare -f "$1"
  for word in $(declare -f "$1" | awk 'NR > 1 { print $1 }' | grep -xE '[a-z_]+;?' | tr -d ';'); do
    if grep -q "^$word() {" "$here/recipes.sh"; then text_of "$word"; fi
  done
}

# Runs $recipe, and shows its output only if it fails.
cook() {
  say "building $name for $target"
  local log="$prefix.log" cflags=("${cflags[@]}" "-ffile-prefix-map=$scratch=.") status
  rm -rf "$prefix"
  mkdir -p "$prefix/lib/pkgconfig" "$scratch/$name"
  # Bash ignores -e in a subshell whose status is tested, so this one's is read afterwards.
  set +e
  (
    set -e
    cd "$scratch/$name"
    "$recipe"
  ) >"$log" 2>&1
  status=$?
  set -e
  if [[ $status -ne 0 ]]; then
    tail -n 30 "$log" | cut -c -200 >&2
    say "could not build $name for $target; see $log"
    [[ $status -eq $download_failed ]] || status=1
    exit $status
  fi
  rm -rf "${scratch:?}/$name" "$log"
  touch "$prefix/complete"
}

# A library's folder is named after all that went into it, so checkouts that differ share the rest.
library() {
  local name=$1 version prefix needed roots="" includes=() key
  local recipe=recipe_${name}_$target
  declare -F "$recipe" >/dev/null || recipe=recipe_$name
  version=$(installed_version "$name")
  [[ -n $version ]] || die "no package of $name is installed; ./run ports installs them"
  for needed in ${needs[$name]-}; do
    [[ -v prefixes[$needed] ]] || continue
    roots+="${prefixes[$needed]};"
    includes+=("-I${prefixes[$needed]}/include"{,/SDL2})
  done
  key=$({ text_of "$recipe"; echo "$compiler ${cflags[*]} $version $roots"; } | sha256sum)
  prefix="$cache/$target/$name-${key:0:12}"
  prefixes[$name]=$prefix
  [[ ! -e $prefix/complete ]] || return 0

  mkdir -p "$cache/$target"
  {
    flock 9
    [[ -e $prefix/complete ]] || cook
  } 9>"$cache/$target/$name.lock"
}

notices() {
  local name
  echo "This game runs on Mazewright, which is built with the libraries below."
  for name in "${libraries[@]}"; do
    printf '\n\n======== %s ========\n\n' "$name"
    cat "${prefixes[$name]}/notice.txt"
  done
  for name in "${licences[@]}"; do
    printf '\n\n======== %s ========\n\n' "$name"
    cat "/usr/share/doc/$name/copyright"
  done
}

runtime() {
  local build="$root/build/ports/$target" out="$root/build/runtimes/$target" name modules=""
  for name in "${libraries[@]}"; do modules+="${prefixes[$name]}/lib/pkgconfig:"; done
  export PKG_CONFIG_LIBDIR=${modules%:} PKG_CONFIG_PATH=""
  local settings=("${cross[@]}" "${options[@]}" "-DMW_PORT=$target"
    "-DCMAKE_C_FLAGS=${cflags[*]} -ffile-prefix-map=$root=." -DPKG_CONFIG_ARGN=--static)

  mkdir -p "$build"
  exec 9>"$build.lock"
  flock 9
  # CMake would go on using the libraries that it found the first time.
  if [[ $(cat "$build/settings.txt" 2>/dev/null) != "${settings[*]} $modules" ]]; then
    say "building the runtime for $target"
    rm -rf "$build"
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING "${settings[@]}" >/dev/null
    echo "${settings[*]} $modules" >"$build/settings.txt"
  fi
  local log
  log=$(cmake --build "$build" --parallel "$cores" 2>&1) ||
    die "the build failed:"$'\n'"$(grep -v '^\[' <<<"$log")"
  grep -A 4 ': warning: ' <<<"$log" >&2 || true

  rm -rf "$build/staged"
  cmake --install "$build" --component runtime --prefix "$build/staged" >/dev/null
  notices >"$build/staged/notices.txt"
  if ! diff -rq "$build/staged" "$out" >/dev/null 2>&1; then
    rm -rf "$out"
    mkdir -p "${out%/*}"
    mv "$build/staged" "$out"
  fi
}

choose_toolchain
compiler=$("$cc" --version | sed -n 1p)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for each in "${libraries[@]}"; do library "$each"; done
[[ ${2-} == libraries ]] || runtime

# shellcheck shell=bash disable=SC2154
# Debian's source packages. Part of build.sh.

# The version of a source package, as the native game has it: a security update renews both.
installed_version() {
  dpkg-query -W -f '${source:Package} ${source:Version}\n' |
    awk -v name="$1" '$1 == name && $2 != "" { version = $2 } END { print version }'
}

# apt-get, on a copy of the system's lists of Debian's packages that asks for their sources.
private_apt() {
  local apt="$scratch/apt"
  local settings=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/parts"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o Acquire::Retries=3)
  if [[ ! -d $apt ]]; then
    mkdir -p "$apt"/{parts,lists/partial,cache/archives/partial}
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
      [[ -f $list ]] || continue
      sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
        >"$apt/parts/${list##*/}"
    done
    # One list that has no sources fails the update, though the others serve.
    apt-get "${settings[@]}" update || true
  fi
  apt-get "${settings[@]}" "$@"
}

# Unpacks the source of $name, with Debian's patches, and goes into it.
unpack() {
  local kept="$cache/sources/$name-$version"
  if [[ ! -d $kept ]]; then
    mkdir -p download "$cache/sources"
    (cd download && private_apt source --only-source --download-only "$name") ||
      exit "$download_failed"
    # Another target's build may have been quicker.
    mv -T download "$kept" || [[ -d $kept ]]
  fi
  dpkg-source --no-copy --extract "$kept"/*.dsc source
  cd source || exit
}

# shellcheck shell=bash disable=SC2034,SC2154
# What differs between the targets. Part of build.sh.

# Sets, for $target:
#   cc, ar, cflags   how C is compiled
#   cross            the same, as arguments of CMake
#   libraries        what the runtime holds, by Debian source package, each after what it needs
#   options          what the engine then goes without
#   licences         of what the compiler links in by itself
choose_toolchain() {
  libraries=(lua5.4 utf8proc jansson libstb libogg libvorbis libsdl2 libsdl2-mixer)
  options=(-DMW_LIBJPEG=OFF)
  cflags=(-O2 -DNDEBUG -ffp-contract=off -ffunction-sections -fdata-sections)
  case $target in
    linux)
      cc=gcc ar=ar
      cross=(-DCMAKE_C_COMPILER=gcc)
      libraries+=(zlib libzip expat libzstd libphysfs)
      licences=()
      ;;
    windows)
      cc=x86_64-w64-mingw32-gcc ar=x86_64-w64-mingw32-ar
      # The system's own printf and strtod round differently from everyone else's.
      cflags+=(-D__USE_MINGW_ANSI_STDIO=1)
      cross=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 "-DCMAKE_C_COMPILER=$cc")
      libraries+=(libz-mingw-w64 libzip)
      options+=(-DMW_PHYSFS=OFF -DMW_XML=OFF -DMW_ZSTD=OFF)
      licences=(mingw-w64-common)
      ;;
    web)
      cc=emcc ar=emar
      export NODE_PATH=/usr/share/nodejs
      # With Node's own fetch, the programs that CMake runs to learn sizes fail, and it guesses.
      cross=(--toolchain /usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake
        "-DCMAKE_CROSSCOMPILING_EMULATOR=$(command -v node);--no-experimental-fetch")
      options+=(-DMW_PHYSFS=OFF -DMW_XML=OFF -DMW_ZSTD=OFF -DMW_LIBZIP=OFF)
      # For the engine alone, whose pixel loops are written in vectors.
      options+=("-DCMAKE_C_FLAGS_RELEASE=-O3 -DNDEBUG -msimd128 -mbulk-memory -mnontrapping-fptoint")
      # So that libraries are linked by path: for -lSDL2_mixer, emcc would download its own.
      options+=(-DCMAKE_FIND_ROOT_PATH=/)
      licences=(emscripten)
      ;;
    *) die "there is no target '$target'; there are linux, windows and web" ;;
  esac
}

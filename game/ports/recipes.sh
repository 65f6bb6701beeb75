# shellcheck shell=bash disable=SC2034,SC2154
# How each library is built. Part of build.sh.
#
# A recipe, recipe_NAME_TARGET or else recipe_NAME, starts in an empty folder, and fills $prefix
# with include/, lib/ and notice.txt. Most call the compiler themselves: under Emscripten, SDL's own
# configure checks take seven minutes.

# The libraries that a recipe reads, of those that the target has.
declare -A needs=(
  [libvorbis]="libogg"
  [libsdl2-mixer]="libsdl2 libvorbis libogg"
  [libzip]="zlib libz-mingw-w64"
)

# compile LIBRARY FLAGS FILE...
compile() {
  local library=$1 flags=$2
  shift 2
  # shellcheck disable=SC2086
  printf '%s\n' "$@" |
    xargs -P "$cores" -I @ "$cc" "${cflags[@]}" "${includes[@]}" $flags -w -c @ -o @.o
  "$ar" rcsD "$prefix/lib/lib$library.a" "${@/%/.o}"
}

# with_cmake OPTION...
with_cmake() {
  cmake -S . -B built -G Ninja "${cross[@]}" -DCMAKE_BUILD_TYPE=None \
    "-DCMAKE_C_FLAGS=${cflags[*]}" "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
    -DBUILD_SHARED_LIBS=OFF "-DCMAKE_PREFIX_PATH=$roots" "-DCMAKE_FIND_ROOT_PATH=$roots" "$@"
  cmake --build built --parallel "$cores" --target install
}

# headers FOLDER FILE...
headers() {
  install -D -m 644 -t "$prefix/include/$1" "${@:2}"
}

# module NAME INCLUDE-FOLDER LIBS [REQUIRES] describes the library to pkg-config.
module() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: ${version#*:}" "Requires: ${4-}" \
    "Cflags: -I$prefix/include/$2" "Libs: -L$prefix/lib $3" >"$prefix/lib/pkgconfig/$1.pc"
}

notice() {
  cat "$@" >"$prefix/notice.txt"
}

recipe_lua5.4() {
  unpack
  echo '#define DEB_HOST_MULTIARCH ""' >src/lua5.4-deb-multiarch.h
  rm src/lua.c src/luac.c
  local flags=-DLUA_COMPAT_5_3
  [[ $target != linux ]] || flags+=" -DLUA_USE_POSIX"
  compile lua "$flags" src/*.c
  headers . src/{lua,luaconf,lualib,lauxlib,lua5.4-deb-multiarch}.h
  module lua5.4 . -llua
  notice <(sed -n '/^\* Copyright (C)/,/^\* SOFTWARE OR/s/^\* \?//p' src/lua.h)
}

recipe_utf8proc() {
  unpack
  compile utf8proc -DUTF8PROC_STATIC utf8proc.c
  sed -i '1i #define UTF8PROC_STATIC' utf8proc.h
  headers . utf8proc.h
  module libutf8proc . -lutf8proc
  notice LICENSE.md
}

recipe_jansson() {
  unpack
  sed -E 's/@json_inline@/inline/; s/@json_have_[a-z_]+@/1/' src/jansson_config.h.in \
    >src/jansson_config.h
  touch src/jansson_private_config.h
  compile jansson "-Isrc -DHAVE_STDINT_H -DUSE_URANDOM -DUSE_WINDOWS_CRYPTOAPI" src/*.c
  headers . src/jansson{,_config}.h
  module jansson . -ljansson
  notice LICENSE
}

recipe_libstb() {
  unpack
  # stb_image is here for its inflate, which engine/vfs uses where there is no zlib.
  compile stb "-x c -DSTB_TRUETYPE_IMPLEMENTATION -DSTB_IMAGE_IMPLEMENTATION" stb_{truetype,image}.h
  headers . stb_*.h
  module stb . -lstb
  notice LICENSE
}

recipe_libogg() {
  unpack
  sed -E 's/@INCLUDE_[A-Z_]+@/1/; s/@USIZE([0-9]+)@/uint\1_t/; s/@SIZE([0-9]+)@/int\1_t/' \
    include/ogg/config_types.h.in >include/ogg/config_types.h
  compile ogg -Iinclude src/*.c
  headers ogg include/ogg/*.h
  module ogg . -logg
  notice COPYING
}

recipe_libvorbis() {
  unpack
  rm lib/{barkmel,psytune,tone,vorbisenc}.c
  compile vorbisfile "-Iinclude -Ilib -Dalloca=__builtin_alloca" lib/*.c
  headers vorbis include/vorbis/*.h
  module vorbisfile . -lvorbisfile ogg
  notice COPYING
}

# Loads X11, Wayland, ALSA and PulseAudio if they are there, and links with none of them.
recipe_libsdl2_linux() {
  unpack
  cflags+=(-DSDL_HAVE_YUV=0)
  with_cmake -DSDL_{SHARED,TEST,RPATH,HAPTIC,SENSOR,POWER,VULKAN,KMSDRM,RPI,VIVANTE}=OFF \
    -DSDL_{OSS,JACK,ESD,ARTS,NAS,SNDIO,PIPEWIRE,LIBSAMPLERATE,HIDAPI_LIBUSB}=OFF \
    -DSDL2_DISABLE_SDL2MAIN=ON
  notice LICENSE.txt src/hidapi/LICENSE-orig.txt
}

# sdl_as_configured FLAGS LIBS FOLDER... uses the configuration that SDL has ready for the target.
sdl_as_configured() {
  local folder files=()
  for folder in . atomic audio{,/disk,/dummy} cpuinfo dynapi events file haptic hidapi joystick \
    libm locale misc power render{,/software} sensor{,/dummy} stdlib thread timer video{,/dummy} \
    "${@:3}"; do
    if [[ -d src/$folder ]]; then files+=("src/$folder"/*.c); else files+=("src/$folder"); fi
  done
  compile SDL2 "-Iinclude -DSDL_HAVE_YUV=0 $1" "${files[@]}"
  headers SDL2 include/*.h
  module sdl2 SDL2 "-lSDL2 $2"
}

recipe_libsdl2_windows() {
  unpack
  # mingw-w64 lacks this header. Direct3D 9 and 11 are enough to draw with.
  sed -i /HAVE_WINDOWS_GAMING_INPUT_H\ 1/d include/SDL_config_windows.h
  # shellcheck disable=SC2191
  local without=(-DSDL_VIDEO_{OPENGL{,_WGL,_ES2,_EGL},RENDER_{OGL,OGL_ES2,D3D12}}=0)
  local system=(-l{user32,gdi32,winmm,imm32,ole32,oleaut32,version,uuid,advapi32,setupapi,shell32})
  sdl_as_configured "-Isrc/video/khronos -DHAVE_LIBC ${without[*]}" "${system[*]}" \
    {core,filesystem,haptic,joystick,loadso,locale,misc,power,sensor,thread,timer,video}/windows \
    audio/{directsound,wasapi,winmm} joystick/{hidapi,virtual} render/direct3d{,11,12} \
    thread/generic/SDL_syscond.c
  notice LICENSE.txt src/hidapi/LICENSE-orig.txt
}

recipe_libsdl2_web() {
  unpack
  sdl_as_configured -DSDL_VIDEO_DRIVER_DUMMY=1 "" \
    {audio,filesystem,joystick,locale,misc,power,video}/emscripten \
    loadso/dlopen render/opengles2 thread/generic timer/unix
  notice LICENSE.txt
}

recipe_libsdl2-mixer() {
  unpack
  compile SDL2_mixer "-Iinclude -Isrc -Isrc/codecs -DMUSIC_WAV -DMUSIC_OGG" \
    src/*.c src/codecs/{load_aiff,load_voc,mp3utils,music_ogg,music_wav}.c
  headers . include/SDL_mixer.h
  module SDL2_mixer . -lSDL2_mixer "sdl2 vorbisfile"
  notice LICENSE.txt
}

recipe_libzip() {
  unpack
  # arc4random is new in glibc 2.36, and would keep the game from older systems.
  with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DHAVE_ARC4RANDOM=OFF
  module libzip . -lzip zlib
  notice LICENSE
}

# The rest are taken as Debian built them.

# borrow PACKAGE MODULE LIBRARY HEADER...
borrow() {
  local files header
  files=$(dpkg-query -L "$1")
  cp "$(grep "/lib$3\.a$" <<<"$files" | grep -v i686)" "$prefix/lib"
  for header in "${@:4}"; do headers . "$(grep "/$header$" <<<"$files" | grep -v i686)"; done
  module "$2" . "-l$3"
  notice "/usr/share/doc/$1/copyright"
}

recipe_zlib() { borrow zlib1g-dev zlib z zlib.h zconf.h; }
recipe_libz-mingw-w64() { borrow libz-mingw-w64-dev zlib z zlib.h zconf.h; }
recipe_expat() { borrow libexpat1-dev expat expat expat.h expat_external.h; }
recipe_libzstd() { borrow libzstd-dev libzstd zstd zstd.h zstd_errors.h; }

# Debian's libphysfs.a is stripped of its symbols, so the shared library goes beside the game.
recipe_libphysfs() {
  cp "$("$cc" -print-file-name=libphysfs.so.1)" "$prefix/lib"
  ln -s libphysfs.so.1 "$prefix/lib/libphysfs.so"
  headers . /usr/include/physfs.h
  module physfs . -lphysfs
  notice /usr/share/doc/libphysfs1/copyright
}

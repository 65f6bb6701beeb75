pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.26)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

mw_library(render)
target_link_libraries(mw_render PUBLIC mw::base mw::vfs PkgConfig::SDL2)
target_link_libraries(mw_render PRIVATE PkgConfig::STB PkgConfig::UTF8PROC)
# Lets loops with square roots and comparisons be vectorised.
target_compile_options(mw_render PRIVATE -fno-math-errno -fno-trapping-math)

mw_optional(render MW_LIBJPEG libjpeg)
mw_optional(render MW_LIBZIP zlib)

# stb's own code. On a damaged file its sums wrap round and it shifts zeros too far, harmlessly.
set_source_files_properties(formats/stb.c PROPERTIES COMPILE_OPTIONS
                            "-w;-fwrapv;-fno-sanitize=shift")

pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

mw_library(vfs)
mw_optional(vfs MW_PHYSFS physfs)
mw_optional(vfs MW_LIBZIP libzip)
mw_optional(vfs MW_LIBZIP zlib)
target_link_libraries(mw_vfs PRIVATE PkgConfig::STB PkgConfig::UTF8PROC)
target_link_libraries(mw_vfs PUBLIC mw::base mw::platform)

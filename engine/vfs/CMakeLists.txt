pkg_check_modules(PHYSFS REQUIRED IMPORTED_TARGET physfs)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

mw_library(vfs)
target_link_libraries(mw_vfs PRIVATE PkgConfig::PHYSFS PkgConfig::LIBZIP PkgConfig::UTF8PROC)
target_link_libraries(mw_vfs PUBLIC mw::base mw::platform)

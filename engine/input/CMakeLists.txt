pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.26)

mw_library(input)
target_link_libraries(mw_input PUBLIC mw::base mw::platform PkgConfig::SDL2)

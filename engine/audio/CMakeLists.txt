pkg_check_modules(AUDIO REQUIRED IMPORTED_TARGET SDL2_mixer>=2.0.4 sdl2 vorbisfile)
# The mixer passes on the definitions of every codec it was built with, and they clash with ours.
set_property(TARGET PkgConfig::AUDIO PROPERTY INTERFACE_COMPILE_OPTIONS "")

mw_library(audio)
target_link_libraries(mw_audio PUBLIC mw::base mw::vfs PkgConfig::AUDIO)

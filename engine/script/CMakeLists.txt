pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
find_package(Threads REQUIRED)

mw_library(script)
mw_optional(script MW_XML expat)
mw_optional(script MW_ZSTD libzstd)
target_link_libraries(mw_script PRIVATE PkgConfig::LUA PkgConfig::JANSSON PkgConfig::UTF8PROC
                                        Threads::Threads)
target_link_libraries(mw_script PUBLIC mw::base)
target_link_libraries(mw_script PUBLIC mw::maze)
target_link_libraries(mw_script PUBLIC mw::audio)
target_link_libraries(mw_script PUBLIC mw::vfs)
set_source_files_properties(bindings/system.c PROPERTIES COMPILE_DEFINITIONS
                            "MW_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(mw_script PUBLIC mw::input mw::render)

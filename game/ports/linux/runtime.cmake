# Everything is linked in but PhysicsFS, which lies beside the executable.
target_link_options(mazewright PRIVATE -s LINKER:--gc-sections,--as-needed)
set_target_properties(mazewright PROPERTIES INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)

target_sources(mazewright PRIVATE "${CMAKE_CURRENT_LIST_DIR}/older_glibc.c")
target_link_options(mazewright PRIVATE LINKER:--wrap=hypot,--wrap=hypotf,--wrap=arc4random_buf)

pkg_check_modules(PHYSFS REQUIRED physfs)
install(TARGETS mazewright RUNTIME DESTINATION . COMPONENT runtime)
install(FILES "${PHYSFS_LIBRARY_DIRS}/libphysfs.so.1" DESTINATION . COMPONENT runtime)

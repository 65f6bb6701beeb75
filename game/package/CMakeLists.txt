# What `cmake --install` and CPack give. The executable looks for ../share/mazewright from its own
# folder, so those two places are fixed and the whole tree can be moved.

install(TARGETS mazewright RUNTIME DESTINATION bin)
install(FILES "${MW_ARCHIVE}" DESTINATION share/mazewright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/mods" DESTINATION share/mazewright PATTERN ".*" EXCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION share/doc/mazewright)
# With these, which `./run ports` builds, an installed game can export.
install(DIRECTORY "${PROJECT_BINARY_DIR}/runtimes" DESTINATION share/mazewright OPTIONAL
        USE_SOURCE_PERMISSIONS)
install(FILES mazewright.desktop DESTINATION share/applications)
install(FILES "${PROJECT_SOURCE_DIR}/assets/icon.png" RENAME mazewright.png
        DESTINATION share/icons/hicolor/256x256/apps)
install(FILES mazewright.6 DESTINATION share/man/man6)

set(CPACK_GENERATOR TGZ)
find_program(MW_SHLIBDEPS dpkg-shlibdeps)
if(MW_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_CONTACT "The Mazewright project")
set(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Three maze games, the Lua-scripted engine that runs them and their mods,
and a C library for generating and searching mazes.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)

# Installs this library, with the base that it needs, as the component "library". Users find it as
# the pkg-config module mazewright-maze, or as the CMake package Mazewright with the target
# Mazewright::maze.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(headers "${CMAKE_INSTALL_INCLUDEDIR}/mazewright")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Mazewright")

foreach(name IN ITEMS base maze)
  set_target_properties(mw_${name} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME mazewright-${name}
                        POSITION_INDEPENDENT_CODE ON)
  # Without this, position-independent code may not inline one public function in another.
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    target_compile_options(mw_${name} PRIVATE -fno-semantic-interposition)
  endif()
endforeach()

install(TARGETS mw_maze mw_base EXPORT Mazewright ARCHIVE COMPONENT library
        INCLUDES DESTINATION "${headers}")
install(FILES ../base/error.h DESTINATION "${headers}/base" COMPONENT library)
install(FILES collision.h export.h generate.h geometry.h mask.h maze.h measure.h movingai.h
              passage.h router.h search.h structure.h vision.h
        DESTINATION "${headers}/maze" COMPONENT library)

install(EXPORT Mazewright NAMESPACE Mazewright:: FILE MazewrightConfig.cmake
        DESTINATION "${package}" COMPONENT library)
write_basic_package_version_file(MazewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/MazewrightConfigVersion.cmake" DESTINATION "${package}"
        COMPONENT library)

# Paths start from the file's own folder, so the installed tree can be moved.
file(RELATIVE_PATH headers_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}/mazewright")
file(CONFIGURE OUTPUT mazewright-maze.pc @ONLY CONTENT [[
Name: mazewright-maze
Description: Maze generation, search, sight and collision
Version: @PROJECT_VERSION@
Cflags: -I${pcfiledir}/@headers_from_pkgconfig@
Libs: -L${pcfiledir}/.. -lmazewright-maze -lmazewright-base -lm
]])
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mazewright-maze.pc"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT library)

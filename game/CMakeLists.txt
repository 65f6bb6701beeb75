file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(mazewright ${sources})
target_link_libraries(mazewright PRIVATE mw::script)
set_target_properties(mazewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set_source_files_properties(main.c PROPERTIES COMPILE_DEFINITIONS
                            "MW_VERSION=\"${PROJECT_VERSION}\"")

# A runtime is the engine alone: `pack` gives it an archive.
if(MW_PORT)
  include(ports/${MW_PORT}/runtime.cmake)
  return()
endif()

include(archive.cmake)
add_dependencies(mazewright archive)

add_subdirectory(package)

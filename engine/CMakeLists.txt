# Makes the current folder the library mw::NAME, whose headers are included as "NAME/file.h".
# Each library has an include root that holds its own folder alone, so including the header of a
# library that is not linked fails to compile.
function(mw_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/engine/${name}/with(out)?/[^/]*$")
  add_library(mw_${name} STATIC ${sources})
  add_library(mw::${name} ALIAS mw_${name})

  set(root "${CMAKE_CURRENT_BINARY_DIR}/include")
  file(MAKE_DIRECTORY "${root}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${name}" SYMBOLIC)
  target_include_directories(mw_${name} PUBLIC "$<BUILD_INTERFACE:${root}>")
endfunction()

# Gives the library `name` its with/PACKAGE*.c and that package if `option` is on, or else its
# without/PACKAGE*.c.
function(mw_optional name option package)
  if(${option})
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
    target_link_libraries(mw_${name} PRIVATE PkgConfig::${package})
    file(GLOB sources CONFIGURE_DEPENDS with/${package}*.c)
  else()
    file(GLOB sources CONFIGURE_DEPENDS without/${package}*.c)
  endif()
  target_sources(mw_${name} PRIVATE ${sources})
endfunction()

add_subdirectory(base)
add_subdirectory(maze)
if(MW_LIBRARY_ONLY)
  return()
endif()

add_subdirectory(platform)
add_subdirectory(vfs)
add_subdirectory(audio)
add_subdirectory(input)
add_subdirectory(render)

add_subdirectory(script)

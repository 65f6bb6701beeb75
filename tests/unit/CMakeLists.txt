pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# LIBRARY/NAME_test.c is a program that links that one library, with the folder's other files as
# its helpers.
file(GLOB programs CONFIGURE_DEPENDS */*_test.c)
foreach(source IN LISTS programs)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME library)
  cmake_path(GET source STEM name)
  file(GLOB helpers CONFIGURE_DEPENDS "${folder}/*.c")
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")

  add_executable(${library}_${name} "${source}" ${helpers})
  target_link_libraries(${library}_${name} PRIVATE mw::${library} PkgConfig::CMOCKA)
  target_compile_definitions(${library}_${name} PRIVATE MW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME unit/${library}/${name} COMMAND ${library}_${name})
  set_tests_properties(unit/${library}/${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

target_link_options(script_allocation_test PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_libraries(script_watchdog_test PRIVATE PkgConfig::LUA)

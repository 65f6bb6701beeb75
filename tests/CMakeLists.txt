add_subdirectory(unit)
if(MW_FUZZ)
  add_subdirectory(fuzz)
endif()

find_program(MW_LUA NAMES lua5.4 lua-5.4 lua54 lua REQUIRED)

add_executable(spec_host support/spec_host.c)
target_link_libraries(spec_host PRIVATE mw::script PkgConfig::LUA)

# Each FOLDER/**/NAME_spec.lua is one test, which `interpreter` runs under busted. Any further
# arguments go to add_test.
function(mw_add_specs folder interpreter)
  file(GLOB_RECURSE specs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
       "${folder}/*_spec.lua")
  foreach(spec IN LISTS specs)
    string(REGEX REPLACE "_spec\\.lua$" "" name "${spec}")
    add_test(NAME "${name}" COMMAND "${interpreter}" tests/support/busted.lua "tests/${spec}"
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" ${ARGN})
    set_tests_properties("${name}" PROPERTIES
      TIMEOUT 900
      SKIP_REGULAR_EXPRESSION "(^|\n)0 successes / 0 failures / 0 errors / [1-9]"
      ENVIRONMENT "SDL_AUDIODRIVER=dummy;MW_BUILD=${PROJECT_BINARY_DIR};MW_SANITIZE=$<BOOL:${MW_SANITIZE}>")
  endforeach()
endfunction()

# These run inside the engine, on the loose scripts/ and assets/.
mw_add_specs(lua "$<TARGET_FILE:spec_host>")

# These drive the executable from outside.
mw_add_specs(cli "${MW_LUA}")
mw_add_specs(window "${MW_LUA}")

# These drive the exports, and run only under `ctest -C ports`.
mw_add_specs(ports "${MW_LUA}" CONFIGURATIONS ports)

file(GLOB browser_tests CONFIGURE_DEPENDS ports/web/*_test.mjs)
foreach(file IN LISTS browser_tests)
  string(REGEX REPLACE "^.*/(.*)_test\\.mjs$" "ports/web/\\1" name "${file}")
  add_test(NAME "${name}" COMMAND node "${file}" CONFIGURATIONS ports)
  set_tests_properties("${name}" PROPERTIES TIMEOUT 1200 ENVIRONMENT "MW_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

include(plain.cmake)
get_directory_property(under_wine TESTS)
list(FILTER under_wine INCLUDE REGEX "^ports/(windows/|[^/]*$)")
set_tests_properties(${under_wine} PROPERTIES RESOURCE_LOCK wine TIMEOUT 1500)

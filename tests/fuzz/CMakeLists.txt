add_executable(fuzz fuzz.c)
target_link_libraries(fuzz PRIVATE mw::script PkgConfig::LUA)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

# A short run of a target, from its seeds alone.
function(mw_add_fuzzing name program target)
  set(corpus "${CMAKE_CURRENT_BINARY_DIR}/${program}-${target}")
  add_test(NAME ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
           COMMAND sh -c [[rm -rf "$1" && mkdir "$1" && exec "$0" "$@"]] $<TARGET_FILE:${program}>
                   "${corpus}" -seed=1 -runs=3000 -max_total_time=3 -timeout=60 -verbosity=0
                   "-artifact_prefix=${corpus}-")
  set_tests_properties(${name} PROPERTIES
                       ENVIRONMENT "MW_FUZZ=${target};SDL_AUDIODRIVER=dummy")
endfunction()

file(GLOB targets CONFIGURE_DEPENDS targets/*.lua)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM target)
  mw_add_fuzzing(fuzz/${target} fuzz ${target})
endforeach()

# Benchmarks print each figure beside its peer's. They never fail on a time.
add_custom_target(bench)

# mw_benchmark(NAME COMMAND ... [DEPENDS ...]) adds the target bench_NAME to `bench`. It runs in the
# project's folder, and has the terminal to itself, so no two benchmarks run at once.
function(mw_benchmark name)
  add_custom_target(bench_${name} ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL
                    VERBATIM)
  add_dependencies(bench bench_${name})
endfunction()

add_subdirectory(check)
add_subdirectory(creatures)
add_subdirectory(editor)
add_subdirectory(frames)
add_subdirectory(maze)
add_subdirectory(mods)
add_subdirectory(moments)
add_subdirectory(solve)

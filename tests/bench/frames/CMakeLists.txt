find_program(MW_LUA NAMES lua5.4 lua-5.4 lua54 lua REQUIRED)

add_executable(measure measure.c)
add_executable(bench_host "${PROJECT_SOURCE_DIR}/tests/support/spec_host.c")
target_link_libraries(bench_host PRIVATE mw::script PkgConfig::LUA)
set_target_properties(measure bench_host PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

mw_benchmark(frames
  COMMAND "${CMAKE_COMMAND}" -E env "MW_BUILD=${PROJECT_BINARY_DIR}" "${MW_LUA}"
          tests/bench/frames/main.lua
  DEPENDS mazewright measure bench_host)

# Only where `./run bench` could build the runtime.
set(runtimes "${PROJECT_SOURCE_DIR}/build/runtimes")
if(EXISTS "${runtimes}/web")
  mw_benchmark(web
    COMMAND "${CMAKE_COMMAND}" -E env "MW_BUILD=${PROJECT_BINARY_DIR}" "MW_RUNTIMES=${runtimes}"
            "${MW_LUA}" tests/bench/frames/main.lua web
    DEPENDS mazewright measure bench_host)
endif()

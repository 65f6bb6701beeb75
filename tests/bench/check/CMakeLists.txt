find_program(MW_LUA NAMES lua5.4 lua-5.4 lua54 lua REQUIRED)

mw_benchmark(check
  COMMAND "${CMAKE_COMMAND}" -E env "MW_BUILD=${PROJECT_BINARY_DIR}" "${MW_LUA}"
          tests/bench/check/main.lua
  COMMAND "${CMAKE_COMMAND}" -E env "MW_BUILD=${PROJECT_BINARY_DIR}" $<TARGET_FILE:bench_host>
          tests/bench/check/depths.lua
  DEPENDS mazewright bench_host)

find_program(MW_LUA NAMES lua5.4 lua-5.4 lua54 lua REQUIRED)

mw_benchmark(solve
  COMMAND "${CMAKE_COMMAND}" -E env "MW_BUILD=${PROJECT_BINARY_DIR}" "${MW_LUA}"
          tests/bench/solve/main.lua
  DEPENDS mazewright measure)

mw_benchmark(creatures COMMAND bench_host tests/bench/creatures/main.lua DEPENDS bench_host)

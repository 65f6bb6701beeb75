mw_benchmark(moments COMMAND bench_host tests/bench/moments/main.lua DEPENDS bench_host)

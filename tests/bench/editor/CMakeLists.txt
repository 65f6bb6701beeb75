mw_benchmark(editor COMMAND bench_host tests/bench/editor/main.lua DEPENDS bench_host)

# The benchmarks of whole frames, on the modules in examples/.

BENCH_SCRIPTS += bench/fountain.lua bench/flock.lua

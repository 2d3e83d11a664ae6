# The benchmark of single values.

BENCH_SCRIPTS += bench/values.lua

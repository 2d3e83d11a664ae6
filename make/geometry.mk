# The geometric queries.

BENCH_SCRIPTS += bench/geometry.lua

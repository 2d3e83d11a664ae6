# The benchmark of scalar functions and motion.

BENCH_SCRIPTS += bench/scalars.lua

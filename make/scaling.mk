# What ten times the size costs.

BENCH_SCRIPTS += bench/scaling.lua

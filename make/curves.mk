# Easing and random numbers.

BENCH_SCRIPTS += bench/curves.lua

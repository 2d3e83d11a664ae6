# Polygons and paths.

BENCH_SCRIPTS += bench/polygons.lua

// One line for each routine: GM_ROUTINE(result, name, (parameters)). It is defined as the static
// function GM_WIDE(name) under routines.inc, and called as gm_simd_active()->name(...).

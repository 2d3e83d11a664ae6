// The functions of worlds whose arguments or results have several forms.
#ifndef GM_WORLD_CALLS_H
#define GM_WORLD_CALLS_H

#include "../run/call.h"

/// An empty world of 2 or 3 dimensions.
/// @lua world(dimensions: integer) -> world
GM_LUA gm_status gm_body_world(gm_call *call);

// clang-format off
/// The distance that `ray` gives for each ray, as a float32. It is `inf` for a miss, and for a ray
/// with a NaN. Arrays have one length, and a single value stands for all.
/// @lua world.rays(world: world_2d, origins: vec2_array, dirs: vec2|vec2_array, max_distance?: number|float_array, mask?: integer, out?: float_array) -> float_array
/// @lua world.rays(world: world_2d, origins: vec2, dirs: vec2_array, max_distance?: number|float_array, mask?: integer, out?: float_array) -> float_array
/// @lua world.rays(world: world_3d, origins: vec3_array, dirs: vec3|vec3_array, max_distance?: number|float_array, mask?: integer, out?: float_array) -> float_array
/// @lua world.rays(world: world_3d, origins: vec3, dirs: vec3_array, max_distance?: number|float_array, mask?: integer, out?: float_array) -> float_array
GM_LUA gm_status gm_body_world_rays(gm_call *call);
// clang-format on

#endif

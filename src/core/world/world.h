// Worlds: shapes that come, go and move, the queries on them, and bodies that slide among them.
#ifndef GM_WORLD_H
#define GM_WORLD_H

#include "../array/array.h"
#include "../spatial/mesh.h"
#include "world_state.h"

/// @namespace world
/// Shapes that come, go and move, in 2D or 3D, and bodies that slide among them.
/// [Collision](../collision.md) teaches it.
///
/// ```lua
/// local world = gm.world(2)
/// world:set_box(1, gm.vec2(-10, -1), gm.vec2(10, 0))
/// world:set_sphere(2, gm.vec2(0, 3), 0.5)
/// local velocity = gm.vec2(1, -5)
/// local moved, contacts = world:move(2, velocity, 1)
/// ```
///
/// You choose each shape's `id`, a whole number from 1 to 2^24. Setting a shape adds it, or
/// replaces the one with that id and keeps its settings. A shape has 32 `layers` bits, and a query
/// sees the shapes that share a bit with its `mask`; either may be negative, as `bit.bnot` gives.
///
/// Shapes, rays, overlaps and sweeps follow the rules of [geom](geom.md), but a mesh is only its
/// triangles. No answer depends on the order in which shapes were added. Lists ascend by
/// id. Of equal hits, one on a face that no neighbour covers wins, and then the lower id.
///
/// An unknown id, a NaN, or a coordinate beyond 1e30 raises an error and changes nothing.

/// Sets a box, turned about its center by `rotation`.
/// @default rotation 0
/// @changes world
GM_API gm_status gm_world_set_box_2d(gm_world_2d *world, gm_int id, gm_vec2 lo, gm_vec2 hi,
                                     double rotation);

/// Sets a box, turned about its center by `rotation`.
/// @default rotation 0 0 0 1
/// @changes world
GM_API gm_status gm_world_set_box_3d(gm_world_3d *world, gm_int id, gm_vec3 lo, gm_vec3 hi,
                                     gm_quat rotation);

/// Sets a solid polygon of up to 100,000 points, which may be concave but must not cross itself.
/// Two points are a segment.
/// @changes world
GM_API gm_status gm_world_set_polygon(gm_world_2d *world, gm_int id, gm_vec2_list points);

/// Sets the triangles of a mesh. The world keeps one copy of equal meshes however often they are
/// placed, so after `mesh:refit`, set it again.
/// @changes world
GM_API gm_status gm_world_set_mesh(gm_world_3d *world, gm_int id, const gm_mesh *mesh);

/// The same after an affine `transform`, which must have an inverse.
/// @lua world.set_mesh
/// @changes world
GM_API gm_status gm_world_set_mesh_at(gm_world_3d *world, gm_int id, const gm_mesh *mesh,
                                      const gm_mat4 *transform);

#define GM_N 2
#include "world.inc"
#undef GM_N
#define GM_N 3
#include "world.inc"
#undef GM_N

#endif

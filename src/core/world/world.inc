// The part of world.h that is the same in 2D and 3D.

/// Sets a sphere, or in 2D a circle.
/// @changes world
GM_API gm_status gm_world_set_sphere_nd(gm_world_nd *world, gm_int id, gm_vecn center, double r);

/// Sets a capsule: all within `r` of the segment `a, b`.
/// @changes world
GM_API gm_status gm_world_set_capsule_nd(gm_world_nd *world, gm_int id, gm_vecn a, gm_vecn b,
                                         double r);

/// Sets a shape's layers, which are 1 at first. No query sees a shape whose layers are 0.
/// @changes world
GM_API gm_status gm_world_set_layers_nd(gm_world_nd *world, gm_int id, gm_int layers);

/// Makes a shape stop only the rays, sweeps and bodies that come from outside it, onto a surface
/// that faces within 75 degrees of `normal`. Without a normal it is solid again.
/// @default normal 0
/// @changes world
GM_API gm_status gm_world_set_one_way_nd(gm_world_nd *world, gm_int id, gm_vecn normal);

/// Makes `move` walk this body. It stands still on slopes up to `max_slope` (45 degrees by default,
/// and at most 90), does not climb steeper ones, stays on the ground until its velocity points up,
/// steps up and down by `step_height`, and rides a floor that `translate` or `move` has moved.
/// Without `up` it only slides again.
/// @default up 0
/// @default max_slope 0.7853981633974483
/// @default step_height 0
/// @changes world
GM_API gm_status gm_world_set_walker_nd(gm_world_nd *world, gm_int id, gm_vecn up, double max_slope,
                                        double step_height);

/// Moves a shape, whatever is in its way.
/// @changes world
GM_API gm_status gm_world_translate_nd(gm_world_nd *world, gm_int id, gm_vecn offset);

/// Removes a shape and its settings.
/// @changes world
GM_API gm_status gm_world_remove_nd(gm_world_nd *world, gm_int id);

/// Whether there is a shape with this id.
GM_INLINE bool gm_world_has_nd(const gm_world_nd *world, gm_int id) {
    return gm_world_find_nd(world, id) != NULL;
}

/// How many shapes there are.
/// @lua world.__len
GM_INLINE gm_int gm_world_count_nd(const gm_world_nd *world) { return world->count; }

/// The smallest box around a shape; for a mesh, around its bounds after the transform.
GM_API gm_status gm_world_bounds_nd(const gm_world_nd *world, gm_int id, gm_vecn *lo, gm_vecn *hi);

/// A copy that gives the same answers to the bit from now on, as rollback needs.
GM_API gm_status gm_world_clone_nd(const gm_world_nd *world, gm_world_nd *out);

/// The first shape that a ray hits, or nil.
/// @default max_distance inf
/// @default mask 4294967295
/// @nilable
GM_API gm_status gm_world_ray_nd(const gm_world_nd *world, gm_vecn origin, gm_vecn dir,
                                 double max_distance, gm_int mask, double *distance,
                                 gm_vecn *normal, gm_int *id);

/// The ids of the shapes that overlap or touch a box, which may reach to infinity.
/// @default mask 4294967295
/// @caches world
GM_API gm_status gm_world_in_box_nd(gm_world_nd *world, gm_vecn lo, gm_vecn hi, gm_int mask,
                                    gm_indices *out);

/// The ids of the shapes that come within `r` of `center`.
/// @default mask 4294967295
/// @caches world
GM_API gm_status gm_world_within_nd(gm_world_nd *world, gm_vecn center, double r, gm_int mask,
                                    gm_indices *out);

/// The ids of the other shapes that overlap or touch this one.
/// @default mask 4294967295
/// @caches world
GM_API gm_status gm_world_overlapping_nd(gm_world_nd *world, gm_int id, gm_int mask,
                                         gm_indices *out);

/// Each pair of a shape in `mask_a` and one in `mask_b` that overlap or touch, once, ascending by
/// the first id and then the second. Where either could be the first, the lower id is. It raises an
/// error if the bounds of more than 2^24 pairs touch, counting edges and triangles.
/// @default mask_a 4294967295
/// @default mask_b 4294967295
/// @caches world
GM_API gm_status gm_world_pairs_nd(gm_world_nd *world, gm_int mask_a, gm_int mask_b,
                                   gm_indices *out_first, gm_indices *out_second);

/// When an unrotated box, a sphere or a capsule would first touch another shape on its way along
/// `motion`, or nil. It stays where it is.
/// @default mask 4294967295
/// @nilable
GM_API gm_status gm_world_sweep_nd(const gm_world_nd *world, gm_int id, gm_vecn motion, gm_int mask,
                                   double *fraction, gm_vecn *normal, gm_int *other);

/// Takes an unrotated box, a sphere or a capsule out of whatever it starts in, slides it along
/// `velocity * dt` as far as it can go, and takes from `velocity` what went into obstacles. Returns
/// how far it moved, and how many contacts it made, of which it keeps at most 16.
/// @default mask 4294967295
/// @changes world velocity
GM_API gm_status gm_world_move_nd(gm_world_nd *world, gm_int id, gm_vecn *velocity, double dt,
                                  gm_int mask, gm_vecn *moved, gm_int *count);

/// Contact `k` of the world's last `move`, in the order in which they were made: the shape, and its
/// normal there.
GM_API gm_status gm_world_contact_nd(const gm_world_nd *world, gm_int k, gm_int *other,
                                     gm_vecn *normal);

/// What a walker stood on after its last `move`, and the normal there; or nil.
/// @nilable
GM_API gm_status gm_world_ground_nd(const gm_world_nd *world, gm_int id, gm_int *other,
                                    gm_vecn *normal);

// The part of world_scan.h that is the same in 2D and 3D.

// The parts of one shape: itself if it is convex, or else its edges or triangles.
typedef struct gm_parts_nd {
    const gm_shape_nd *shape;
    int index; // of the latest part
    gm_solid_nd part;
#if GM_N == 2
    const gm_outline_tree *outline;
    int node; // the next to try, or 0
#else
    const gm_mesh_data *mesh;
    gm_mesh_walk walk;
    int node; // 0 at the end
#endif
} gm_parts_nd;

GM_INTERNAL void gm_parts_start_nd(gm_parts_nd *parts, const gm_world_nd *world,
                                   const gm_shape_nd *shape, const gm_probe_nd *probe);

// The next part, which lasts until the one after, or NULL.
GM_INTERNAL const gm_solid_nd *gm_parts_next_nd(gm_parts_nd *parts, const gm_probe_nd *probe);

typedef struct gm_scan_nd {
    const gm_world_nd *world;
    gm_probe_nd probe;
    const gm_shape_nd *shape; // of the latest part
    int index;                // of that part in its shape
    int skipped;              // an id, or 0
    bool is_in_parts;
    gm_tree_walk_nd walk;
    gm_parts_nd parts;
} gm_scan_nd;

// The probe is set apart from this.
static inline void gm_scan_start_nd(gm_scan_nd *scan, const gm_world_nd *world, uint32_t mask,
                                    int skipped) {
    scan->world = world;
    scan->skipped = skipped;
    scan->is_in_parts = false;
    gm_tree_walk_start_nd(&scan->walk, &world->tree, mask);
}

// The next whole shape, or NULL.
GM_INTERNAL const gm_shape_nd *gm_scan_shape_nd(gm_scan_nd *scan);

// The next part, or NULL. A polygon comes itself, for what is inside it, and then its edges.
GM_INTERNAL const gm_solid_nd *gm_scan_part_nd(gm_scan_nd *scan);

// Whether a surface of a one-way shape stops what comes from outside.
GM_INTERNAL bool gm_faces_one_way_nd(const gm_shape_nd *shape, const gm_solid_nd *part,
                                     gm_vecn normal);

// Whether a shape in `mask` but `skipped` comes within r of p.
GM_INTERNAL bool gm_world_is_near_nd(const gm_world_nd *world, gm_vecn p, double r, uint32_t mask,
                                     int skipped);

typedef struct gm_ray_hit_nd {
    double distance;
    gm_vecn normal;
    int id, index;
} gm_ray_hit_nd;

// A ray that is finite, and passes through the shape `skipped`.
GM_INTERNAL bool gm_world_cast_nd(const gm_world_nd *world, gm_vecn origin, gm_vecn dir,
                                  double max_distance, uint32_t mask, int skipped,
                                  gm_ray_hit_nd *hit);

// How far any ray goes; infinite if it hits nothing or is not a ray.
GM_INTERNAL double gm_world_distance_nd(const gm_world_nd *world, gm_vecn origin, gm_vecn dir,
                                        double max_distance, uint32_t mask);

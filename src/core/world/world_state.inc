// The part of world_state.h that is the same in 2D and 3D.

// What a walker stands on.
typedef struct gm_footing_nd {
    int id; // or 0
    gm_vecn normal;
    double perch;     // how far above a round body's lowest point it is touched
    gm_vecn lo;       // the floor's, to tell how far it has moved since
    double placed_at; // the floor's, to tell that it is the same one
} gm_footing_nd;

typedef struct gm_walker_nd {
    gm_vecn up;
    double min_floor; // the cosine of the steepest slope
    double step_height;
    gm_footing_nd ground;
} gm_walker_nd;

typedef struct gm_shape_nd {
    int id;
    uint32_t layers;
    int leaf, next; // derived: its place in the tree, and the next shape of its bucket or -1
    gm_solid_nd solid;
    gm_vecn last_offset;        // how far it went, since something else last moved
    double moved_at, placed_at; // by the world's clock; placing is moving too
    double stepped_at;          // of its last `move`; 0 before the first, and after a teleport
    gm_vecn own_lo, own_hi;     // the bounds from `a`, unless it is a box or round
    size_t blob;                // derived: where a polygon's or a mesh's is
    bool is_one_way, is_walker;
    gm_vecn one_way;
    gm_walker_nd walker;
} gm_shape_nd;

typedef struct gm_world_contacts_nd {
    int count;
    int ids[GM_WORLD_MAX_CONTACTS];
    gm_vecn normals[GM_WORLD_MAX_CONTACTS];
} gm_world_contacts_nd;

/// @object world = gm.world(N):set_sphere(1, sample("vec" .. N), 1)
/// @object :set_capsule(2, sample("vec" .. N), sample("vec" .. N), 0.5)
/// @object :set_box(3, gm["vec" .. N](-1), gm["vec" .. N](1))
typedef struct gm_world_nd {
    gm_storage shapes;
    int count;
    double clock; // counts the changes of shapes
    gm_world_contacts_nd contacts;
    gm_storage blobs;
    size_t blobs_used, blobs_unused; // the second is a part of the first
    gm_box_tree_nd tree;
    gm_storage buckets; // the first shape whose id leaves each remainder, or -1
    int bucket_count;
    gm_storage work;
} gm_world_nd;

static inline gm_shape_nd *gm_world_shapes_nd(const gm_world_nd *world) {
    return (gm_shape_nd *)world->shapes.bytes;
}

// The gm_outline_tree or gm_mesh_data of the blob at `place`.
static inline void *gm_blob_contents_nd(const gm_world_nd *world, size_t place) {
    return (unsigned char *)world->blobs.bytes + place + gm_blob_round_up(sizeof(gm_blob));
}

static inline bool vn_is_in_reach(gm_vecn v) {
    return vn_greatest(vn_abs(v)) <= GM_WORLD_REACH && !vn_has_nan(v);
}

// The shape with this id, or NULL.
GM_INTERNAL gm_shape_nd *gm_world_find_nd(const gm_world_nd *world, gm_int id);

// Checks an id, and that there is room for its shape and for a blob of `size`, unless that is 0.
GM_INTERNAL gm_status gm_world_prepare_nd(gm_world_nd *world, gm_int id, size_t size);

// Adds a prepared blob, and returns its place.
GM_INTERNAL size_t gm_world_add_blob_nd(gm_world_nd *world, size_t size);

// Gives a prepared id its solid. The bounds of one that is neither a box nor round count from `a`.
GM_INTERNAL void gm_world_place_nd(gm_world_nd *world, gm_int id, const gm_solid_nd *solid,
                                   size_t blob);

GM_INTERNAL gm_status gm_world_shift_nd(gm_world_nd *world, gm_shape_nd *shape, gm_vecn offset);

// Whether there is room for `count` shapes in all, without their blobs.
GM_INTERNAL bool gm_world_reserve_nd(gm_world_nd *world, int count);

// Adds a saved shape, unless queries could not rely on it. Its numbers are finite, and its blob is
// in the world. Only a box's bounds are read; the others are found again.
GM_INTERNAL gm_status gm_world_restore_nd(gm_world_nd *world, const gm_shape_nd *saved);

// A body that crouches or is nudged keeps its floor and its past. One that is teleported does not.
static inline void gm_forget_if_far_nd(gm_shape_nd *shape, gm_vecn old_lo, gm_vecn old_hi) {
    if (!gm_boxes_touch_nd(&shape->solid.lo, &shape->solid.hi, &old_lo, &old_hi)) {
        memset(&shape->walker.ground, 0, sizeof shape->walker.ground);
        shape->stepped_at = 0.0;
    }
}

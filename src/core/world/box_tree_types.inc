// The part of box_tree.h that is the same in 2D and 3D.

// Nodes are numbered from 1, so that 0 is none.
typedef struct gm_tree_node_nd {
    gm_vecn lo, hi;
    int first, second; // the children; in a leaf, 0 and the item
    int parent;        // in a free node, the next one
    int height;
    uint32_t layers; // of all the leaves below
} gm_tree_node_nd;

typedef struct gm_box_tree_nd {
    gm_storage nodes;
    int root, first_free, last_used;
} gm_box_tree_nd;

// What a search looks for: whatever the box `lo, hi` meets within `limit` times `motion`.
typedef struct gm_probe_nd {
    gm_vecn lo, hi, motion, inverse;
    double limit; // may be lowered during a search
    bool moves;
} gm_probe_nd;

typedef struct gm_tree_walk_nd {
    const gm_tree_node_nd *nodes;
    uint32_t mask;
    int count;
    int pending[GM_TREE_DEPTH];
    double times[GM_TREE_DEPTH]; // when a moving probe reaches each
} gm_tree_walk_nd;

static inline gm_tree_node_nd *gm_tree_nodes_nd(const gm_box_tree_nd *tree) {
    return (gm_tree_node_nd *)tree->nodes.bytes;
}

static inline bool gm_tree_reserve_nd(gm_box_tree_nd *tree, int leaves) {
    return gm_has_room(&tree->nodes, (size_t)(2 * leaves) * sizeof(gm_tree_node_nd));
}

// Adds a leaf, for which there is room, and returns it.
GM_INTERNAL int gm_tree_add_nd(gm_box_tree_nd *tree, gm_vecn lo, gm_vecn hi, uint32_t layers,
                               int item);
GM_INTERNAL void gm_tree_remove_nd(gm_box_tree_nd *tree, int leaf);

// By address, so that plain Lua reads only the coordinates that decide.
static inline GM_ALWAYS_INLINE bool gm_boxes_touch_nd(const gm_vecn *lo, const gm_vecn *hi,
                                                      const gm_vecn *lo2, const gm_vecn *hi2) {
    return lo->x <= hi2->x && hi->x >= lo2->x &&
#if GM_N == 3
           lo->z <= hi2->z && hi->z >= lo2->z &&
#endif
           lo->y <= hi2->y && hi->y >= lo2->y;
}

static inline GM_ALWAYS_INLINE bool gm_box_holds_nd(const gm_vecn *lo, const gm_vecn *hi,
                                                    const gm_vecn *lo2, const gm_vecn *hi2) {
    return gm_boxes_touch_nd(lo, hi, hi2, lo2);
}

// As vn_min and vn_max, where there is no NaN.
static inline GM_ALWAYS_INLINE gm_vecn vn_lesser(gm_vecn a, gm_vecn b) {
    a.x = gm_lesser(a.x, b.x);
    a.y = gm_lesser(a.y, b.y);
#if GM_N == 3
    a.z = gm_lesser(a.z, b.z);
#endif
    return a;
}

static inline GM_ALWAYS_INLINE gm_vecn vn_greater(gm_vecn a, gm_vecn b) {
    a.x = gm_greater(a.x, b.x);
    a.y = gm_greater(a.y, b.y);
#if GM_N == 3
    a.z = gm_greater(a.z, b.z);
#endif
    return a;
}

static inline GM_ALWAYS_INLINE double vn_greatest(gm_vecn v) {
#if GM_N == 3
    v.y = gm_greater(v.y, v.z);
#endif
    return gm_greater(v.x, v.y);
}

static inline GM_ALWAYS_INLINE double vn_least(gm_vecn v) {
#if GM_N == 3
    v.y = gm_lesser(v.y, v.z);
#endif
    return gm_lesser(v.x, v.y);
}

// The box grows by more than any test's rounding, so that a graze is found.
GM_INTERNAL void gm_probe_start_nd(gm_probe_nd *probe, gm_vecn lo, gm_vecn hi);
GM_INTERNAL void gm_probe_aim_nd(gm_probe_nd *probe, gm_vecn motion, double limit);

// No later than a moving probe reaches a box; infinite if it never does.
static inline GM_ALWAYS_INLINE double gm_probe_time_nd(const gm_probe_nd *probe, const gm_vecn *lo,
                                                       const gm_vecn *hi) {
    gm_vecn at_lo = vn_mul(vn_sub(*lo, probe->hi), probe->inverse);
    gm_vecn at_hi = vn_mul(vn_sub(*hi, probe->lo), probe->inverse);
    double enter = gm_greater(vn_greatest(vn_lesser(at_lo, at_hi)), 0.0) * (1.0 - 1e-12);
    return enter <= vn_least(vn_greater(at_lo, at_hi)) ? enter : INFINITY;
}

static inline GM_ALWAYS_INLINE bool gm_probe_meets_nd(const gm_probe_nd *probe, const gm_vecn *lo,
                                                      const gm_vecn *hi) {
    return probe->moves ? gm_probe_time_nd(probe, lo, hi) <= probe->limit
                        : gm_boxes_touch_nd(&probe->lo, &probe->hi, lo, hi);
}

static inline void gm_tree_walk_start_nd(gm_tree_walk_nd *walk, const gm_box_tree_nd *tree,
                                         uint32_t mask) {
    walk->nodes = gm_tree_nodes_nd(tree);
    walk->mask = mask;
    walk->count = tree->root != 0 ? 1 : 0;
    walk->pending[0] = tree->root;
    walk->times[0] = 0.0;
}

// The item of the next leaf in the walk's layers that the probe may meet, or -1.
GM_INTERNAL int gm_tree_walk_next_nd(gm_tree_walk_nd *walk, const gm_probe_nd *probe);

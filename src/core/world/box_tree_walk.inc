// Probes, and finding the leaves that one meets.

void gm_probe_start_nd(gm_probe_nd *probe, gm_vecn lo, gm_vecn hi) {
    // Each end by its own size, which may be infinite.
    probe->lo = vn_sub(vn_add_scaled(lo, vn_abs(lo), -1e-13), vn_splat(1e-200));
    probe->hi = vn_add(vn_add_scaled(hi, vn_abs(hi), 1e-13), vn_splat(1e-200));
    probe->motion = vn_zero();
    probe->limit = 0.0;
    probe->moves = false;
}

void gm_probe_aim_nd(gm_probe_nd *probe, gm_vecn motion, double limit) {
    probe->motion = motion;
    probe->inverse.x = probe_inverse(motion.x);
    probe->inverse.y = probe_inverse(motion.y);
#if GM_N == 3
    probe->inverse.z = probe_inverse(motion.z);
#endif
    probe->limit = gm_lesser(limit, DBL_MAX);
    probe->moves = true;
}

static int next_touched_nd(gm_tree_walk_nd *walk, const gm_probe_nd *probe) {
    const gm_tree_node_nd *nodes = walk->nodes;
    uint32_t mask = walk->mask;
    gm_vecn lo = probe->lo, hi = probe->hi;
    for (int count = walk->count; count > 0;) {
        const gm_tree_node_nd *node = nodes + walk->pending[--count];
        while (gm_boxes_touch_nd(&lo, &hi, &node->lo, &node->hi) &&
               gm_shares_layer(node->layers, mask)) {
            if (node->first == 0) {
                walk->count = count;
                return node->second;
            }
            walk->pending[count++] = node->second;
            node = nodes + node->first;
        }
    }
    walk->count = 0;
    return -1;
}

// The nearer child first, so that a hit there can lower the limit.
static int next_reached_nd(gm_tree_walk_nd *walk, const gm_probe_nd *probe) {
    const gm_tree_node_nd *nodes = walk->nodes;
    uint32_t mask = walk->mask;
    double limit = probe->limit;
    for (int count = walk->count; count > 0;) {
        const gm_tree_node_nd *node = nodes + walk->pending[--count];
        for (double time = walk->times[count];
             time <= limit && gm_shares_layer(node->layers, mask);) {
            if (node->first == 0) {
                walk->count = count;
                return node->second;
            }
            const gm_tree_node_nd *a = nodes + node->first, *b = nodes + node->second;
            double time_a = gm_probe_time_nd(probe, &a->lo, &a->hi);
            double time_b = gm_probe_time_nd(probe, &b->lo, &b->hi);
            bool takes_a = time_a < time_b;
            double later = gm_greater(time_a, time_b);
            if (later <= limit) {
                walk->times[count] = later;
                walk->pending[count++] = takes_a ? node->second : node->first;
            }
            time = gm_lesser(time_a, time_b);
            node = takes_a ? a : b;
        }
    }
    walk->count = 0;
    return -1;
}

int gm_tree_walk_next_nd(gm_tree_walk_nd *walk, const gm_probe_nd *probe) {
    return probe->moves ? next_reached_nd(walk, probe) : next_touched_nd(walk, probe);
}

// The part of world_store.c that is the same in 2D and 3D, but for the blobs.

static inline int *bucket_of_nd(const gm_world_nd *world, int id) {
    return (int *)world->buckets.bytes + id % world->bucket_count;
}

gm_shape_nd *gm_world_find_nd(const gm_world_nd *world, gm_int id) {
    double number = (double)id;
    if (number < 1.0 || number > GM_WORLD_MAX_ID || world->count == 0) {
        return NULL;
    }
    gm_shape_nd *shapes = gm_world_shapes_nd(world);
    int wanted = (int)number;
    for (int slot = *bucket_of_nd(world, wanted); slot >= 0; slot = shapes[slot].next) {
        if (shapes[slot].id == wanted) {
            return shapes + slot;
        }
    }
    return NULL;
}

static void link_shape_nd(gm_world_nd *world, int slot) {
    gm_shape_nd *shape = gm_world_shapes_nd(world) + slot;
    int *bucket = bucket_of_nd(world, shape->id);
    shape->next = *bucket;
    *bucket = slot;
}

static void unlink_shape_nd(gm_world_nd *world, int slot) {
    gm_shape_nd *shapes = gm_world_shapes_nd(world);
    int *link = bucket_of_nd(world, shapes[slot].id);
    while (*link != slot) {
        link = &shapes[*link].next;
    }
    *link = shapes[slot].next;
}

// Odd, and not next to a power of two, so that ids packed from coordinates spread out.
static int buckets_for_one_more_nd(const gm_world_nd *world) {
    return world->count < world->bucket_count ? world->bucket_count : 2 * world->bucket_count + 11;
}

gm_status gm_world_prepare_nd(gm_world_nd *world, gm_int id, size_t size) {
    bool is_new = gm_world_find_nd(world, id) == NULL;
    if (is_new && (id < 1 || id > GM_WORLD_MAX_ID)) {
        return "id: must be from 1 to 16777216";
    }
    bool has_room = size == 0 || has_blob_room_nd(world, size);
    if (is_new) {
        size_t count = (size_t)world->count + 1, buckets = (size_t)buckets_for_one_more_nd(world);
        if (count > SIZE_MAX / sizeof(gm_shape_nd)) {
            return "id: is one shape more than fits in memory";
        }
        has_room = gm_has_room(&world->shapes, count * sizeof(gm_shape_nd)) && has_room;
        has_room = gm_has_room(&world->buckets, buckets * sizeof(int)) && has_room;
        has_room = gm_tree_reserve_nd(&world->tree, world->count + 1) && has_room;
    }
    return has_room ? GM_OK : GM_NEEDS_ROOM;
}

bool gm_world_reserve_nd(gm_world_nd *world, int count) {
    bool has_room = gm_has_room(&world->shapes, (size_t)count * sizeof(gm_shape_nd));
    has_room = gm_has_room(&world->buckets, (size_t)(2 * count + 11) * sizeof(int)) && has_room;
    return gm_tree_reserve_nd(&world->tree, count) && has_room;
}

static gm_shape_nd *add_shape_nd(gm_world_nd *world, int id) {
    if (world->count == world->bucket_count) {
        world->bucket_count = buckets_for_one_more_nd(world);
        for (int i = 0; i < world->bucket_count; i++) {
            *bucket_of_nd(world, i) = -1;
        }
        for (int slot = 0; slot < world->count; slot++) {
            link_shape_nd(world, slot);
        }
    }
    gm_shape_nd *shape = gm_world_shapes_nd(world) + world->count;
    memset(shape, 0, sizeof *shape);
    shape->id = id;
    shape->layers = 1;
    link_shape_nd(world, world->count++);
    return shape;
}

static void replace_leaf_nd(gm_world_nd *world, gm_shape_nd *shape, gm_vecn lo, gm_vecn hi) {
    int slot = gm_tree_nodes_nd(&world->tree)[shape->leaf].second;
    gm_tree_remove_nd(&world->tree, shape->leaf);
    shape->leaf = gm_tree_add_nd(&world->tree, lo, hi, shape->layers, slot);
}

// A shape that has left its leaf gets one with room to go on in the same direction.
static void keep_in_leaf_nd(gm_world_nd *world, gm_shape_nd *shape, gm_vecn offset) {
    const gm_tree_node_nd *leaf = gm_tree_nodes_nd(&world->tree) + shape->leaf;
    if (gm_box_holds_nd(&leaf->lo, &leaf->hi, &shape->solid.lo, &shape->solid.hi)) {
        return;
    }
    gm_vecn lo = shape->solid.lo, hi = shape->solid.hi;
    double size = vn_greatest(vn_sub(hi, lo)), step = vn_greatest(vn_abs(offset));
    double margin = gm_lesser(0.25 * size, 4.0 * step);
    gm_vecn ahead = vn_scale(offset, 16.0 * step <= 2.0 * size ? 16.0
                                     : step <= 2.0 * size      ? 2.0 * size / step
                                                               : 0.0);
    replace_leaf_nd(world, shape, vn_sub(vn_lesser(lo, vn_add(lo, ahead)), vn_splat(margin)),
                    vn_add(vn_greater(hi, vn_add(hi, ahead)), vn_splat(margin)));
}

void gm_world_place_nd(gm_world_nd *world, gm_int id, const gm_solid_nd *solid, size_t blob) {
    gm_shape_nd *shape = gm_world_find_nd(world, id);
    shape = shape != NULL ? shape : add_shape_nd(world, (int)id);
    if (solid->form >= GM_FORM_POLYGON) {
        blob_at(&world->blobs, blob)->users++;
    }
    release_blob_nd(world, shape);
    gm_vecn old_lo = shape->solid.lo, old_hi = shape->solid.hi;
    shape->solid = *solid;
    shape->blob = blob;
    shape->own_lo = shape->own_hi = shape->last_offset = vn_zero();
    shape->placed_at = shape->moved_at = ++world->clock;
    if (solid->form >= GM_FORM_TURNED) {
        shape->own_lo = solid->lo;
        shape->own_hi = solid->hi;
        shape->solid.lo = vn_add(solid->a, solid->lo);
        shape->solid.hi = vn_add(solid->a, solid->hi);
    }
    gm_vecn lo = shape->solid.lo, hi = shape->solid.hi;
    gm_forget_if_far_nd(shape, old_lo, old_hi);
    if (shape->is_one_way) {
        gm_vecn of_lo = vn_sub(lo, old_lo), of_hi = vn_sub(hi, old_hi);
        shape->last_offset = vn_dot(vn_sub(of_lo, of_hi), shape->one_way) > 0.0 ? of_lo : of_hi;
    }
    if (shape->leaf == 0) {
        shape->leaf = gm_tree_add_nd(&world->tree, lo, hi, shape->layers, world->count - 1);
    } else if (vn_sum(vn_sub(old_hi, old_lo)) > 2.0 * vn_sum(vn_sub(hi, lo))) {
        replace_leaf_nd(world, shape, lo, hi);
    } else {
        keep_in_leaf_nd(world, shape, vn_sub(lo, old_lo));
    }
}

gm_status gm_world_shift_nd(gm_world_nd *world, gm_shape_nd *shape, gm_vecn offset) {
    gm_solid_nd *solid = &shape->solid;
    gm_vecn lo = vn_add(solid->lo, offset), hi = vn_add(solid->hi, offset);
    if (!vn_is_in_reach(vn_greater(vn_neg(lo), hi))) {
        return "offset: must be finite, and leave the shape within 1e30";
    }
    if (solid->form == GM_FORM_BOX) {
        solid->lo = lo;
        solid->hi = hi;
    } else if (solid->form == GM_FORM_ROUND) {
        gm_make_round_nd(solid, vn_add(solid->a, offset), vn_add(solid->b, offset), solid->r);
    } else {
        solid->a = vn_add(solid->a, offset);
        solid->lo = vn_add(solid->a, shape->own_lo);
        solid->hi = vn_add(solid->a, shape->own_hi);
    }
    bool goes_on = shape->moved_at == world->clock;
    shape->last_offset = goes_on ? vn_add(shape->last_offset, offset) : offset;
    shape->moved_at = ++world->clock;
    keep_in_leaf_nd(world, shape, offset);
    return GM_OK;
}

GM_FOR_SIZE gm_status gm_world_set_layers_nd(gm_world_nd *world, gm_int id, gm_int layers) {
    gm_shape_nd *shape = gm_world_find_nd(world, id);
    uint32_t bits;
    if (shape == NULL || !gm_read_layers(layers, &bits)) {
        return shape == NULL ? GM_UNKNOWN_ID : GM_NOT_32_BITS("layers");
    }
    if (bits != shape->layers) {
        shape->layers = bits;
        replace_leaf_nd(world, shape, shape->solid.lo, shape->solid.hi);
    }
    return GM_OK;
}

gm_status gm_world_remove_nd(gm_world_nd *world, gm_int id) {
    gm_shape_nd *shape = gm_world_find_nd(world, id);
    if (shape == NULL) {
        return GM_UNKNOWN_ID;
    }
    gm_tree_node_nd *nodes = gm_tree_nodes_nd(&world->tree);
    int slot = nodes[shape->leaf].second, last = --world->count;
    release_blob_nd(world, shape);
    gm_tree_remove_nd(&world->tree, shape->leaf);
    unlink_shape_nd(world, slot);
    if (slot != last) {
        unlink_shape_nd(world, last);
        *shape = gm_world_shapes_nd(world)[last];
        nodes[shape->leaf].second = slot;
        link_shape_nd(world, slot);
    }
    return GM_OK;
}

GM_FOR_SIZE gm_status gm_world_clone_nd(const gm_world_nd *world, gm_world_nd *out) {
    const gm_storage *from[4] = {&world->shapes, &world->blobs, &world->tree.nodes,
                                 &world->buckets};
    gm_storage *to[4] = {&out->shapes, &out->blobs, &out->tree.nodes, &out->buckets};
    size_t nodes = world->tree.last_used > 0 ? (size_t)world->tree.last_used + 1 : 0;
    const size_t sizes[4] = {(size_t)world->count * sizeof(gm_shape_nd), world->blobs_used,
                             nodes * sizeof(gm_tree_node_nd),
                             (size_t)world->bucket_count * sizeof(int)};
    bool has_room = true;
    for (int i = 0; i < 4; i++) {
        has_room = gm_has_room(to[i], sizes[i]) && has_room;
    }
    if (!has_room || world == out) {
        return has_room ? GM_OK : GM_NEEDS_ROOM;
    }
    for (int i = 0; i < 4; i++) {
        memcpy(to[i]->bytes, from[i]->bytes, sizes[i]);
    }
    out->count = world->count;
    out->clock = world->clock;
    out->contacts = world->contacts;
    out->blobs_used = world->blobs_used;
    out->blobs_unused = world->blobs_unused;
    out->tree.root = world->tree.root;
    out->tree.first_free = world->tree.first_free;
    out->tree.last_used = world->tree.last_used;
    out->bucket_count = world->bucket_count;
    return GM_OK;
}

// The half of saved_world.c that writes, in 2D and 3D.

static void write_vectors_nd(gm_writer *writer, const gm_vecn *vectors, size_t count) {
    gm_write_doubles(writer, (const double *)(const void *)vectors, count * GM_N);
}

// `first_user` is the lowest id that shares the shape's blob.
static void write_solid_nd(gm_writer *writer, const gm_world_nd *world, const gm_shape_nd *shape,
                           uint32_t first_user) {
    const gm_solid_nd *solid = &shape->solid;
    if (solid->form == GM_FORM_BOX) {
        gm_write_whole(writer, SAVED_BOX);
        write_vectors_nd(writer, &solid->lo, 1);
        write_vectors_nd(writer, &solid->hi, 1);
    } else if (solid->form == GM_FORM_ROUND) {
        gm_write_whole(writer, SAVED_ROUND);
        write_vectors_nd(writer, &solid->a, 1);
        write_vectors_nd(writer, &solid->b, 1);
        gm_write_double(writer, solid->r);
    } else if (solid->form == GM_FORM_TURNED) {
        gm_write_whole(writer, SAVED_TURNED);
        write_vectors_nd(writer, &solid->a, 1);
        write_vectors_nd(writer, &solid->b, 1);
        write_vectors_nd(writer, solid->basis.axes, GM_N);
    } else {
        const void *contents = gm_blob_contents_nd(world, shape->blob);
        gm_write_whole(writer, SAVED_PARTS);
        write_vectors_nd(writer, &solid->a, 1);
#if GM_N == 2
        const gm_outline_tree *outline = (const gm_outline_tree *)contents;
        (void)first_user;
        gm_write_whole(writer, (size_t)outline->count);
        write_vectors_nd(writer, gm_outline_points(outline), (size_t)outline->count);
#else
        bool is_first = first_user == (uint32_t)shape->id;
        write_vectors_nd(writer, solid->basis.axes, GM_N);
        gm_write_whole(writer, is_first ? 0 : first_user);
        if (is_first) {
            gm_save_mesh_data(writer, (const gm_mesh_data *)contents);
        }
#endif
    }
}

static void write_walker_nd(gm_writer *writer, const gm_walker_nd *walker) {
    const gm_footing_nd *ground = &walker->ground;
    write_vectors_nd(writer, &walker->up, 1);
    gm_write_double(writer, walker->min_floor);
    gm_write_double(writer, walker->step_height);
    gm_write_whole(writer, (size_t)ground->id);
    if (ground->id != 0) {
        write_vectors_nd(writer, &ground->normal, 1);
        gm_write_double(writer, ground->perch);
        write_vectors_nd(writer, &ground->lo, 1);
        gm_write_double(writer, ground->placed_at);
    }
}

static void write_shape_nd(gm_writer *writer, const gm_world_nd *world, const gm_shape_nd *shape,
                           uint32_t first_user) {
    gm_write_whole(writer, (size_t)shape->id);
    gm_write_whole(writer, shape->layers);
    write_solid_nd(writer, world, shape, first_user);
    gm_write_double(writer, shape->placed_at);
    gm_write_double(writer, shape->moved_at);
    write_vectors_nd(writer, &shape->last_offset, 1);
    gm_write_whole(writer, shape->is_one_way ? 1 : 0);
    write_vectors_nd(writer, &shape->one_way, shape->is_one_way ? 1 : 0);
    size_t roles =
        (shape->is_walker ? SAVED_WALKER : 0) + (shape->stepped_at > 0.0 ? SAVED_BODY : 0);
    gm_write_whole(writer, roles);
    gm_write_doubles(writer, &shape->stepped_at, roles >= SAVED_BODY ? 1 : 0);
    if (shape->is_walker) {
        write_walker_nd(writer, &shape->walker);
    }
}

static bool has_lower_id_nd(const void *shapes, uint32_t a, uint32_t b) {
    return ((const gm_shape_nd *)shapes)[a].id < ((const gm_shape_nd *)shapes)[b].id;
}

static bool has_earlier_blob_nd(const void *shapes, uint32_t a, uint32_t b) {
    return ((const gm_shape_nd *)shapes)[a].blob < ((const gm_shape_nd *)shapes)[b].blob;
}

// Lists the slots by id, and gives each slot of a mesh the lowest id that shares it.
static void order_shapes_nd(const gm_world_nd *world, uint32_t *slots, uint32_t *first_users,
                            uint32_t *meshes) {
    const gm_shape_nd *shapes = gm_world_shapes_nd(world);
    size_t count = (size_t)world->count, mesh_count = 0;
    for (size_t k = 0; k < count; k++) {
        slots[k] = (uint32_t)k;
    }
    gm_sort_indices(slots, count, first_users, has_lower_id_nd, shapes);
    for (size_t k = 0; k < count; k++) {
        if (shapes[slots[k]].solid.form == GM_FORM_MESH) {
            meshes[mesh_count++] = slots[k];
        }
    }
    gm_sort_indices(meshes, mesh_count, first_users, has_earlier_blob_nd, shapes);
    memset(first_users, 0, count * sizeof(uint32_t));
    for (size_t k = 0, first = 0; k < mesh_count; k++) {
        first = shapes[meshes[k]].blob == shapes[meshes[first]].blob ? first : k;
        first_users[meshes[k]] = (uint32_t)shapes[meshes[first]].id;
    }
}

static void save_world_nd(gm_writer *writer, const gm_world_nd *world) {
    size_t count = (size_t)world->count;
    uint32_t *slots = (uint32_t *)gm_borrow_from_writer(writer, 3 * count * sizeof(uint32_t));
    if (slots == NULL) {
        return;
    }
    uint32_t *first_users = slots + count;
    order_shapes_nd(world, slots, first_users, first_users + count);
    gm_write_double(writer, world->clock);
    gm_write_whole(writer, (size_t)world->contacts.count);
    for (int k = 0; k < world->contacts.count; k++) {
        gm_write_whole(writer, (size_t)world->contacts.ids[k]);
        write_vectors_nd(writer, world->contacts.normals + k, 1);
    }
    gm_write_whole(writer, count);
    for (size_t k = 0; k < count; k++) {
        write_shape_nd(writer, world, gm_world_shapes_nd(world) + slots[k], first_users[slots[k]]);
    }
}

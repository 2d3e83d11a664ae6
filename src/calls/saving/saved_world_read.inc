// The half of saved_world.c that reads, in 2D and 3D.

static void read_vectors_nd(gm_reader *reader, gm_vecn *vectors, size_t count) {
    double *numbers = (double *)(void *)vectors;
    for (size_t k = 0; k < count * GM_N; k++) {
        numbers[k] = read_world_number(reader);
    }
}

#if GM_N == 2
// A polygon is not tested for crossings again. They do no harm, and rounding might refuse one
// whose points the world has reversed.
static gm_status load_parts_2d(gm_reader *reader, gm_storage *scratch, gm_world_2d *world,
                               gm_shape_2d *shape) {
    size_t count = gm_read_count(reader, GM_TRIANGULATE_MAX_POINTS, 16);
    shape->solid.form = GM_FORM_POLYGON;
    if (!gm_has_room(scratch, count * sizeof(gm_vec2))) {
        return GM_NEEDS_ROOM;
    }
    gm_vec2_list points = {(gm_vec2 *)scratch->bytes, count};
    read_vectors_2d(reader, points.items, count);
    return count < 3 || reader->is_damaged
               ? GM_DAMAGED
               : gm_world_add_outline(world, shape->id, points, false, &shape->blob);
}
#else
// A new mesh is built where its blob will be.
static gm_status load_parts_3d(gm_reader *reader, gm_storage *scratch, gm_world_3d *world,
                               gm_shape_3d *shape) {
    shape->solid.form = GM_FORM_MESH;
    read_vectors_3d(reader, shape->solid.basis.axes, 3);
    uint32_t first_user = gm_read_whole(reader, GM_WORLD_MAX_ID);
    if (first_user != 0) {
        const gm_shape_3d *first = gm_world_find_3d(world, first_user);
        if (first == NULL || first->solid.form != GM_FORM_MESH) {
            return GM_DAMAGED;
        }
        shape->blob = first->blob;
        return GM_OK;
    }
    size_t start = world->blobs_used + gm_blob_round_up(sizeof(gm_blob));
    if (!gm_has_room(&world->blobs, start)) {
        return GM_NEEDS_ROOM;
    }
    gm_mesh mesh = {
        {gm_blob_contents_3d(world, world->blobs_used), world->blobs.size - start, 0}, 0, 0};
    gm_status status = gm_load_mesh(reader, scratch, GM_KIND_MESH, &mesh);
    (void)gm_has_room(&world->blobs, start + mesh.block.wanted);
    if (status == GM_OK) {
        shape->blob = gm_world_add_blob_3d(world, gm_mesh_data_of(&mesh)->size);
    }
    return status;
}
#endif

static gm_status load_solid_nd(gm_reader *reader, gm_storage *scratch, gm_world_nd *world,
                               gm_shape_nd *shape) {
    gm_solid_nd *solid = &shape->solid;
    uint32_t form = gm_read_whole(reader, SAVED_PARTS);
    read_vectors_nd(reader, form == SAVED_BOX ? &solid->lo : &solid->a, 1);
    if (form == SAVED_PARTS) {
        return load_parts_nd(reader, scratch, world, shape);
    }
    read_vectors_nd(reader, form == SAVED_BOX ? &solid->hi : &solid->b, 1);
    solid->form = GM_FORM_BOX;
    if (form == SAVED_ROUND) {
        solid->form = GM_FORM_ROUND;
        solid->r = read_world_number(reader);
    } else if (form == SAVED_TURNED) {
        solid->form = GM_FORM_TURNED;
        read_vectors_nd(reader, solid->basis.axes, GM_N);
    }
    return GM_OK;
}

static void read_walker_nd(gm_reader *reader, double clock, gm_walker_nd *walker) {
    gm_footing_nd *ground = &walker->ground;
    read_vectors_nd(reader, &walker->up, 1);
    walker->min_floor = read_world_number(reader);
    walker->step_height = read_world_number(reader);
    ground->id = (int)gm_read_whole(reader, GM_WORLD_MAX_ID);
    if (ground->id != 0) {
        read_vectors_nd(reader, &ground->normal, 1);
        ground->perch = read_world_number(reader);
        read_vectors_nd(reader, &ground->lo, 1);
        ground->placed_at = read_world_time(reader, clock);
    }
}

static gm_status load_shape_nd(gm_reader *reader, gm_storage *scratch, gm_world_nd *world,
                               double clock) {
    gm_shape_nd shape;
    memset(&shape, 0, sizeof shape);
    shape.id = (int)gm_read_whole(reader, GM_WORLD_MAX_ID);
    shape.layers = gm_read_whole(reader, 0xFFFFFFFFU);
    if (shape.id <= (world->count > 0 ? gm_world_shapes_nd(world)[world->count - 1].id : 0)) {
        return GM_DAMAGED;
    }
    gm_status status = load_solid_nd(reader, scratch, world, &shape);
    if (status != GM_OK) {
        return status;
    }
    shape.placed_at = read_world_time(reader, clock);
    shape.moved_at = read_world_time(reader, clock);
    read_vectors_nd(reader, &shape.last_offset, 1);
    shape.is_one_way = gm_read_whole(reader, 1) == 1;
    read_vectors_nd(reader, &shape.one_way, shape.is_one_way ? 1 : 0);
    uint32_t roles = gm_read_whole(reader, SAVED_WALKER + SAVED_BODY);
    shape.stepped_at = roles >= SAVED_BODY ? read_world_time(reader, clock) : 0.0;
    shape.is_walker = roles % SAVED_BODY == SAVED_WALKER;
    if (shape.is_walker) {
        read_walker_nd(reader, clock, &shape.walker);
    }
    return reader->is_damaged ? GM_DAMAGED : gm_world_restore_nd(world, &shape);
}

static void read_contacts_nd(gm_reader *reader, gm_world_contacts_nd *contacts) {
    contacts->count = (int)gm_read_whole(reader, GM_WORLD_MAX_CONTACTS);
    for (int k = 0; k < contacts->count; k++) {
        contacts->ids[k] = (int)gm_read_whole(reader, GM_WORLD_MAX_ID);
        reader->is_damaged = reader->is_damaged || contacts->ids[k] == 0;
        read_vectors_nd(reader, contacts->normals + k, 1);
    }
}

// A new run keeps the shapes that are loaded. The scratch storage starts with how many bytes follow
// them.
static gm_status load_world_nd(gm_reader *reader, gm_storage *scratch, gm_world_nd *world) {
    double clock = read_world_time(reader, 9007199254740992.0);
    read_contacts_nd(reader, &world->contacts);
    int count = (int)gm_read_count(reader, GM_WORLD_MAX_ID, 36 + 24 * GM_N);
    bool has_room = gm_has_room(scratch, GM_STORAGE_ALIGNMENT);
    if (!gm_world_reserve_nd(world, count) || !has_room) {
        return GM_NEEDS_ROOM;
    }
    size_t *unread = (size_t *)scratch->bytes;
    while (world->count > 0 && reader->remaining > *unread) {
        (void)gm_read_whole(reader, 0xFFFFFFFFU);
    }
    gm_storage rest = {(unsigned char *)scratch->bytes + GM_STORAGE_ALIGNMENT,
                       scratch->size - GM_STORAGE_ALIGNMENT, 0};
    gm_status status = GM_OK;
    while (status == GM_OK && world->count < count) {
        *unread = reader->remaining;
        status = load_shape_nd(reader, &rest, world, clock);
    }
    (void)gm_has_room(scratch, GM_STORAGE_ALIGNMENT + rest.wanted);
    want_at_least_double(scratch);
    want_at_least_double(&world->blobs);
    world->clock = clock;
    return status;
}

// Checking a saved shape. The setters cannot: they would round its numbers a second time.

static bool is_unit_nd(gm_vecn v) { return fabs(vn_length2(v) - 1.0) < 1e-6; }

static bool is_rotation_nd(const gm_basis_nd *basis) {
    bool is_sound = true;
    for (int axis = 0; axis < GM_N; axis++) {
        gm_vecn next = basis->axes[(axis + 1) % GM_N];
        is_sound = is_sound && is_unit_nd(next) && fabs(vn_dot(basis->axes[axis], next)) < 1e-6;
    }
    return is_sound;
}

// Gives a solid the bounds that gm_world_place_nd expects. False if no setter makes such a solid.
static bool bound_saved_solid_nd(const gm_world_nd *world, gm_solid_nd *solid, size_t blob) {
    if (solid->form == GM_FORM_BOX) {
        return vn_least(vn_sub(solid->hi, solid->lo)) >= 0.0;
    }
    if (solid->form == GM_FORM_ROUND) {
        gm_make_round_nd(solid, solid->a, solid->b, solid->r);
        return solid->r >= 0.0;
    }
    if (solid->form == GM_FORM_TURNED) {
        bound_turned_box_nd(solid);
        return vn_least(solid->b) >= 0.0 && is_rotation_nd(&solid->basis);
    }
#if GM_N == 2
    const gm_outline_tree *outline = (const gm_outline_tree *)gm_blob_contents_2d(world, blob);
    gm_vec2_list points = {gm_outline_points(outline), (size_t)outline->count};
    gm_extent extent = gm_outline_extent(points);
    solid->lo = extent.lo;
    solid->hi = extent.hi;
    return true;
#else
    return bound_placed_mesh(solid, (const gm_mesh_data *)gm_blob_contents_3d(world, blob));
#endif
}

static bool is_sound_walker_nd(const gm_walker_nd *walker) {
    gm_vecn normal = walker->ground.normal;
    return is_unit_nd(walker->up) && walker->step_height >= 0.0 &&
           walker->min_floor >= GM_WORLD_MIN_FLOOR && walker->min_floor < 1.0 &&
           (walker->ground.id == 0 ||
            (vn_length2(normal) < 2.0 && vn_dot(normal, walker->up) >= GM_WORLD_MIN_FLOOR));
}

GM_FOR_SIZE gm_status gm_world_restore_nd(gm_world_nd *world, const gm_shape_nd *saved) {
    gm_solid_nd solid = saved->solid;
    if (!bound_saved_solid_nd(world, &solid, saved->blob) ||
        !(gm_solid_magnitude_nd(&solid) <= GM_WORLD_MAX_NUMBER) ||
        (saved->is_one_way && !is_unit_nd(saved->one_way)) ||
        (saved->is_walker && !is_sound_walker_nd(&saved->walker))) {
        return "saved: is no shape";
    }
    gm_status status = gm_world_prepare_nd(world, saved->id, 0);
    if (status != GM_OK) {
        return status;
    }
    gm_world_place_nd(world, saved->id, &solid, saved->blob);
    gm_shape_nd *shape = gm_world_find_nd(world, saved->id);
    shape->last_offset = saved->last_offset;
    shape->moved_at = saved->moved_at;
    shape->stepped_at = saved->stepped_at;
    shape->placed_at = saved->placed_at;
    shape->is_one_way = saved->is_one_way;
    shape->one_way = saved->one_way;
    shape->is_walker = saved->is_walker;
    shape->walker = saved->walker;
    return gm_world_set_layers_nd(world, saved->id, saved->layers);
}

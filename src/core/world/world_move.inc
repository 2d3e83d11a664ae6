// The functions of world.h that a mover serves.

gm_status gm_world_sweep_nd(const gm_world_nd *world, gm_int id, gm_vecn motion, gm_int mask,
                            double *fraction, gm_vecn *normal, gm_int *other) {
    if (!vn_is_in_reach(motion)) {
        return GM_OUT_OF_REACH("motion");
    }
    mover_nd mover;
    mover_hit_nd hit;
    gm_status status = start_mover_nd(&mover, world, id, mask, vn_sum(vn_abs(motion)), true);
    if (status != GM_OK) {
        return status;
    }
    mover.blur = gm_lesser(16.0 * mover.slop, 1.25 * mover.size);
    if (find_deepest_nd(&mover, vn_zero(), true, &hit) == 0.0 &&
        (vn_is_zero(motion) || !find_first_hit_nd(&mover, motion, &hit))) {
        return GM_NO_ANSWER;
    }
    *fraction = gm_greater(hit.touch.time, 0.0);
    *normal = vn_tidy(hit.touch.normal);
    *other = hit.shape->id;
    return GM_OK;
}

// How far the searches of a move usually go.
static gm_vecn reach_of_move_nd(const mover_nd *mover, gm_vecn motion) {
    double length = sqrt(vn_length2(motion)) + 4.0 * mover->slop;
    if (!mover->shape->is_walker) {
        return vn_splat(length);
    }
    const gm_walker_nd *walker = &mover->shape->walker;
    double height = walker->step_height + length * steepest_rise_nd(walker);
    return vn_add_scaled(vn_splat(length), vn_abs(walker->up), height);
}

gm_status gm_world_move_nd(gm_world_nd *world, gm_int id, gm_vecn *velocity, double dt, gm_int mask,
                           gm_vecn *moved, gm_int *count) {
    gm_vecn motion = vn_scale(*velocity, dt), left = *velocity;
    if (!(dt >= 0.0 && dt <= GM_WORLD_REACH)) {
        return dt < 0.0 ? "dt: must not be negative" : GM_OUT_OF_REACH("dt");
    }
    if (!vn_is_in_reach(vn_greater(vn_abs(motion), vn_abs(left)))) {
        return GM_OUT_OF_REACH("velocity");
    }
    mover_nd mover;
    gm_status status = start_mover_nd(&mover, world, id, mask, vn_sum(vn_abs(motion)), false);
    if (status != GM_OK) {
        return status;
    }
    gm_shape_nd *shape = (gm_shape_nd *)mover.shape;
    gm_footing_nd footing;
    if (shape->is_walker) {
        ride_floor_nd(&mover);
    }
    remember_near_nd(&mover, reach_of_move_nd(&mover, motion));
    if (mover.near_count == 0 && !shape->is_walker) {
        mover.offset = motion;
    } else {
        if (push_out_nd(&mover, true)) {
            remember_near_nd(&mover, reach_of_move_nd(&mover, motion));
        }
        left =
            shape->is_walker ? walk_nd(&mover, left, dt, &footing) : slide_nd(&mover, motion, left);
        (void)push_out_nd(&mover, false);
    }
    if (gm_world_shift_nd(world, shape, mover.offset) != GM_OK) {
        return "velocity: must leave the shape within 1e30";
    }
    shape->stepped_at = shape->moved_at;
    if (mover.is_pushed) {
        shape->last_offset = mover.push; // which is all that it hands on to the next body
    }
    if (shape->is_walker) {
        shape->walker.ground = footing;
    }
    world->contacts.count = mover.contacts.count;
    for (int k = 0; k < mover.contacts.count; k++) {
        world->contacts.ids[k] = mover.contacts.ids[k];
        world->contacts.normals[k] = mover.contacts.normals[k];
    }
    *velocity = vn_tidy(left);
    *moved = vn_tidy(mover.offset);
    *count = mover.contacts.count;
    return GM_OK;
}

gm_status gm_world_contact_nd(const gm_world_nd *world, gm_int k, gm_int *other, gm_vecn *normal) {
    if (k < 1 || k > world->contacts.count) {
        return "k: is out of range";
    }
    *other = world->contacts.ids[(int)k - 1];
    *normal = world->contacts.normals[(int)k - 1];
    return GM_OK;
}

gm_status gm_world_ground_nd(const gm_world_nd *world, gm_int id, gm_int *other, gm_vecn *normal) {
    const gm_shape_nd *shape = gm_world_find_nd(world, id);
    if (shape == NULL || shape->walker.ground.id == 0) {
        return shape == NULL ? GM_UNKNOWN_ID : GM_NO_ANSWER;
    }
    *other = shape->walker.ground.id;
    *normal = shape->walker.ground.normal;
    return GM_OK;
}

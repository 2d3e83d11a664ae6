// The part of world_shapes.c that is the same in 2D and 3D.

static gm_solid_nd blank_solid_nd(gm_vecn lo, gm_vecn hi) {
    gm_solid_nd solid;
    memset(&solid, 0, sizeof solid);
    gm_make_box_nd(&solid, lo, hi);
    return solid;
}

static gm_status set_solid_nd(gm_world_nd *world, gm_int id, const gm_solid_nd *solid) {
    gm_status status = gm_world_prepare_nd(world, id, 0);
    if (status == GM_OK) {
        gm_world_place_nd(world, id, solid, 0);
    }
    return status;
}

// The bounds count from its center.
static void bound_turned_box_nd(gm_solid_nd *solid) {
    solid->hi = vn_zero();
    for (int axis = 0; axis < GM_N; axis++) {
        solid->hi =
            vn_add_scaled(solid->hi, vn_abs(solid->basis.axes[axis]), vn_at(solid->b, axis));
    }
    solid->lo = vn_neg(solid->hi);
}

static gm_status set_box_nd(gm_world_nd *world, gm_int id, gm_vecn lo, gm_vecn hi,
                            const gm_basis_nd *basis) {
    if (!vn_is_in_reach(lo) || !vn_is_in_reach(hi)) {
        return vn_is_in_reach(lo) ? GM_OUT_OF_REACH("hi") : GM_OUT_OF_REACH("lo");
    }
    if (vn_least(vn_sub(hi, lo)) < 0.0) {
        return "hi: must not be below lo";
    }
    gm_solid_nd solid = blank_solid_nd(lo, hi);
    if (basis != NULL) {
        solid.form = GM_FORM_TURNED;
        solid.a = vn_scale(vn_add(lo, hi), 0.5);
        solid.b = vn_scale(vn_sub(hi, lo), 0.5);
        solid.basis = *basis;
        bound_turned_box_nd(&solid);
    }
    return set_solid_nd(world, id, &solid);
}

gm_status gm_world_set_capsule_nd(gm_world_nd *world, gm_int id, gm_vecn a, gm_vecn b, double r) {
    if (!vn_is_in_reach(a) || !vn_is_in_reach(b)) {
        return vn_is_in_reach(a) ? GM_OUT_OF_REACH("b") : GM_OUT_OF_REACH("a");
    }
    if (!(r >= 0.0 && r <= GM_WORLD_REACH)) {
        return r < 0.0 ? "r: must not be negative" : GM_OUT_OF_REACH("r");
    }
    gm_solid_nd solid = blank_solid_nd(a, b);
    gm_make_round_nd(&solid, a, b, r);
    return set_solid_nd(world, id, &solid);
}

gm_status gm_world_set_sphere_nd(gm_world_nd *world, gm_int id, gm_vecn center, double r) {
    return vn_is_in_reach(center) ? gm_world_set_capsule_nd(world, id, center, center, r)
                                  : GM_OUT_OF_REACH("center");
}

GM_FOR_SIZE gm_status gm_world_set_one_way_nd(gm_world_nd *world, gm_int id, gm_vecn normal) {
    gm_shape_nd *shape = gm_world_find_nd(world, id);
    if (shape == NULL || !vn_is_finite(normal)) {
        return shape == NULL ? GM_UNKNOWN_ID : "normal: must be finite";
    }
    shape->is_one_way = !vn_is_zero(normal);
    shape->one_way = vn_normalize(normal);
    return GM_OK;
}

GM_FOR_SIZE gm_status gm_world_set_walker_nd(gm_world_nd *world, gm_int id, gm_vecn up,
                                             double max_slope, double step_height) {
    gm_shape_nd *shape = gm_world_find_nd(world, id);
    if (shape == NULL || !vn_is_finite(up)) {
        return shape == NULL ? GM_UNKNOWN_ID : "up: must be finite";
    }
    if (!(max_slope >= 0.0 && max_slope <= 1.5707963267948966)) {
        return "max_slope: must be from 0 to pi / 2, in radians";
    }
    if (!(step_height >= 0.0 && step_height <= GM_WORLD_REACH)) {
        return step_height < 0.0 ? "step_height: must not be negative"
                                 : GM_OUT_OF_REACH("step_height");
    }
    gm_walker_nd *walker = &shape->walker;
    shape->is_walker = !vn_is_zero(up);
    walker->up = vn_normalize(up);
    // A slope of exactly `max_slope` is a floor after rounding to float32 too. A wall never is.
    walker->min_floor = gm_greater(gm_cos(max_slope + 1e-3), GM_WORLD_MIN_FLOOR);
    walker->step_height = step_height;
    // A new `up` may make a wall of the ground.
    if (vn_dot(walker->ground.normal, walker->up) < GM_WORLD_MIN_FLOOR) {
        walker->ground.id = 0;
    }
    return GM_OK;
}

gm_status gm_world_translate_nd(gm_world_nd *world, gm_int id, gm_vecn offset) {
    gm_shape_nd *shape = gm_world_find_nd(world, id);
    if (shape == NULL) {
        return GM_UNKNOWN_ID;
    }
    gm_vecn old_lo = shape->solid.lo, old_hi = shape->solid.hi;
    gm_status status = gm_world_shift_nd(world, shape, offset);
    gm_forget_if_far_nd(shape, old_lo, old_hi);
    return status;
}

gm_status gm_world_bounds_nd(const gm_world_nd *world, gm_int id, gm_vecn *lo, gm_vecn *hi) {
    const gm_shape_nd *shape = gm_world_find_nd(world, id);
    if (shape == NULL) {
        return GM_UNKNOWN_ID;
    }
    *lo = shape->solid.lo;
    *hi = shape->solid.hi;
    return GM_OK;
}

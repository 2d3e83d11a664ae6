// Taking a body out of what it is in.

typedef struct pushes_nd {
    plane_set_nd set;
    int ids[MOVER_MAX_PLANES];
    gm_vecn offset; // where they leave the body
    double depth;   // that it still has there
} pushes_nd;

static bool solve_pushes_nd(const plane_set_nd *set, gm_vecn from, double limit, gm_vecn *to) {
    gm_vecn push = vn_zero(), fixed[GM_N];
    bool is_solved = find_allowed_nd(set->planes, set->count, fixed, 0, 0.0, &push) &&
                     vn_length2(push) <= limit * limit;
    *to = vn_add(from, push);
    return is_solved;
}

// The shortest push that clears the deepest part, then that and the next, and so on. Going by depth
// lets a floor of tiles lift a body before any of their sides can push it.
static void find_pushes_nd(mover_nd *mover, gm_vecn from, bool may_be_buried, pushes_nd *pushes) {
    mover_hit_nd hit;
    plane_set_nd *set = &pushes->set;
    set->count = 0;
    pushes->offset = from;
    pushes->depth = find_deepest_nd(mover, from, may_be_buried, &hit);
    // A narrow wedge would otherwise shoot the body far away.
    double limit =
        pushes->depth > mover->slop ? 4.0 * pushes->depth + mover->size : 2.0 * mover->slop;
    while (pushes->depth > 0.0 && set->count < MOVER_MAX_PLANES) {
        gm_vecn to, normal = hit.touch.normal;
        pushes->ids[set->count] = hit.shape->id;
        (void)add_plane_nd(set, normal,
                           vn_dot(normal, vn_sub(pushes->offset, from)) + pushes->depth);
        if (!solve_pushes_nd(set, from, limit, &to) || vn_is_zero(vn_sub(to, pushes->offset))) {
            return;
        }
        double depth = find_deepest_nd(mover, to, may_be_buried, &hit);
        if (depth > mover->slop && pushes->depth <= mover->slop) {
            return;
        }
        pushes->offset = to;
        pushes->depth = depth;
    }
}

// An early push may have been out of a side that a later one makes needless.
static GM_FOR_SIZE void drop_needless_pushes_nd(mover_nd *mover, gm_vecn from, pushes_nd *pushes) {
    mover_hit_nd hit;
    for (int k = pushes->set.count - 2; k >= 0; k--) {
        plane_set_nd fewer = pushes->set;
        fewer.planes[k].distance = 0.0;
        fewer.planes[k].normal = vn_zero();
        gm_vecn to;
        if (solve_pushes_nd(&fewer, from, INFINITY, &to) &&
            find_deepest_nd(mover, to, true, &hit) <= pushes->depth) {
            pushes->set = fewer;
            pushes->offset = to;
        }
    }
}

// A buried body tries places on ever wider rings, and from the free ones of the first ring that has
// any, comes back as near as it can. The top wins ties.
static GM_FOR_SIZE void dig_out_nd(mover_nd *mover) {
    gm_vecn from = mover->offset, best = from;
    gm_vecn up = mover->shape->is_walker ? mover->shape->walker.up : vn_unit_y();
    double radius = mover->size, least = INFINITY;
    pushes_nd pushes;
    int contact_count = mover->contacts.count;
    for (int ring = 0; ring < MOVER_MAX_RINGS && least == INFINITY; ring++) {
        for (int k = 0; k < (GM_N == 2 ? 9 : 27) && mover->work < MOVER_MAX_WORK; k++) {
            gm_vecn way = vn_zero();
            for (int axis = 0, digits = k; axis < GM_N; axis++, digits /= 3) {
                way = vn_with(way, axis, digits % 3 == 2 ? -1.0 : digits % 3);
            }
            find_pushes_nd(mover, vn_add_scaled(from, k == 0 ? up : way, radius), true, &pushes);
            if (pushes.depth <= mover->slop) {
                mover->offset = pushes.offset;
                (void)slide_nd(mover, vn_sub(from, pushes.offset), vn_zero());
                double distance = vn_distance(from, mover->offset);
                if (distance < least - mover->slop) {
                    least = distance;
                    best = mover->offset;
                }
            }
        }
        radius += gm_greater(mover->size, radius * (ring < 32 ? 0.125 : 1.0));
    }
    mover->contacts.count = contact_count;
    mover->offset = best;
}

// A shape that has just come a little way into the body takes it along, into other bodies, if they
// would send it much further. So a lift raises a crate, and that raises what is on it or above it.
static GM_FOR_SIZE bool push_into_bodies_nd(mover_nd *mover, const pushes_nd *firm) {
    mover_hit_nd hit;
    double way = firm->depth > mover->slop ? INFINITY : vn_distance(mover->offset, firm->offset);
    if (way < 2.0 * firm->set.planes[0].distance || mover->shape->stepped_at == 0.0) {
        return false;
    }
    double depth = find_deepest_nd(mover, vn_zero(), true, &hit);
    // A longer step could take the body's middle through a thin wall.
    if (depth <= 2.0 * mover->slop || !has_come_since_nd(mover, hit.shape) ||
        gm_greater(depth, vn_length(hit.shape->last_offset)) > mover->size) {
        return false;
    }
    pushes_nd soft;
    mover->is_pushed = true;
    find_pushes_nd(mover, hit.shape->last_offset, true, &soft);
    mover->is_pushed =
        soft.depth <= mover->slop && 2.0 * vn_distance(mover->offset, soft.offset) < way;
    if (mover->is_pushed) {
        mover->offset = mover->push = soft.offset;
    }
    return mover->is_pushed;
}

// Returns whether the body had to move further than its slop.
static bool push_out_nd(mover_nd *mover, bool may_be_buried) {
    pushes_nd pushes;
    gm_vecn from = mover->offset;
    find_pushes_nd(mover, from, may_be_buried, &pushes);
    if (pushes.set.count == 0) {
        return false;
    }
    if (may_be_buried && pushes.set.planes[0].distance > mover->slop &&
        push_into_bodies_nd(mover, &pushes)) {
        return true;
    }
    if (pushes.depth <= mover->slop) {
        drop_needless_pushes_nd(mover, from, &pushes);
        mover->offset = pushes.offset;
    } else if (may_be_buried) {
        dig_out_nd(mover);
    }
    for (int k = 0; k < pushes.set.count; k++) {
        if (pushes.set.planes[k].distance > 2.0 * mover->slop) {
            note_contact_nd(mover, pushes.ids[k], pushes.set.planes[k].normal);
        }
    }
    return vn_sum(vn_abs(vn_sub(mover->offset, from))) > mover->slop;
}

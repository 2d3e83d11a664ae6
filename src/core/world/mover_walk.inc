// A walker's move: up if it jumps, then across, over a step if that gets further, and then down.

static inline bool is_floor_nd(const gm_walker_nd *walker, gm_vecn normal) {
    return vn_dot(normal, walker->up) >= walker->min_floor;
}

static inline gm_vecn level_part_nd(const gm_walker_nd *walker, gm_vecn v) {
    return vn_add_scaled(v, walker->up, -vn_dot(v, walker->up));
}

// The rise of the steepest floor over a run of 1, within reason.
static double steepest_rise_nd(const gm_walker_nd *walker) {
    double cosine = gm_greater(walker->min_floor, 0.25);
    return sqrt(1.0 - cosine * cosine) / cosine;
}

// Goes the level way `wanted`, lifted onto the plane of each floor in turn, so that a slope changes
// neither the heading nor the level speed. All else is a wall, which turns the level motion so that
// it follows the line where wall and floor meet. Returns whether there was a wall.
static bool stride_nd(mover_nd *mover, gm_vecn wanted, gm_vecn floor, gm_vecn *velocity) {
    const gm_walker_nd *walker = &mover->shape->walker;
    gm_vecn up = walker->up;
    plane_set_nd walls, level;
    mover_hit_nd hit;
    bool met_wall = false, is_on_floor = false;
    walls.count = 0;
    for (int turn = 0;; turn++) {
        double upright = vn_dot(up, floor);
        level.count = 0;
        for (int k = 0; k < walls.count; k++) {
            gm_vecn wall = walls.planes[k].normal;
            wall = vn_add_scaled(wall, floor, -vn_dot(up, wall) / upright);
            (void)add_plane_nd(&level, vn_normalize(wall), 0.0);
        }
        gm_vecn motion = find_way_nd(mover, &level, wanted);
        double lift = -vn_dot(motion, floor) / upright;
        motion = vn_add_scaled(motion, up, lift);
        int contact_count = mover->contacts.count;
        if (turn == MOVER_MAX_SLIDES || vn_is_zero(motion) || !advance_nd(mover, motion, &hit)) {
            break;
        }
        wanted = vn_scale(wanted, 1.0 - hit.touch.time);
        if (has_left_planes_nd(mover, motion, &hit)) {
            walls.count = 0;
            is_on_floor = false;
        }
        if (is_floor_nd(walker, hit.touch.normal)) {
            floor = hit.touch.normal;
            is_on_floor = true;
        } else if (!is_on_floor && lift > 0.0) {
            // The slope may have ended, and the way be free further down.
            mover->contacts.count = contact_count;
            (void)advance_nd(mover, vn_scale(up, -lift * hit.touch.time), &hit);
            floor = up;
        } else if (add_plane_nd(&walls, hit.touch.normal, 0.0)) {
            met_wall = true;
        } else {
            break;
        }
    }
    *velocity = deflect_nd(&level, *velocity);
    return met_wall;
}

// A round body meets the edge of a step at any angle, so the floor just past the edge decides.
static GM_FOR_SIZE bool find_ledge_nd(const mover_nd *mover, gm_vecn normal,
                                      gm_footing_nd *footing) {
    const gm_walker_nd *walker = &mover->shape->walker;
    const gm_solid_nd *body = mover->body;
    // Between the edges of steep stairs, its lowest point hangs below the tread.
    double limit = 1.25 * walker->step_height;
    if (body->form != GM_FORM_ROUND || footing->perch > limit) {
        return false;
    }
    gm_vecn up = walker->up,
            end = vn_dot(vn_sub(body->a, body->b), normal) < 0.0 ? body->a : body->b;
    gm_vecn outward = vn_normalize(level_part_nd(walker, normal));
    double past = body->r / 8, above = past * (steepest_rise_nd(walker) + 0.5);
    gm_vecn edge = vn_add_scaled(vn_add(end, mover->offset), normal, -body->r);
    gm_ray_hit_nd top;
    if (!gm_world_cast_nd(mover->world,
                          vn_add_scaled(vn_add_scaled(edge, outward, -past), up, above), vn_neg(up),
                          2.0 * above, mover->mask, mover->shape->id, &top) ||
        top.distance == 0.0 || !is_floor_nd(walker, top.normal)) {
        return false;
    }
    // The height at the edge, of the plane that was found past it.
    double rise =
        above - top.distance + past * vn_dot(top.normal, outward) / -vn_dot(top.normal, up);
    footing->perch += gm_greater(rise, -past / 4);
    footing->normal = up;
    return footing->perch <= limit;
}

// Goes down until the body stands: on a floor, or in a crease of steep slopes that is as level as
// one. A body that `falls` slides down the rest; one that only feels for the ground may use a
// ledge.
static bool descend_nd(mover_nd *mover, double distance, bool falls, gm_footing_nd *footing) {
    const gm_walker_nd *walker = &mover->shape->walker;
    gm_vecn down = vn_neg(walker->up), way = down;
    plane_set_nd set;
    mover_hit_nd hit;
    set.count = 0;
    for (int turn = 0; turn < MOVER_MAX_SLIDES; turn++) {
        gm_vecn motion = vn_scale(way, distance);
        if (distance == 0.0 || !advance_nd(mover, motion, &hit)) {
            return false;
        }
        distance *= 1.0 - hit.touch.time;
        if (has_left_planes_nd(mover, motion, &hit)) {
            if (!falls && turn > 0) {
                return false;
            }
            set.count = 0;
        }
        gm_vecn normal = hit.touch.normal;
        footing->id = hit.shape->id;
        footing->lo = hit.shape->solid.lo;
        footing->placed_at = hit.shape->placed_at;
        footing->normal = vn_tidy(normal);
        footing->perch = mover->body->r * (1.0 + vn_dot(normal, down));
        if (is_floor_nd(walker, normal) || (!falls && find_ledge_nd(mover, normal, footing))) {
            return true;
        }
        way = add_plane_nd(&set, normal, 0.0) ? deflect_nd(&set, down) : vn_zero();
        footing->normal = vn_tidy(vn_normalize(vn_sub(way, down)));
        footing->perch = 0.0;
        if (is_floor_nd(walker, footing->normal)) {
            return true;
        }
    }
    return false;
}

// Stands the body on ground within `distance` below, or else leaves it as it is.
static bool feel_for_ground_nd(mover_nd *mover, double distance, gm_footing_nd *footing) {
    gm_vecn from = mover->offset;
    int contact_count = mover->contacts.count;
    if (descend_nd(mover, distance + 2.0 * mover->slop, false, footing)) {
        return true;
    }
    mover->offset = from;
    mover->contacts.count = contact_count;
    return false;
}

// After a stride that went `done`, tries the level motion `rest` from a step higher up. It counts
// if it gets anywhere, and ends on ground that is no more than a step above the old. Then
// `velocity` becomes what that way leaves of `left`, if that is more.
static GM_FOR_SIZE bool step_up_nd(mover_nd *mover, gm_vecn done, gm_vecn rest, gm_vecn left,
                                   gm_vecn *velocity, gm_footing_nd *footing) {
    const gm_walker_nd *walker = &mover->shape->walker;
    gm_vecn up = walker->up, from = mover->offset;
    mover_hit_nd hit;
    int contact_count = mover->contacts.count;
    (void)advance_nd(mover, vn_scale(up, walker->step_height), &hit);
    mover->contacts.count = contact_count;
    gm_vecn raised = mover->offset;
    (void)stride_nd(mover, rest, up, &left);
    // Less than its slop would not land on the step, and the body would lose its speed there.
    // A second try follows a wall that the first has met.
    for (int turn = 0; turn < 2; turn++) {
        gm_vecn freed = vn_sub(left, *velocity);
        double lack = 2.0 * mover->slop - vn_distance(mover->offset, raised);
        if (lack > 0.0 && vn_length2(freed) > 1e-6 * vn_length2(left)) {
            (void)stride_nd(mover, vn_scale(vn_normalize(freed), lack), up, &left);
        }
    }
    double height = vn_dot(vn_sub(mover->offset, from), up);
    // A wall up there may turn the rest along the stride, and the two would outrun the walker.
    double way = vn_length(vn_add(done, level_part_nd(walker, vn_sub(mover->offset, from))));
    if (way <= vn_length(vn_add(done, rest)) + 4.0 * mover->slop &&
        vn_distance(mover->offset, raised) > mover->slop &&
        feel_for_ground_nd(mover, height + walker->step_height, footing)) {
        gm_vecn gone = vn_sub(mover->offset, from);
        if (vn_length(level_part_nd(walker, gone)) > mover->slop &&
            vn_dot(gone, up) + footing->perch - walker->ground.perch <=
                walker->step_height + 2.0 * mover->slop) {
            *velocity = vn_length2(left) > vn_length2(*velocity) ? left : *velocity;
            return true;
        }
    }
    mover->offset = from;
    mover->contacts.count = contact_count;
    return false;
}

// Strides from the ground, and says whether a step has put the body back on it.
static bool stride_and_step_nd(mover_nd *mover, gm_vecn wanted, gm_vecn *velocity,
                               gm_footing_nd *footing) {
    const gm_walker_nd *walker = &mover->shape->walker;
    gm_vecn from = mover->offset, unhindered = *velocity;
    int contact_count = mover->contacts.count;
    if (!stride_nd(mover, wanted, walker->ground.normal, velocity) || walker->step_height == 0.0) {
        return false;
    }
    gm_vecn done = level_part_nd(walker, vn_sub(mover->offset, from));
    gm_world_contacts_nd hindered = mover->contacts;
    mover->contacts.count = contact_count;
    // Where all the rest would end up a slope or over a pit, the edge of the step will do.
    if (step_up_nd(mover, done, vn_sub(wanted, done), unhindered, velocity, footing) ||
        step_up_nd(mover, done, vn_zero(), unhindered, velocity, footing)) {
        return true;
    }
    mover->contacts = hindered;
    return false;
}

// Whatever has moved into the body is no obstacle. Nor is a floor that was translated, which may
// have passed it.
static void ride_floor_nd(mover_nd *mover) {
    const gm_footing_nd *ground = &mover->shape->walker.ground;
    const gm_shape_nd *floor = gm_world_find_nd(mover->world, ground->id);
    if (floor != NULL && floor->placed_at == ground->placed_at &&
        gm_shares_layer(floor->layers, mover->mask)) {
        mover->floor = floor;
        (void)slide_nd(mover, vn_sub(floor->solid.lo, ground->lo), vn_zero());
        mover->floor = NULL;
    }
}

// Returns the new velocity. The footing's id is 0 in the air.
static gm_vecn walk_nd(mover_nd *mover, gm_vecn velocity, double dt, gm_footing_nd *footing) {
    const gm_walker_nd *walker = &mover->shape->walker;
    gm_vecn up = walker->up, from = mover->offset;
    double climb = vn_dot(velocity, up);
    gm_vecn level = vn_add_scaled(velocity, up, -climb), wanted = vn_scale(level, dt);
    bool jumps = climb > 1e-9 * vn_sum(vn_abs(level)), stands = false;
    double fall = jumps ? 0.0 : -climb * dt;
    if (jumps) {
        climb = vn_dot(slide_nd(mover, vn_scale(up, climb * dt), vn_scale(up, climb)), up);
    }
    if (jumps || walker->ground.id == 0) {
        (void)stride_nd(mover, wanted, up, &level);
        stands = !jumps && fall < 2.0 * mover->slop && feel_for_ground_nd(mover, 0.0, footing);
    } else if (stride_and_step_nd(mover, wanted, &level, footing)) {
        stands = true;
    } else {
        double drop = vn_dot(vn_sub(mover->offset, from), up) + walker->step_height +
                      vn_length(wanted) * steepest_rise_nd(walker);
        stands = feel_for_ground_nd(mover, gm_greater(drop, gm_greater(fall, 0.0)), footing);
    }
    if (stands || (fall > 0.0 && descend_nd(mover, fall, true, footing))) {
        return level;
    }
    memset(footing, 0, sizeof *footing);
    return vn_add_scaled(level, up, climb);
}

// A body on its way, and its two questions: what does it hit first, and what is it deepest in?

// A convex part near the body. The last plane that was found between them holds wherever the body
// goes, and answers most later questions.
typedef struct near_part_nd {
    const gm_shape_nd *shape;
    const gm_solid_nd *solid;
    int index;
    gm_contact_nd plane; // as it stands to the body at no offset
    gm_solid_nd copy;    // of an edge or a triangle
} near_part_nd;

typedef struct mover_hit_nd {
    gm_touch_nd touch;
    const gm_shape_nd *shape;
    int index;
} mover_hit_nd;

typedef struct mover_nd {
    const gm_world_nd *world;
    const gm_shape_nd *shape;
    const gm_solid_nd *body;
    uint32_t mask;
    gm_vecn offset;           // how far it has come
    double size;              // half its least width
    double slop, blur;        // the depths that do not stop it, and that need no push
    const gm_shape_nd *floor; // while that carries it, or NULL
    bool is_pushed;           // so that the bodies that it did not start in give way
    gm_vecn push;             // how far
    bool is_sweep;
    int work;
    gm_vecn near_lo, near_hi; // all parts in this box are in `near_parts`
    int near_count;           // or -1
    bool is_among_boxes;      // which all of those are
    int cursor;               // of a search among them; -1 for one through the trees
    gm_world_contacts_nd contacts;
    gm_solid_nd thickened;
    gm_solid_nd struck; // the part of the latest hit, if `may_be_seam_nd`
    gm_scan_nd scan;
    near_part_nd near_parts[MOVER_MAX_NEAR + 1]; // the last is a search's latest
} mover_nd;

static gm_status start_mover_nd(mover_nd *mover, const gm_world_nd *world, gm_int id, gm_int mask,
                                double travel, bool is_sweep) {
    const gm_shape_nd *shape = gm_world_find_nd(world, id);
    if (shape == NULL || shape->solid.form > GM_FORM_ROUND) {
        return shape == NULL ? GM_UNKNOWN_ID
                             : "id: must be an unrotated box, a sphere or a capsule";
    }
    if (!gm_read_layers(mask, &mover->mask)) {
        return GM_NOT_32_BITS("mask");
    }
    const gm_solid_nd *body = &shape->solid;
    double magnitude = gm_solid_magnitude_nd(body);
    double size = body->form == GM_FORM_BOX ? 0.5 * vn_least(vn_sub(body->hi, body->lo)) : body->r;
    // A move's slop hides the rounding of a level to float32, and a sweep's only that of doubles.
    double slop =
        is_sweep ? 1e-12 * (magnitude + travel) : gm_greater(size / 1024, magnitude * FLT_EPSILON);
    slop = gm_lesser(slop, size / 32);
    if (slop <= 1e-13 * magnitude + 1e-100) {
        // A body without width would slip along the seam between two shapes.
        slop = (is_sweep ? 1e-12 : 1e-10) * (magnitude + travel) + 1e-100;
        size = gm_greater(size, 4.0 * slop);
        if (body->form == GM_FORM_BOX) {
            gm_vecn lack = vn_add_scaled(vn_splat(size), vn_sub(body->hi, body->lo), -0.5);
            lack = vn_greater(lack, vn_zero());
            gm_make_box_nd(&mover->thickened, vn_sub(body->lo, lack), vn_add(body->hi, lack));
        } else {
            gm_make_round_nd(&mover->thickened, body->a, body->b, size);
        }
        body = &mover->thickened;
    }
    mover->world = world;
    mover->shape = shape;
    mover->body = body;
    mover->offset = mover->push = vn_zero();
    mover->size = size;
    mover->slop = slop;
    mover->blur = gm_lesser(1e-14 * magnitude, 0.25 * slop);
    mover->floor = NULL;
    mover->is_pushed = false;
    mover->is_sweep = is_sweep;
    mover->work = mover->contacts.count = 0;
    mover->near_count = -1;
    mover->is_among_boxes = false;
    return GM_OK;
}

static void start_scan_nd(mover_nd *mover, gm_vecn lo, gm_vecn hi) {
    gm_probe_start_nd(&mover->scan.probe, lo, hi);
    gm_scan_start_nd(&mover->scan, mover->world, mover->mask, mover->shape->id);
    mover->cursor = -1;
}

static bool scan_into_nd(mover_nd *mover, near_part_nd *part) {
    const gm_solid_nd *solid = gm_scan_part_nd(&mover->scan);
    if (solid == NULL) {
        return false;
    }
    part->shape = mover->scan.shape;
    part->solid = solid;
    part->index = mover->scan.index;
    part->plane.distance = -INFINITY;
    part->plane.normal = vn_zero();
    return true;
}

// Remembers what is within `reach` of the body, unless that is too much.
static void remember_near_nd(mover_nd *mover, gm_vecn reach) {
    mover->near_lo = vn_sub(vn_add(mover->body->lo, mover->offset), reach);
    mover->near_hi = vn_add(vn_add(mover->body->hi, mover->offset), reach);
    start_scan_nd(mover, mover->near_lo, mover->near_hi);
    int count = 0, boxes = 0;
    for (; count <= MOVER_MAX_NEAR && scan_into_nd(mover, mover->near_parts + count); count++) {
        near_part_nd *part = mover->near_parts + count;
        boxes += part->solid->form == GM_FORM_BOX;
        if (part->index >= 0) {
            part->copy = *part->solid;
            part->solid = &part->copy;
        }
    }
    mover->near_count = count <= MOVER_MAX_NEAR ? count : -1;
    mover->is_among_boxes = boxes == mover->near_count;
}

// Starts a search for what the body meets from `offset` along `motion`. Among the remembered parts
// its probe is only the bounds of that.
static void start_search_nd(mover_nd *mover, gm_vecn offset, gm_vecn motion) {
    gm_probe_nd *probe = &mover->scan.probe;
    gm_vecn lo = vn_add(mover->body->lo, offset), hi = vn_add(mover->body->hi, offset);
    probe->lo = vn_add(lo, vn_lesser(motion, vn_zero()));
    probe->hi = vn_add(hi, vn_greater(motion, vn_zero()));
    mover->cursor = 0;
    if (mover->near_count < 0 ||
        !gm_box_holds_nd(&mover->near_lo, &mover->near_hi, &probe->lo, &probe->hi)) {
        start_scan_nd(mover, lo, hi);
        if (!vn_is_zero(motion)) {
            gm_probe_aim_nd(probe, motion, 1.0);
        }
    }
}

static near_part_nd *next_near_nd(mover_nd *mover) {
    if (mover->cursor < 0) {
        near_part_nd *part = mover->near_parts + MOVER_MAX_NEAR;
        return scan_into_nd(mover, part) ? part : NULL;
    }
    const gm_probe_nd *probe = &mover->scan.probe;
    for (int i = mover->cursor, count = mover->near_count; i < count; i++) {
        const gm_solid_nd *solid = mover->near_parts[i].solid;
        if (gm_boxes_touch_nd(&probe->lo, &probe->hi, &solid->lo, &solid->hi)) {
            mover->cursor = i + 1;
            return mover->near_parts + i;
        }
    }
    return NULL;
}

static gm_contact_nd measure_part_nd(const mover_nd *mover, near_part_nd *part, gm_vecn offset) {
    gm_contact_nd contact = gm_solid_contact_nd(mover->body, offset, part->solid);
    part->plane.distance = contact.distance - vn_dot(contact.normal, offset);
    part->plane.normal = contact.normal;
    return contact;
}

// Keeps the hit that is first by its order, then by id and then by part.
static bool keep_first_nd(mover_hit_nd *first, const near_part_nd *part, const gm_touch_nd *touch) {
    if (first->shape != NULL &&
        (touch->order != first->touch.order ? touch->order > first->touch.order
         : part->shape != first->shape      ? part->shape->id > first->shape->id
                                            : part->index > first->index)) {
        return false;
    }
    first->touch = *touch;
    first->shape = part->shape;
    first->index = part->index;
    return true;
}

// A sweep's hits go by their time, but one that only meets an edge on its own edge is a little
// late.
static GM_FOR_SIZE double sweep_order_nd(const mover_nd *mover, const gm_solid_nd *solid,
                                         gm_vecn motion, const gm_touch_nd *touch) {
    gm_vecn pressed = vn_add_scaled(vn_scale(motion, touch->time), touch->normal, -2 * mover->slop);
    bool is_on_edge = mover->body->form == GM_FORM_BOX &&
                      gm_solid_contact_nd(mover->body, pressed, solid).distance > -mover->slop;
    return is_on_edge ? touch->order : touch->time;
}

// A box's own sides give sharp edges to whatever it meets. Only among boxes are they all square.
static inline bool may_be_seam_nd(const mover_nd *mover, const gm_shape_nd *shape) {
    return mover->body->form == GM_FORM_BOX && !mover->is_among_boxes && !shape->is_one_way;
}

// The first to be cut as deep as the slop. On a floor of many parts that is the one underneath,
// whose normal is the floor's, and never the edge of its neighbour.
static bool find_first_hit_nd(mover_nd *mover, gm_vecn motion, mover_hit_nd *first) {
    gm_vecn offset = mover->offset;
    double slop = mover->slop, level = GM_LEVEL_ANGLE * vn_sum(vn_abs(motion));
    gm_touch_nd touch;
    first->shape = NULL;
    start_search_nd(mover, offset, motion);
    for (near_part_nd *part; (part = next_near_nd(mover)) != NULL;) {
        double gap = part->plane.distance + vn_dot(part->plane.normal, offset);
        double approach = -vn_dot(part->plane.normal, motion);
        if ((approach <= level ? gap > -slop : gap > approach) ||
            part->solid->form == GM_FORM_POLYGON ||
            (part->shape == mover->floor && part->shape->stepped_at != part->shape->moved_at)) {
            continue;
        }
        gm_contact_nd start = measure_part_nd(mover, part, offset);
        bool is_one_way = part->shape->is_one_way;
        if ((start.distance < -2.0 * slop && (is_one_way || mover->floor != NULL)) ||
            !gm_solid_cast_nd(mover->body, offset, motion, part->solid, slop, start, &touch) ||
            (is_one_way && !gm_faces_one_way_nd(part->shape, part->solid, touch.normal))) {
            continue;
        }
        if (mover->is_sweep) {
            touch.order = sweep_order_nd(mover, part->solid, motion, &touch);
        }
        gm_probe_nd *probe = &mover->scan.probe;
        if (mover->cursor < 0) {
            // No hit may come before its bounds, or lowering the limit could hide it.
            touch.order = gm_greater(touch.order,
                                     gm_probe_time_nd(probe, &part->solid->lo, &part->solid->hi));
        }
        if (keep_first_nd(first, part, &touch)) {
            probe->limit = gm_lesser(touch.order, 1.0);
            if (may_be_seam_nd(mover, part->shape)) {
                mover->struck = *part->solid;
            }
        }
    }
    return first->shape != NULL;
}

// Whether a shape has changed since the body last made sure that it was outside.
static inline bool has_come_since_nd(const mover_nd *mover, const gm_shape_nd *other) {
    const gm_shape_nd *own = mover->shape;
    return other->moved_at > (own->stepped_at > 0.0 ? own->stepped_at : own->moved_at);
}

// A one-way shape pushes out only a body that it has just risen into, or that rests on it. The
// body may since have been `shoved` deeper, by its floor or by a push.
static GM_FOR_SIZE bool is_held_by_one_way_nd(const mover_nd *mover, const near_part_nd *part,
                                              gm_contact_nd contact, gm_vecn shoved) {
    const gm_shape_nd *shape = part->shape;
    double sunk = gm_greater(-vn_dot(shoved, contact.normal), 0.0);
    double rise = !has_come_since_nd(mover, shape) ? 0.0
                  : shape->id == mover->shape->walker.ground.id
                      ? INFINITY
                      : vn_dot(shape->last_offset, contact.normal) + sunk;
    return !mover->is_sweep && -contact.distance <= gm_greater(rise, 0.0) + 2.0 * mover->slop &&
           gm_faces_one_way_nd(shape, part->solid, contact.normal);
}

// A body that the pushed one did not start in is left to come out of it by its own next move.
static GM_FOR_SIZE bool gives_way_nd(const mover_nd *mover, const near_part_nd *part) {
    return part->shape->stepped_at > 0.0 &&
           gm_solid_contact_nd(mover->body, vn_zero(), part->solid).distance > -2.0 * mover->slop;
}

// How deep the body is at `offset`, or 0. Only before its own motion, when it `may_be_buried`,
// does a polygon's inside count, and `offset` as a shove into a one-way shape.
static double find_deepest_nd(mover_nd *mover, gm_vecn offset, bool may_be_buried,
                              mover_hit_nd *deepest) {
    deepest->shape = NULL;
    start_search_nd(mover, offset, vn_zero());
    for (near_part_nd *part; (part = next_near_nd(mover)) != NULL;) {
        gm_contact_nd contact = {0.0, vn_zero()};
        mover->work += mover->work < MOVER_MAX_WORK;
        if (part->solid->form != GM_FORM_POLYGON) {
            if (part->plane.distance + vn_dot(part->plane.normal, offset) >= -mover->blur) {
                continue;
            }
            contact = measure_part_nd(mover, part, offset);
        }
#if GM_N == 2
        else if (may_be_buried && !part->shape->is_one_way) {
            gm_vec2 middle = gm_vec2_add(mover->body->lo, mover->body->hi);
            middle = gm_vec2_add_scaled(offset, middle, 0.5);
            if (gm_polygon_shape_holds(mover->world, part->shape, middle)) {
                contact = way_out_of_polygon(mover->world, part->shape, middle, &mover->work);
                contact.distance -= mover->size;
            }
        }
#endif
        if (contact.distance < -mover->blur && !(mover->is_pushed && gives_way_nd(mover, part)) &&
            (!part->shape->is_one_way ||
             is_held_by_one_way_nd(mover, part, contact, may_be_buried ? offset : vn_zero()))) {
            gm_touch_nd touch = {contact.normal, 0.0, 0.0, contact.distance};
            (void)keep_first_nd(deepest, part, &touch);
        }
    }
    return deepest->shape != NULL ? -deepest->touch.order : 0.0;
}

// Sliding: going as nearly the wanted way as the planes that hold the body allow.

// Each allows the vectors whose dot product with its normal is at least its distance.
typedef struct plane_set_nd {
    int count;
    gm_contact_nd planes[MOVER_MAX_PLANES];
} plane_set_nd;

// How far v is on the wrong side of a plane, or 0 if that is within `blur`.
static inline double shortfall_nd(const gm_contact_nd *plane, gm_vecn v, double blur) {
    double lack = plane->distance - vn_dot(plane->normal, v);
    return lack > blur + 1e-12 * fabs(plane->distance) ? lack : 0.0;
}

// Replaces v with the nearest vector that the first `count` planes allow, among those that differ
// from it at right angles to the `held` unit vectors in `fixed`. False if there is none. Where a
// plane refuses the answer so far, the new answer lies in it, with one dimension less to search.
// That is exact, so planes that are nearly the same cost no more speed than one.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than GM_N.
static GM_NEVER_INLINE bool find_allowed_nd(const gm_contact_nd *planes, int count, gm_vecn *fixed,
                                            int held, double blur, gm_vecn *v) {
    gm_vecn wanted = *v;
    for (int i = 0; i < count; i++) {
        if (shortfall_nd(planes + i, *v, blur) == 0.0) {
            continue;
        }
        gm_vecn way = planes[i].normal;
        // Twice, or rounding would tilt what little is left of a nearly parallel normal.
        for (int k = 0; k < 2 * held; k++) {
            way = vn_add_scaled(way, fixed[k % held], -vn_dot(way, fixed[k % held]));
        }
        double length = held == 0 ? 1.0 : sqrt(vn_length2(way));
        if (held == GM_N || length < 1e-12) {
            return false;
        }
        fixed[held] = vn_divide(way, length);
        double lack = planes[i].distance - vn_dot(planes[i].normal, wanted);
        *v = vn_add_scaled(wanted, fixed[held], lack / length);
        if (i > 0 && !find_allowed_nd(planes, i, fixed, held + 1, blur, v)) {
            return false;
        }
    }
    return true;
}

// What is left of v by planes through zero.
static GM_NEVER_INLINE gm_vecn deflect_nd(const plane_set_nd *set, gm_vecn v) {
    if (set->count == 0) {
        return v;
    }
    gm_vecn fixed[GM_N];
    double size = vn_sum(vn_abs(v));
    if (!find_allowed_nd(set->planes, set->count, fixed, 0, 1e-12 * size, &v)) {
        return vn_zero();
    }
    // The rounding of a nearly head-on motion is large beside what is left, so that goes again.
    double left = vn_sum(vn_abs(v));
    bool is_left =
        left > 1e-11 * size &&
        (left > 0.1 * size || find_allowed_nd(set->planes, set->count, fixed, 0, 1e-12 * left, &v));
    return is_left ? v : vn_zero();
}

static inline bool add_plane_nd(plane_set_nd *set, gm_vecn normal, double distance) {
    if (set->count == MOVER_MAX_PLANES) {
        return false;
    }
    set->planes[set->count].distance = distance;
    set->planes[set->count++].normal = normal;
    return true;
}

// Whether the body came far enough before a hit that the planes behind it may have ended.
static inline bool has_left_planes_nd(const mover_nd *mover, gm_vecn motion,
                                      const mover_hit_nd *hit) {
    return hit->touch.time * vn_sum(vn_abs(motion)) > 4.0 * mover->slop;
}

// What is left of `wanted` if plane `k` has another normal, or zero if that way is closed too. The
// planes that close it on the way are added, unless the body is a walker, whose planes are level.
static GM_FOR_SIZE gm_vecn try_other_face_nd(mover_nd *mover, plane_set_nd *set, int k,
                                             gm_vecn normal, gm_vecn wanted) {
    plane_set_nd trial = *set;
    mover_hit_nd hit;
    trial.planes[k].normal = normal;
    for (int turn = 0; turn < (mover->shape->is_walker ? 1 : GM_N); turn++) {
        gm_vecn motion = deflect_nd(&trial, wanted);
        if (vn_is_zero(motion)) {
            break;
        }
        if (!find_first_hit_nd(mover, motion, &hit) || has_left_planes_nd(mover, motion, &hit)) {
            *set = trial;
            return motion;
        }
        if (vn_dot(hit.touch.normal, set->planes[k].normal) > 1.0 - 1e-9 ||
            !add_plane_nd(&trial, hit.touch.normal, 0.0)) {
            break;
        }
    }
    return vn_zero();
}

// What the planes leave of `wanted`. One from an edge may close a way that is open: the rim of a
// shaft, the mouth of a corridor that the body fits exactly, or the tip of a ramp. So before the
// body gives up, it tries each as if it were parallel to one that faces it, or to its own sides.
static gm_vecn find_way_nd(mover_nd *mover, plane_set_nd *set, gm_vecn wanted) {
    gm_vecn motion = deflect_nd(set, wanted);
    bool is_box_among_slopes = mover->body->form == GM_FORM_BOX && !mover->is_among_boxes;
    int sides = is_box_among_slopes && !mover->shape->is_walker ? GM_N : 0;
    for (int k = 0; k < set->count && vn_is_zero(motion); k++) {
        gm_vecn normal = set->planes[k].normal;
        for (int other = 0; other < set->count && vn_is_zero(motion); other++) {
            if (vn_dot(normal, set->planes[other].normal) < 1e-9) {
                motion =
                    try_other_face_nd(mover, set, k, vn_neg(set->planes[other].normal), wanted);
            }
        }
        for (int axis = 0; axis < sides && vn_is_zero(motion); axis++) {
            double along = vn_at(normal, axis);
            double outward = fabs(along) > 1e-9 ? along : -vn_at(wanted, axis);
            if (outward != 0.0 && fabs(along) < 1.0 - 1e-9) {
                gm_vecn side = vn_with(vn_zero(), axis, outward > 0.0 ? 1.0 : -1.0);
                motion = try_other_face_nd(mover, set, k, side, wanted);
            }
        }
    }
    return motion;
}

// Each turn starts from the wanted direction, not the last one, so a body rests in an open corner
// without jitter. Returns what the planes that hold it at the end leave of `velocity`.
static gm_vecn slide_nd(mover_nd *mover, gm_vecn wanted, gm_vecn velocity) {
    plane_set_nd set;
    mover_hit_nd hit;
    set.count = 0;
    for (int turn = 0; turn < MOVER_MAX_SLIDES; turn++) {
        gm_vecn motion = find_way_nd(mover, &set, wanted);
        if (vn_is_zero(motion) || !advance_nd(mover, motion, &hit)) {
            break;
        }
        wanted = vn_scale(wanted, 1.0 - hit.touch.time);
        set.count = has_left_planes_nd(mover, motion, &hit) ? 0 : set.count;
        if (!add_plane_nd(&set, hit.touch.normal, 0.0)) {
            break;
        }
    }
    return deflect_nd(&set, velocity);
}

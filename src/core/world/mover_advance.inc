// One straight stretch of a move, up to the face that stops it.
//
// A box that meets the foot of a ramp meets two faces at once: the slope with its corner, and the
// ramp's tip with its side. The second is no wall, because the floor covers all of it.

// The way out of the struck part for a body that is pressed from `at` against `way`, as that face
// stands to `at`. If a face that is not near is found, less pressing may find one before it.
static gm_contact_nd face_behind_nd(const mover_nd *mover, gm_vecn at, gm_vecn way) {
    for (int slops = MOVER_PROBE_SLOPS;; slops /= 2) {
        gm_vecn press = vn_scale(way, -slops * mover->slop);
        gm_contact_nd face = gm_solid_contact_nd(mover->body, vn_add(at, press), &mover->struck);
        face.distance -= vn_dot(face.normal, press);
        if (face.distance >= -MOVER_EDGE_SLOPS * mover->slop || slops <= 2) {
            return face;
        }
    }
}

// Adds the struck part's other faces that pass near `at`, which is on the first, and counts all.
static int find_faces_nd(const mover_nd *mover, gm_vecn at, gm_contact_nd *faces) {
    gm_vecn way = vn_zero();
    for (int count = 1; count < GM_N; count++) {
        way = vn_add(way, faces[count - 1].normal);
        faces[count] = face_behind_nd(mover, at, way);
        for (int k = 0; k < count; k++) {
            if (faces[count].distance < -MOVER_EDGE_SLOPS * mover->slop ||
                vn_dot(faces[count].normal, faces[k].normal) > 1.0 - 1e-9) {
                return count;
            }
        }
    }
    return GM_N;
}

// How deep in other parts the body would be on face `k`, a little way from its edges.
static double cover_of_face_nd(mover_nd *mover, gm_vecn at, const gm_contact_nd *faces, int count,
                               int k) {
    gm_vecn normal = faces[k].normal, shift = vn_scale(normal, -faces[k].distance), inward = shift;
    for (int other = 0; other < count; other++) {
        if (other != k) {
            gm_vecn outward = faces[other].normal;
            double beyond = faces[other].distance + vn_dot(outward, shift);
            outward = vn_add_scaled(outward, normal, -vn_dot(outward, normal));
            double sine = sqrt(vn_length2(outward));
            double way = gm_greater(beyond, 0.0) / sine + MOVER_PROBE_SLOPS * mover->slop;
            inward = vn_add_scaled(inward, outward, -way / sine);
        }
    }
    mover_hit_nd hit;
    return find_deepest_nd(mover, vn_add(at, inward), false, &hit);
}

// Gives a touch at an edge the face that is least covered, and lifts the body onto that if it is
// behind it. False if the motion ends before that face.
static bool hits_open_face_nd(mover_nd *mover, gm_vecn motion, gm_touch_nd *touch) {
    double time = gm_lesser(gm_greater(touch->order, 0.0), 1.0);
    gm_vecn at = vn_add_scaled(mover->offset, motion, time);
    at = vn_add_scaled(at, touch->normal, touch->level - vn_dot(touch->normal, at));
    gm_contact_nd faces[GM_N];
    faces[0].distance = 0.0;
    faces[0].normal = touch->normal;
    int count = find_faces_nd(mover, at, faces), best = 0;
    double least = count > 1 ? cover_of_face_nd(mover, at, faces, count, 0) - mover->slop : 0.0;
    for (int k = 1; k < count && least > 0.0; k++) {
        double cover = cover_of_face_nd(mover, at, faces, count, k);
        best = cover < least ? k : best;
        least = gm_lesser(cover, least);
    }
    if (best == 0) {
        return true;
    }
    gm_vecn normal = faces[best].normal;
    double level = vn_dot(normal, at) - faces[best].distance, approach = -vn_dot(normal, motion);
    if (approach > GM_LEVEL_ANGLE * vn_sum(vn_abs(motion))) {
        time = gm_greater((vn_dot(normal, mover->offset) - level) / approach, 0.0);
    }
    if (time > 1.0) {
        return false;
    }
    mover_hit_nd hit;
    at = vn_add_scaled(mover->offset, motion, time);
    at = vn_add_scaled(at, normal, level - vn_dot(normal, at));
    if (find_deepest_nd(mover, at, false, &hit) <= mover->slop) {
        mover->offset = time > 0.0 ? mover->offset : at;
        touch->normal = normal;
        touch->level = level;
        touch->time = time;
    }
    return true;
}

static void note_contact_nd(mover_nd *mover, int id, gm_vecn normal) {
    gm_world_contacts_nd *contacts = &mover->contacts;
    for (int k = 0; k < contacts->count; k++) {
        if (contacts->ids[k] == id && vn_dot(contacts->normals[k], normal) > 1.0 - 1e-6) {
            return;
        }
    }
    if (contacts->count < GM_WORLD_MAX_CONTACTS) {
        contacts->ids[contacts->count] = id;
        contacts->normals[contacts->count++] = vn_tidy(normal);
    }
}

// Moves the body along `motion`. If something stops it, that is a contact.
static bool advance_nd(mover_nd *mover, gm_vecn motion, mover_hit_nd *hit) {
    gm_touch_nd *touch = &hit->touch;
    if (!find_first_hit_nd(mover, motion, hit) ||
        (may_be_seam_nd(mover, hit->shape) && !hits_open_face_nd(mover, motion, touch))) {
        mover->offset = vn_add(mover->offset, motion);
        return false;
    }
    if (touch->time > 0.0) {
        // Without the rounding of the time, a box lands on a box exactly.
        gm_vecn offset = vn_add_scaled(mover->offset, motion, touch->time);
        mover->offset =
            vn_add_scaled(offset, touch->normal, touch->level - vn_dot(touch->normal, offset));
    } else {
        touch->time = 0.0;
    }
    note_contact_nd(mover, hit->shape->id, touch->normal);
    return true;
}

// The part of world_rays.c that is the same in 2D and 3D.

typedef struct ray_search_nd {
    const gm_world_nd *world;
    gm_ray_nd ray;
    gm_vecn forward; // of unit length
    double max_distance;
    uint32_t mask;
    int skipped;
    gm_scan_nd scan;
} ray_search_nd;

static bool cast_at_box_nd(const gm_ray_nd *ray, gm_vecn lo, gm_vecn hi, gm_contact_nd *hit) {
    return gm_geom_ray_box_nd(ray->origin, ray->dir, lo, hi, INFINITY, &hit->distance,
                              &hit->normal) == GM_OK;
}

static bool cast_at_part_nd(const ray_search_nd *search, const gm_solid_nd *part,
                            gm_contact_nd *hit) {
    const gm_ray_nd *ray = &search->ray;
    if (part->form == GM_FORM_BOX) {
        return cast_at_box_nd(ray, part->lo, part->hi, hit);
    }
    if (part->form == GM_FORM_TURNED) {
        gm_ray_nd local = {gm_into_basis_nd(&part->basis, vn_sub(ray->origin, part->a)),
                           gm_into_basis_nd(&part->basis, ray->dir), ray->dir_length};
        if (!cast_at_box_nd(&local, vn_neg(part->b), part->b, hit)) {
            return false;
        }
        hit->normal = gm_out_of_basis_nd(&part->basis, hit->normal);
        return true;
    }
#if GM_N == 2
    if (part->form == GM_FORM_POLYGON) {
        hit->distance = -1.0;
        hit->normal = gm_vec2_zero();
        return gm_polygon_shape_holds(search->world, search->scan.shape, ray->origin);
    }
    if (part->r == 0.0) {
        const gm_vec2 ends[2] = {part->a, part->b};
        return gm_cast_segment(ray, ends, hit);
    }
#else
    if (part->form == GM_FORM_TRIANGLE) {
        return gm_cast_triangle_3d(ray, part->basis.axes, hit);
    }
#endif
    return vn_is_zero(vn_sub(part->a, part->b))
               ? gm_cast_sphere_nd(ray, part->a, part->r, hit)
               : gm_cast_capsule_nd(ray, part->a, part->b, part->r, hit);
}

// Hits that are no further apart than this are equal.
static inline double ray_blur_nd(const ray_search_nd *search, double distance) {
    return 8 * GM_GEOM_ROUNDING * (vn_sum(vn_abs(search->ray.origin)) + distance);
}

static GM_FOR_SIZE bool passes_one_way_nd(const ray_search_nd *search, const gm_solid_nd *part,
                                          const gm_ray_hit_nd *hit) {
    if (part->form == GM_FORM_POLYGON ||
        !gm_faces_one_way_nd(search->scan.shape, part, hit->normal)) {
        return true;
    }
    if (hit->distance > 0.0) {
        return false;
    }
    gm_solid_nd point;
    gm_make_round_nd(&point, search->ray.origin, search->ray.origin, 0.0);
    return gm_solid_contact_nd(&point, vn_zero(), part).distance < -ray_blur_nd(search, 0.0);
}

static void start_hits_nd(ray_search_nd *search, double limit) {
    gm_probe_start_nd(&search->scan.probe, search->ray.origin, search->ray.origin);
    gm_probe_aim_nd(&search->scan.probe, search->forward, limit + ray_blur_nd(search, limit));
    gm_scan_start_nd(&search->scan, search->world, search->mask, search->skipped);
}

static bool next_hit_nd(ray_search_nd *search, gm_ray_hit_nd *hit) {
    gm_scan_nd *scan = &search->scan;
    gm_contact_nd contact;
    for (const gm_solid_nd *part; (part = gm_scan_part_nd(scan)) != NULL;) {
        if (cast_at_part_nd(search, part, &contact) &&
            gm_ray_report_nd(&search->ray, contact, search->max_distance, &hit->distance,
                             &hit->normal) &&
            !(scan->shape->is_one_way && passes_one_way_nd(search, part, hit))) {
            hit->id = scan->shape->id;
            hit->index = scan->index;
            return true;
        }
    }
    return false;
}

// Finds a nearest hit, and returns how many are equal to it: 0, 1, or 2 for more.
static int find_nearest_hit_nd(ray_search_nd *search, gm_ray_hit_nd *nearest) {
    double first = INFINITY, second = INFINITY;
    gm_ray_hit_nd hit;
    for (start_hits_nd(search, search->max_distance); next_hit_nd(search, &hit);) {
        second = gm_lesser(second, gm_greater(first, hit.distance));
        if (hit.distance < first) {
            first = hit.distance;
            *nearest = hit;
            search->scan.probe.limit = first + 2.0 * ray_blur_nd(search, first);
        }
    }
    return first == INFINITY ? 0 : second <= first + ray_blur_nd(search, first) ? 2 : 1;
}

// The first by id of the hits within `limit` whose normal is none of those that are `covered`.
static GM_FOR_SIZE bool find_lowest_hit_nd(ray_search_nd *search, double limit,
                                           const gm_vecn *covered, int count,
                                           gm_ray_hit_nd *lowest) {
    bool found = false;
    gm_ray_hit_nd hit;
    for (start_hits_nd(search, limit); next_hit_nd(search, &hit);) {
        bool is_open = hit.distance <= limit;
        for (int i = 0; i < count; i++) {
            is_open = is_open && vn_dot(hit.normal, covered[i]) < 1.0 - 1e-9;
        }
        if (is_open && (!found || hit.id < lowest->id ||
                        (hit.id == lowest->id && hit.index < lowest->index))) {
            *lowest = hit;
            found = true;
        }
    }
    return found;
}

// A face is covered if there is a shape just in front of it. If all are, the lowest id wins.
static GM_FOR_SIZE void settle_equal_hits_nd(ray_search_nd *search, gm_ray_hit_nd *best) {
    double blur = ray_blur_nd(search, best->distance), limit = best->distance + blur;
    gm_vecn point = vn_add_scaled(search->ray.origin, search->forward, best->distance);
    gm_vecn covered[RAY_MAX_FACES];
    gm_ray_hit_nd hit;
    for (int count = 0;
         count < RAY_MAX_FACES && find_lowest_hit_nd(search, limit, covered, count, &hit);
         count++) {
        bool is_open =
            !gm_world_is_near_nd(search->world, vn_add_scaled(point, hit.normal, 64 * blur),
                                 2.0 * blur, search->mask, search->skipped);
        if (count == 0 || is_open) {
            *best = hit;
        }
        if (is_open) {
            return;
        }
        covered[count] = hit.normal;
    }
}

static void start_ray_search_nd(ray_search_nd *search, const gm_world_nd *world, gm_vecn origin,
                                gm_vecn dir, double max_distance, uint32_t mask, int skipped) {
    search->world = world;
    search->mask = mask;
    search->skipped = skipped;
    search->ray = gm_ray_aim_nd(origin, dir, &max_distance);
    search->forward = vn_divide(search->ray.dir, search->ray.dir_length);
    search->max_distance = gm_greater(max_distance, -1.0);
}

bool gm_world_cast_nd(const gm_world_nd *world, gm_vecn origin, gm_vecn dir, double max_distance,
                      uint32_t mask, int skipped, gm_ray_hit_nd *hit) {
    ray_search_nd search;
    start_ray_search_nd(&search, world, origin, dir, max_distance, mask, skipped);
    int count = find_nearest_hit_nd(&search, hit);
    if (count > 1) {
        settle_equal_hits_nd(&search, hit);
    }
    return count > 0;
}

double gm_world_distance_nd(const gm_world_nd *world, gm_vecn origin, gm_vecn dir,
                            double max_distance, uint32_t mask) {
    if (!(vn_is_in_reach(origin) && vn_is_finite(dir) && max_distance >= 0.0)) {
        return INFINITY;
    }
    ray_search_nd search;
    gm_ray_hit_nd hit;
    start_ray_search_nd(&search, world, origin, dir, max_distance, mask, 0);
    return find_nearest_hit_nd(&search, &hit) > 0 ? hit.distance : INFINITY;
}

gm_status gm_world_ray_nd(const gm_world_nd *world, gm_vecn origin, gm_vecn dir,
                          double max_distance, gm_int mask, double *distance, gm_vecn *normal,
                          gm_int *id) {
    uint32_t layers;
    gm_ray_hit_nd hit;
    if (!vn_is_in_reach(origin) || !vn_is_finite(dir)) {
        return vn_is_in_reach(origin) ? "dir: must be finite" : GM_OUT_OF_REACH("origin");
    }
    if (isnan(max_distance) || !gm_read_layers(mask, &layers)) {
        return isnan(max_distance) ? "max_distance: must not be NaN" : GM_NOT_32_BITS("mask");
    }
    if (!gm_world_cast_nd(world, origin, dir, max_distance, layers, 0, &hit)) {
        return GM_NO_ANSWER;
    }
    *distance = hit.distance;
    *normal = hit.normal;
    *id = hit.id;
    return GM_OK;
}

// The part of geom_ray.c that is the same in 2D and 3D.

// A ray without a direction becomes one that points down and has no length.
static inline gm_ray_nd GM_DIM(aim_ray)(gm_vecn origin, gm_vecn dir, double *max_distance) {
    gm_ray_nd ray = GM_DIM(gm_ray_make)(origin, dir);
    if (ray.dir_length == 0.0) {
        ray.dir.y = -1.0;
        ray.dir_length = 1.0;
        *max_distance = gm_min(*max_distance, 0.0);
    }
    return ray;
}

// Turns a cast's hit into a query's results, unless it is too far or not a number.
static inline bool GM_DIM(report_hit)(const gm_ray_nd *ray, gm_contact_nd hit, double max_distance,
                                      double *distance, gm_vecn *normal) {
    if (hit.distance < 0.0 || (hit.distance == 0.0 && GM_VECN(dot)(hit.normal, ray->dir) > 0.0)) {
        hit.distance = 0.0;
        hit.normal = GM_DIM(gm_ray_backward)(ray);
    }
    if (!(hit.distance <= max_distance && hit.distance <= DBL_MAX) ||
        !GM_VECN(is_finite)(ray->origin) || isnan(ray->dir_length)) {
        return false;
    }
    *distance = hit.distance + 0.0;
    *normal = GM_VECN(tidy)(hit.normal);
    return true;
}

// A ray against a segment or a triangle in a plane that holds the ray. `sides` says how far to one
// side of the ray each corner is; neighbours that share a corner agree on that, so none leaks.
static bool GM_DIM(cast_outline)(const gm_ray_nd *ray, const gm_vecn *corners, const double *sides,
                                 int count, gm_contact_nd *hit) {
    double enter = INFINITY, leave = -INFINITY;
    gm_vecn entered = GM_VECN(zero)();
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        if (!gm_is_finite(sides[i])) {
            return false;
        }
        if (!gm_straddles(sides[i], sides[next])) {
            continue;
        }
        gm_vecn from = GM_VECN(sub)(corners[i], ray->origin);
        gm_vecn to = GM_VECN(sub)(corners[next], ray->origin);
        gm_vecn edge = GM_VECN(moderate)(GM_VECN(sub)(corners[next], corners[i]));
        double at_from = GM_VECN(along)(from, ray->dir), at_to = GM_VECN(along)(to, ray->dir);
        double t = at_from;
        if (sides[i] != 0.0) {
            t = gm_vec3_along(GM_VECN(wedge)(from, edge), GM_VECN(wedge)(ray->dir, edge));
            t = gm_clamp(t, gm_min(at_from, at_to), gm_max(at_from, at_to));
        }
        leave = gm_max(leave, t);
        if (t < enter) {
            enter = t;
            entered = edge;
        }
    }
    gm_vecn inward = GM_VECN(across)(ray->dir, entered);
    hit->distance = enter * ray->dir_length;
    hit->normal = GM_VECN(neg)(GM_VECN(normalize)(GM_VECN(is_zero)(inward) ? ray->dir : inward));
    return leave >= 0.0;
}

gm_status GM_DIM(gm_geom_ray_sphere)(gm_vecn origin, gm_vecn dir, gm_vecn center, double r,
                                     double max_distance, double *distance, gm_vecn *normal) {
    gm_status status = gm_check_radius(r, "r: must not be negative");
    if (status != GM_OK) {
        return status;
    }
    gm_ray_nd ray = GM_DIM(aim_ray)(origin, dir, &max_distance);
    gm_contact_nd hit;
    return gm_answered(GM_DIM(gm_cast_sphere)(&ray, center, r, &hit) &&
                       GM_DIM(report_hit)(&ray, hit, max_distance, distance, normal));
}

gm_status GM_DIM(gm_geom_ray_capsule)(gm_vecn origin, gm_vecn dir, gm_vecn a, gm_vecn b, double r,
                                      double max_distance, double *distance, gm_vecn *normal) {
    gm_status status = gm_check_radius(r, "r: must not be negative");
    if (status != GM_OK) {
        return status;
    }
    gm_ray_nd ray = GM_DIM(aim_ray)(origin, dir, &max_distance);
    gm_contact_nd hit;
    return gm_answered(GM_VECN(is_finite)(GM_VECN(sub)(a, b)) &&
                       GM_DIM(gm_cast_capsule)(&ray, a, b, r, &hit) &&
                       GM_DIM(report_hit)(&ray, hit, max_distance, distance, normal));
}

gm_status GM_DIM(gm_geom_ray_box)(gm_vecn origin, gm_vecn dir, gm_vecn lo, gm_vecn hi,
                                  double max_distance, double *distance, gm_vecn *normal) {
    gm_status status = GM_DIM(gm_check_box)(lo, hi, "hi: must not be below lo");
    if (status != GM_OK) {
        return status;
    }
    gm_ray_nd ray = GM_DIM(aim_ray)(origin, dir, &max_distance);
    gm_slabs_nd slabs =
        GM_DIM(gm_slabs_of)(ray.dir, GM_VECN(sub)(lo, origin), GM_VECN(sub)(hi, origin));
    double enter = GM_DIM(gm_slabs_enter)(&slabs);
    if (!(gm_greater(enter, 0.0) <= GM_DIM(gm_slabs_leave)(&slabs))) {
        return GM_NO_ANSWER;
    }
    gm_contact_nd hit = {enter * ray.dir_length, GM_DIM(gm_slabs_normal)(&slabs, ray.dir)};
    return gm_answered(GM_DIM(report_hit)(&ray, hit, max_distance, distance, normal));
}

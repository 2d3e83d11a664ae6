// Moving from one rotation toward another.
#include "quat.h"

#include "direction.h"
#include "elementary.h"

// Of the unit quaternions for `q`, the one nearer to `reference`. It has no branch on the sign,
// which a processor could not predict.
static inline gm_quat unit_quat_near(gm_quat q, gm_quat reference) {
    q = gm_quat_unit(q);
    return gm_quat_scale(q, copysign(1.0, gm_quat_dot(q, reference) + 0.0));
}

double gm_quat_angle_between(gm_quat a, gm_quat b) {
    a = gm_quat_unit(a);
    b = unit_quat_near(b, a);
    return gm_min(2.0 * gm_vec4_angle_between(gm_quat_as_vec4(a), gm_quat_as_vec4(b)), GM_PI);
}

gm_quat gm_quat_nlerp(gm_quat a, gm_quat b, double t) {
    a = gm_quat_unit(a);
    b = unit_quat_near(b, a);
    gm_vec4 blend = gm_vec4_lerp(gm_quat_as_vec4(a), gm_quat_as_vec4(b), gm_vec4_splat(t));
    return gm_quat_unit(gm_vec4_as_quat(blend));
}

gm_quat gm_quat_slerp(gm_quat a, gm_quat b, double t) {
    a = gm_quat_unit(a);
    b = unit_quat_near(b, a);
    // The chord keeps the digits of a small angle, which the dot product loses.
    gm_quat chord = gm_quat_sub(b, a);
    double versine = 0.5 * gm_quat_length2(chord);
    if (t == 1.0 || !gm_is_safe_square(versine)) {
        return gm_quat_nlerp(a, b, t);
    }
    gm_vec2 turn = gm_cos_sin(2.0 * t * gm_asin(sqrt(0.5 * versine)));
    double along = turn.y / sqrt(versine * (2.0 - versine));
    return gm_quat_add(gm_quat_scale(a, turn.x + versine * along), gm_quat_scale(chord, along));
}

gm_quat gm_quat_rotate_towards(gm_quat current, gm_quat target, double max_angle) {
    double angle = gm_quat_angle_between(current, target);
    if (max_angle == 0.0 || (max_angle < 0.0 && angle == 0.0)) {
        return current;
    }
    if (angle <= max_angle) {
        return gm_quat_unit(target);
    }
    return gm_quat_slerp(current, target, gm_max(max_angle, angle - GM_PI) / angle);
}

gm_quat gm_quat_exp_decay(gm_quat current, gm_quat target, double lambda, double dt) {
    if (dt <= 0.0 || lambda <= 0.0) {
        return current;
    }
    return gm_quat_slerp(current, target, -gm_expm1(-lambda * dt));
}

gm_quat gm_quat_integrate(gm_quat q, gm_vec3 angular_velocity, double dt) {
    if (dt == 0.0) {
        return q;
    }
    gm_quat step = gm_quat_from_axis_angle(angular_velocity, gm_vec3_length(angular_velocity) * dt);
    return gm_quat_mul(step, gm_quat_unit(q));
}

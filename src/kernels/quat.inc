// Quaternions. As in the core, any multiple of one stands for the same rotation.

GM_KERNEL(gm_quat_add) { gm_run_per_component(job, 4, GM_WIDE(gm_add)); }
GM_KERNEL(gm_quat_sub) { gm_run_per_component(job, 4, GM_WIDE(gm_sub)); }
GM_KERNEL(gm_quat_scale) { gm_run_per_component(job, 4, GM_WIDE(gm_mul)); }
GM_KERNEL(gm_quat_neg) { gm_run_per_component(job, 4, GM_WIDE(gm_neg)); }
GM_KERNEL(gm_quat_dot) { GM_WIDE(gm_vec4_dot)(job); }
GM_KERNEL(gm_quat_length2) { GM_WIDE(gm_vec4_length2)(job); }
GM_KERNEL(gm_quat_length) { GM_WIDE(gm_vec4_length)(job); }

GM_KERNEL(gm_quat_mul) {
    GM_EACH_LANE_GROUP(i, job) {
        wvec a = wv_in(job, 0, i, 4), b = wv_in(job, 1, i, 4);
        wvec product = wv_add(wv_add_scaled(wv_scale(b, a.w), a, b.w), wv_cross(a, b));
        product.w = wf_sub(wf_mul(a.w, b.w), wv_dot(a, b, 3));
        wv_out(job, i, 4, product);
    }
}

GM_KERNEL(gm_quat_normalize) {
    GM_EACH_LANE_GROUP(i, job) {
        wvec q = wv_in(job, 0, i, 4);
        wfloat square = wv_dot(q, q, 4);
        wv_out_if(wf_is_safe_square(square), job, i, 4, wv_normalize(q, square),
                  gm_redo_quat_normalize);
    }
}

GM_KERNEL(gm_quat_rotate) {
    GM_EACH_LANE_GROUP(i, job) {
        wvec q = wv_in(job, 0, i, 4), v = wv_in(job, 1, i, 3);
        wfloat square = wv_dot(q, q, 4);
        wvec side = wv_scale(wv_cross(q, v), wf_div(wf_splat(2.0F), square));
        wvec value = wv_add(wv_add_scaled(v, side, q.w), wv_cross(q, side));
        wv_out_if(wm_and(wf_is_moderate_square(square), wv_is_finite(value, 3)), job, i, 3, value,
                  gm_redo_quat_rotate);
    }
}

// Keeps the bits of a quaternion that is unit length to rounding.
GM_WIDE_INLINE wvec GM_WIDE(unit_quat)(wvec q, wfloat square) {
    wmask unit = wf_le(wf_abs(wf_sub(square, wf_splat(1.0F))), wf_splat(3.0F * FLT_EPSILON));
    return wm_all(unit) ? q : wv_select(unit, q, wv_normalize(q, square));
}

// Operands 0 and 1 at unit length, with the sign that makes the way between them the short one.
typedef struct GM_WIDE(arc) {
    wvec from, to;
    wmask easy;
} GM_WIDE(arc);

GM_WIDE_INLINE GM_WIDE(arc) GM_WIDE(arc_at)(const gm_job *job, size_t i) {
    wvec a = wv_in(job, 0, i, 4), b = wv_in(job, 1, i, 4);
    wfloat a_square = wv_dot(a, a, 4), b_square = wv_dot(b, b, 4);
    GM_WIDE(arc) arc;
    arc.from = GM_WIDE(unit_quat)(a, a_square);
    b = GM_WIDE(unit_quat)(b, b_square);
    wfloat cosine = wv_dot(arc.from, b, 4);
    arc.to = wv_scale(b, wf_flip_sign(wf_splat(1.0F), cosine));
    // Half a turn apart, rounding would choose the way round.
    arc.easy = wm_and(wm_and(wf_is_safe_square(a_square), wf_is_safe_square(b_square)),
                      wf_lt(wf_splat(1e-6F), wf_abs(cosine)));
    return arc;
}

GM_KERNEL(gm_quat_nlerp) {
    GM_EACH_LANE_GROUP(i, job) {
        GM_WIDE(arc) arc = GM_WIDE(arc_at)(job, i);
        wfloat t = wf_in(job, 2, i);
        wvec blend = wv_make(wf_lerp(arc.from.x, arc.to.x, t), wf_lerp(arc.from.y, arc.to.y, t),
                             wf_lerp(arc.from.z, arc.to.z, t), wf_lerp(arc.from.w, arc.to.w, t));
        wfloat square = wv_dot(blend, blend, 4);
        wv_out_if(wm_and(arc.easy, wf_is_safe_square(square)), job, i, 4,
                  GM_WIDE(unit_quat)(blend, square), gm_redo_quat_nlerp);
    }
}

// The chord keeps the digits of a small angle, which the dot product loses.
GM_WIDE_INLINE wvec GM_WIDE(along_arc)(GM_WIDE(arc) arc, wfloat t) {
    wvec chord = wv_sub(arc.to, arc.from);
    wfloat versine = wf_mul(wv_dot(chord, chord, 4), wf_splat(0.5F));
    wfloat vercosine = wf_sub(wf_splat(2.0F), versine);
    // The tangent of half the angle. Its floor keeps 0/0 away, and is too small to show.
    wfloat tangent_square = wf_greater(wf_div(versine, vercosine), wf_splat(1e-30F));
    wfloat tangent = wf_sqrt(tangent_square);
    wvec turn = wf_cos_sin(wf_mul(wf_add(t, t), wf_mul(tangent, wf_atan_ratio(tangent_square))));
    wfloat along = wf_div(turn.y, wf_mul(tangent, vercosine));
    wvec value =
        wv_add_scaled(wv_scale(arc.from, wf_mul_add(versine, along, turn.x)), chord, along);
    return wv_select(wf_eq(t, wf_splat(1.0F)), arc.to, value);
}

GM_KERNEL(gm_quat_slerp) {
    GM_EACH_LANE_GROUP(i, job) {
        GM_WIDE(arc) arc = GM_WIDE(arc_at)(job, i);
        wfloat t = wf_in(job, 2, i);
        // Far beyond the ends, t would magnify the rounding of the angle.
        wmask easy = wm_and(arc.easy, wf_lt(wf_abs(t), wf_splat(16.0F)));
        wv_out_if(easy, job, i, 4, GM_WIDE(along_arc)(arc, t), gm_redo_quat_slerp);
    }
}

GM_KERNEL(gm_quat_exp_decay) {
    GM_EACH_LANE_GROUP(i, job) {
        GM_WIDE(arc) arc = GM_WIDE(arc_at)(job, i);
        wfloat exponent = wf_neg(wf_mul(wf_in(job, 2, i), wf_in(job, 3, i)));
        wfloat t = wf_neg(wf_exp(wf_greater(wf_splat(-87.0F), exponent)).y);
        wfloat zero = wf_splat(0.0F);
        wmask running = wm_and(wf_lt(zero, wf_in(job, 2, i)), wf_lt(zero, wf_in(job, 3, i)));
        wv_out_if(wm_and(arc.easy, running), job, i, 4, GM_WIDE(along_arc)(arc, t),
                  gm_redo_quat_exp_decay);
    }
}

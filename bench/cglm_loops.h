// What a C programmer would write with cglm, over interleaved floats. Unused inputs are ignored.
#ifndef CGLM_LOOPS_H
#define CGLM_LOOPS_H

#include <cglm/cglm.h>
#include <stddef.h>

typedef void cglm_loop(size_t count, float *a, float *b, float *c, float *out);

static void cglm_add_scaled(size_t count, float *a, float *b, float *c, float *out) {
    for (size_t i = 0; i < count; i++) {
        vec3 step;
        glm_vec3_scale(b + 3 * i, *c, step);
        glm_vec3_add(a + 3 * i, step, out + 3 * i);
    }
}

static void cglm_transform_point(size_t count, float *a, float *b, float *c, float *out) {
    (void)c;
    for (size_t i = 0; i < count; i++) {
        glm_mat4_mulv3((vec4 *)a, b + 3 * i, 1.0F, out + 3 * i);
    }
}

static void cglm_normalize(size_t count, float *a, float *b, float *c, float *out) {
    (void)b;
    (void)c;
    for (size_t i = 0; i < count; i++) {
        glm_vec3_normalize_to(a + 3 * i, out + 3 * i);
    }
}

static void cglm_rotate(size_t count, float *a, float *b, float *c, float *out) {
    (void)c;
    for (size_t i = 0; i < count; i++) {
        glm_quat_rotatev(a + 4 * i, b + 3 * i, out + 3 * i);
    }
}

static void cglm_slerp(size_t count, float *a, float *b, float *c, float *out) {
    for (size_t i = 0; i < count; i++) {
        glm_quat_slerp(a + 4 * i, b + 4 * i, *c, out + 4 * i);
    }
}

static void cglm_from_trs(size_t count, float *a, float *b, float *c, float *out) {
    for (size_t i = 0; i < count; i++) {
        vec4 *m = (vec4 *)(out + 16 * i);
        glm_quat_mat4(b + 4 * i, m);
        glm_scale(m, c + 3 * i);
        glm_vec3_copy(a + 3 * i, m[3]);
    }
}

static void cglm_product(size_t count, float *a, float *b, float *c, float *out) {
    (void)c;
    for (size_t i = 0; i < count; i++) {
        glm_mat4_mul((vec4 *)(a + 16 * i), (vec4 *)(b + 16 * i), (vec4 *)(out + 16 * i));
    }
}

// Lists the spheres that reach inside all six planes, and returns how many they are.
static size_t cglm_cull(size_t count, vec4 *planes, float *centers, const float *radii,
                        unsigned *visible) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        int p = 0;
        while (p < 6 && glm_vec3_dot(planes[p], centers + 3 * i) + planes[p][3] >= -radii[i]) {
            p++;
        }
        if (p == 6) {
            visible[found++] = (unsigned)i;
        }
    }
    return found;
}

#endif

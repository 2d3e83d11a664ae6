#include "mat.h"

gm_mat3 gm_mat3_mul(const gm_mat3 *a, const gm_mat3 *b) {
    return gm_mat3_from_columns(gm_mat3_mul_vec3(a, gm_mat3_column_at(b, 0)),
                                gm_mat3_mul_vec3(a, gm_mat3_column_at(b, 1)),
                                gm_mat3_mul_vec3(a, gm_mat3_column_at(b, 2)));
}

gm_mat4 gm_mat4_mul(const gm_mat4 *a, const gm_mat4 *b) {
    return gm_mat4_from_columns(
        gm_mat4_mul_vec4(a, gm_mat4_column_at(b, 0)), gm_mat4_mul_vec4(a, gm_mat4_column_at(b, 1)),
        gm_mat4_mul_vec4(a, gm_mat4_column_at(b, 2)), gm_mat4_mul_vec4(a, gm_mat4_column_at(b, 3)));
}

gm_mat3 gm_mat3_transpose(const gm_mat3 *m) {
    return gm_mat3_from_rows(gm_mat3_column_at(m, 0), gm_mat3_column_at(m, 1),
                             gm_mat3_column_at(m, 2));
}

gm_mat4 gm_mat4_transpose(const gm_mat4 *m) {
    return gm_mat4_from_rows(gm_mat4_column_at(m, 0), gm_mat4_column_at(m, 1),
                             gm_mat4_column_at(m, 2), gm_mat4_column_at(m, 3));
}

#define GM_N 3
#define GM_INDEX_RULE "must be from 1 to 3"
#include "mat_elements.inc"
#undef GM_INDEX_RULE
#undef GM_N
#define GM_N 4
#define GM_INDEX_RULE "must be from 1 to 4"
#include "mat_elements.inc"
#undef GM_INDEX_RULE
#undef GM_N

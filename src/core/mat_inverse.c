// Determinants and inverses by cofactors. Matrices that those would get wrong go to elimination.c.
#include "mat.h"

#include "elimination.h"

// Whether cofactors invert a matrix accurately: nothing is near overflow or underflow, and the
// determinant is not lost in rounding. Its size is at most the product of the columns' lengths.
static inline bool cofactors_suffice(double determinant, gm_vec4 column_squares) {
    double most = (column_squares.x * column_squares.y) * (column_squares.z * column_squares.w);
    return determinant * determinant > 1e-16 * most + 1e-120 && gm_vec4_sum(column_squares) < 1e40;
}

static inline gm_vec4 mat3_column_squares(const gm_mat3 *m) {
    return gm_vec4_make(gm_vec3_length2(gm_mat3_column_at(m, 0)),
                        gm_vec3_length2(gm_mat3_column_at(m, 1)),
                        gm_vec3_length2(gm_mat3_column_at(m, 2)), 1.0);
}

static inline double mat3_expand(const gm_mat3 *m) {
    return gm_vec3_dot(gm_mat3_column_at(m, 0),
                       gm_vec3_cross(gm_mat3_column_at(m, 1), gm_mat3_column_at(m, 2)));
}

static inline gm_mat3 mat3_scaled_adjugate(const gm_mat3 *m, double s) {
    gm_vec3 a = gm_mat3_column_at(m, 0);
    gm_vec3 b = gm_mat3_column_at(m, 1);
    gm_vec3 c = gm_mat3_column_at(m, 2);
    return gm_mat3_from_rows(gm_vec3_scale(gm_vec3_cross(b, c), s),
                             gm_vec3_scale(gm_vec3_cross(c, a), s),
                             gm_vec3_scale(gm_vec3_cross(a, b), s));
}

double gm_mat3_determinant(const gm_mat3 *m) {
    double determinant = mat3_expand(m);
    if (cofactors_suffice(determinant, mat3_column_squares(m))) {
        return determinant;
    }
    gm_mat3 balanced = *m;
    int exponent = gm_balance(balanced.m, 3);
    return ldexp(mat3_expand(&balanced), exponent);
}

gm_mat3 gm_mat3_adjugate(const gm_mat3 *m) { return mat3_scaled_adjugate(m, 1.0); }

bool gm_mat3_inverse(const gm_mat3 *m, gm_mat3 *inverse) {
    double determinant = mat3_expand(m);
    if (!cofactors_suffice(determinant, mat3_column_squares(m))) {
        return gm_invert_by_elimination(m->m, 3, inverse->m);
    }
    *inverse = mat3_scaled_adjugate(m, 1.0 / determinant);
    return true;
}

// The six 2×2 determinants of two columns, named by their rows.
typedef struct column_minors {
    double xy, xz, xw, yz, yw, zw;
} column_minors;

static inline column_minors minors_of_columns(const gm_mat4 *m, int first) {
    gm_vec4 a = gm_mat4_column_at(m, first);
    gm_vec4 b = gm_mat4_column_at(m, first + 1);
    column_minors minors = {a.x * b.y - a.y * b.x, a.x * b.z - a.z * b.x, a.x * b.w - a.w * b.x,
                            a.y * b.z - a.z * b.y, a.y * b.w - a.w * b.y, a.z * b.w - a.w * b.z};
    return minors;
}

static inline double expand_minors(column_minors left, column_minors right) {
    return (left.xy * right.zw - left.xz * right.yw) + (left.xw * right.yz + left.yz * right.xw) +
           (left.zw * right.xy - left.yw * right.xz);
}

// The 4D cross product of `v` and the two columns behind `p`, times `s`: one row of an adjugate.
static inline void write_adjugate_row(double *row, gm_vec4 v, column_minors p, double s) {
    row[0] = (v.y * p.zw - v.z * p.yw + v.w * p.yz) * s;
    row[4] = (v.z * p.xw - v.x * p.zw - v.w * p.xz) * s;
    row[8] = (v.x * p.yw - v.y * p.xw + v.w * p.xy) * s;
    row[12] = (v.y * p.xz - v.x * p.yz - v.z * p.xy) * s;
}

static inline gm_vec4 mat4_column_squares(const gm_mat4 *m) {
    return gm_vec4_make(
        gm_vec4_length2(gm_mat4_column_at(m, 0)), gm_vec4_length2(gm_mat4_column_at(m, 1)),
        gm_vec4_length2(gm_mat4_column_at(m, 2)), gm_vec4_length2(gm_mat4_column_at(m, 3)));
}

static inline void write_scaled_adjugate(gm_mat4 *result, const gm_mat4 *m, column_minors left,
                                         column_minors right, double s) {
    write_adjugate_row(result->m, gm_mat4_column_at(m, 1), right, s);
    write_adjugate_row(result->m + 1, gm_mat4_column_at(m, 0), right, -s);
    write_adjugate_row(result->m + 2, gm_mat4_column_at(m, 3), left, s);
    write_adjugate_row(result->m + 3, gm_mat4_column_at(m, 2), left, -s);
}

static double mat4_expand(const gm_mat4 *m) {
    return expand_minors(minors_of_columns(m, 0), minors_of_columns(m, 2));
}

double gm_mat4_determinant(const gm_mat4 *m) {
    double determinant = mat4_expand(m);
    if (cofactors_suffice(determinant, mat4_column_squares(m))) {
        return determinant;
    }
    gm_mat4 balanced = *m;
    int exponent = gm_balance(balanced.m, 4);
    return ldexp(mat4_expand(&balanced), exponent);
}

gm_mat4 gm_mat4_adjugate(const gm_mat4 *m) {
    gm_mat4 adjugate;
    write_scaled_adjugate(&adjugate, m, minors_of_columns(m, 0), minors_of_columns(m, 2), 1.0);
    return adjugate;
}

bool gm_mat4_inverse(const gm_mat4 *m, gm_mat4 *inverse) {
    column_minors left = minors_of_columns(m, 0);
    column_minors right = minors_of_columns(m, 2);
    double determinant = expand_minors(left, right);
    if (!cofactors_suffice(determinant, mat4_column_squares(m))) {
        return gm_invert_by_elimination(m->m, 4, inverse->m);
    }
    write_scaled_adjugate(inverse, m, left, right, 1.0 / determinant);
    return true;
}

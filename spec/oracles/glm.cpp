// GLM's answers to what the core computes, named as the core's functions are.
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/glm.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/matrix_decompose.hpp>
#include <glm/gtx/matrix_transform_2d.hpp>
#include <glm/gtx/projection.hpp>
#include <glm/gtx/quaternion.hpp>
#include <glm/gtx/rotate_vector.hpp>
#include <glm/gtx/vector_angle.hpp>

#include <cstddef>
#include <cstring>
#include <functional>
#include <map>
#include <string>

namespace {

using namespace glm;

// The arguments of one call, in order, as a flat list of numbers.
struct Arguments {
    const double *next;

    template <class T> T take() {
        T value;
        std::memcpy(static_cast<void *>(&value), next, sizeof value);
        next += sizeof value / sizeof(double);
        return value;
    }
};

// A braced list is evaluated from left to right, which a function's arguments are not.
template <class Result> struct Call {
    Result result;
    template <class... T> Call(Result (*f)(T...), T... arguments) : result(f(arguments...)) {}
};

using Answer = std::function<int(Arguments, double *)>;

template <class Result, class... T> Answer flat(Result (*f)(T...)) {
    return [f](Arguments arguments, double *results) {
        Call<Result> call{f, arguments.take<T>()...};
        std::memcpy(results, &call.result, sizeof call.result);
        return static_cast<int>(sizeof call.result / sizeof(double));
    };
}

static_assert(offsetof(dquat, w) == 3 * sizeof(double), "quaternions must be x, y, z, w");

const dmat3 identity3(1.0);
const dmat4 identity4(1.0);

// The orders are numbered as gm_order's.
dmat4 euler_matrix(dvec3 a, double order) {
    const dmat4 products[] = {eulerAngleXYZ(a.x, a.y, a.z), eulerAngleXZY(a.x, a.z, a.y),
                              eulerAngleYXZ(a.y, a.x, a.z), eulerAngleYZX(a.y, a.z, a.x),
                              eulerAngleZXY(a.z, a.x, a.y), eulerAngleZYX(a.z, a.y, a.x)};
    return products[static_cast<int>(order)];
}

dvec3 euler_angles(dmat4 m, double order) {
    dvec3 a[6];
    extractEulerAngleXYZ(m, a[0].x, a[0].y, a[0].z);
    extractEulerAngleXZY(m, a[1].x, a[1].z, a[1].y);
    extractEulerAngleYXZ(m, a[2].y, a[2].x, a[2].z);
    extractEulerAngleYZX(m, a[3].y, a[3].z, a[3].x);
    extractEulerAngleZXY(m, a[4].z, a[4].x, a[4].y);
    extractEulerAngleZYX(m, a[5].z, a[5].y, a[5].x);
    return a[static_cast<int>(order)];
}

struct Trs {
    dvec3 translation;
    dmat3 rotation;
    dvec3 scale;
};

Trs trs_of(dmat4 m) {
    Trs trs;
    dquat rotation;
    dvec3 skew;
    dvec4 projection;
    decompose(m, trs.scale, rotation, trs.translation, skew, projection);
    trs.rotation = mat3_cast(rotation);
    return trs;
}

struct Ray {
    dvec3 origin, direction;
};

Ray ray_through(dmat4 m, dvec2 p, dvec4 viewport) {
    dvec3 origin = unProject(dvec3(p, 0.0), identity4, m, viewport);
    return {origin, normalize(unProject(dvec3(p, 1.0), identity4, m, viewport) - origin)};
}

#define ANSWER(name, parameters, value)                                                            \
    {                                                                                              \
#name, flat(+[] parameters { return value; })                                              \
    }

const std::map<std::string, Answer> answers = {
    ANSWER(vec3_angle_between, (dvec3 a, dvec3 b), angle(normalize(a), normalize(b))),
    ANSWER(vec3_project, (dvec3 v, dvec3 n), proj(v, n)),
    ANSWER(vec3_reflect, (dvec3 v, dvec3 n), reflect(v, normalize(n))),
    ANSWER(vec3_refract, (dvec3 v, dvec3 n, double eta),
           length(v) * refract(normalize(v), faceforward(normalize(n), v, n), eta)),
    ANSWER(vec3_rotate, (dvec3 v, dvec3 axis, double a), rotate(v, a, axis)),
    ANSWER(vec3_slerp, (dvec3 a, dvec3 b, double t),
           slerp(normalize(a), normalize(b), t) * mix(length(a), length(b), t)),
    ANSWER(vec2_rotate, (dvec2 v, double a), rotate(v, a)),
    ANSWER(quat_mul, (dquat a, dquat b), a *b),
    ANSWER(quat_rotate, (dquat q, dvec3 v), normalize(q) * v),
    ANSWER(quat_inverse, (dquat q), inverse(q)),
    ANSWER(quat_normalize, (dquat q), normalize(q)),
    ANSWER(quat_slerp, (dquat a, dquat b, double t), slerp(normalize(a), normalize(b), t)),
    ANSWER(quat_nlerp, (dquat a, dquat b, double t),
           fastMix(normalize(a), normalize(dot(a, b) < 0 ? -b : b), t)),
    ANSWER(quat_from_axis_angle, (dvec3 axis, double a), angleAxis(a, normalize(axis))),
    ANSWER(quat_to_axis_angle, (dquat q), dvec4(axis(normalize(q *q.w)), angle(normalize(q *q.w)))),
    ANSWER(quat_from_to, (dvec3 a, dvec3 b), rotation(normalize(a), normalize(b))),
    ANSWER(quat_look_rotation, (dvec3 f, dvec3 up),
           mat3_cast(quatLookAtRH(normalize(f), normalize(up)))),
    ANSWER(quat_from_euler, (dvec3 a, double order), dmat3(euler_matrix(a, order))),
    ANSWER(quat_to_euler, (dquat q, double order), euler_angles(mat4_cast(normalize(q)), order)),
    ANSWER(quat_from_yaw_pitch, (double y, double p, double r), dmat3(yawPitchRoll(y, p, r))),
    ANSWER(quat_from_mat4, (dmat4 m), trs_of(m).rotation),
    ANSWER(mat3_mul, (dmat3 a, dmat3 b), a *b),
    ANSWER(mat3_mul_vec3, (dmat3 m, dvec3 v), m *v),
    ANSWER(mat3_transpose, (dmat3 m), transpose(m)),
    ANSWER(mat3_determinant, (dmat3 m), determinant(m)),
    ANSWER(mat3_inverse, (dmat3 m), inverse(m)),
    ANSWER(mat3_adjugate, (dmat3 m), inverse(m) * determinant(m)),
    ANSWER(mat3_from_quat, (dquat q), mat3_cast(normalize(q))),
    ANSWER(mat3_from_trs, (dvec2 t, double r, dvec2 s),
           scale(rotate(translate(identity3, t), r), s)),
    ANSWER(mat3_translate, (dmat3 m, dvec2 v), translate(m, v)),
    ANSWER(mat3_rotate, (dmat3 m, double a), rotate(m, a)),
    ANSWER(mat3_scale, (dmat3 m, dvec2 v), scale(m, v)),
    ANSWER(mat4_mul, (dmat4 a, dmat4 b), a *b),
    ANSWER(mat4_mul_vec4, (dmat4 m, dvec4 v), m *v),
    ANSWER(mat4_transpose, (dmat4 m), transpose(m)),
    ANSWER(mat4_determinant, (dmat4 m), determinant(m)),
    ANSWER(mat4_inverse, (dmat4 m), inverse(m)),
    ANSWER(mat4_adjugate, (dmat4 m), inverse(m) * determinant(m)),
    ANSWER(mat4_from_axis_angle, (dvec3 axis, double a), rotate(identity4, a, axis)),
    ANSWER(mat4_from_euler, (dvec3 a, double order), euler_matrix(a, order)),
    ANSWER(mat4_from_trs, (dvec3 t, dquat r, dvec3 s),
           scale(translate(identity4, t) * mat4_cast(normalize(r)), s)),
    ANSWER(mat4_decompose, (dmat4 m), trs_of(m)),
    ANSWER(mat4_translate, (dmat4 m, dvec3 v), translate(m, v)),
    ANSWER(mat4_rotate, (dmat4 m, dquat q), m *mat4_cast(normalize(q))),
    ANSWER(mat4_scale, (dmat4 m, dvec3 v), scale(m, v)),
    ANSWER(mat4_transform_point, (dmat4 m, dvec3 p), dvec3(m *dvec4(p, 1.0))),
    ANSWER(mat4_transform_direction, (dmat4 m, dvec3 v), dvec3(m *dvec4(v, 0.0))),
    ANSWER(mat4_inverse_transform_point, (dmat4 m, dvec3 p), dvec3(inverse(m) * dvec4(p, 1.0))),
    ANSWER(mat4_normal_matrix, (dmat4 m), inverseTranspose(dmat3(m))),
    ANSWER(mat4_look_at, (dvec3 eye, dvec3 target, dvec3 up), lookAtRH(eye, target, up)),
    ANSWER(mat4_view, (dvec3 p, dquat q),
           inverse(translate(identity4, p) * mat4_cast(normalize(q)))),
    ANSWER(mat4_perspective, (double fov, double aspect, double n, double f),
           std::isinf(f) ? infinitePerspective(fov, aspect, n) : perspective(fov, aspect, n, f)),
    ANSWER(mat4_frustum, (dvec2 x, dvec2 y, dvec2 z), frustum(x[0], x[1], y[0], y[1], z[0], z[1])),
    ANSWER(mat4_orthographic, (dvec2 x, dvec2 y, dvec2 z),
           ortho(x[0], x[1], y[0], y[1], z[0], z[1])),
    ANSWER(mat4_to_screen, (dmat4 m, dvec3 p, dvec4 viewport), project(p, identity4, m, viewport)),
    ANSWER(mat4_from_screen, (dmat4 m, dvec3 p, dvec4 viewport),
           unProject(p, identity4, m, viewport)),
    ANSWER(mat4_screen_ray, (dmat4 m, dvec2 p, dvec4 viewport), ray_through(m, p, viewport)),
};

} // namespace

// Returns how many numbers it wrote, which is none for a name that it does not know.
extern "C" int glm_answer(const char *name, const double *arguments, double *results) {
    auto found = answers.find(name);
    return found == answers.end() ? 0 : found->second(Arguments{arguments}, results);
}

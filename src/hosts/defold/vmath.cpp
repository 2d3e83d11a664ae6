// Conversions between our values and vmath's, which hold float32.
#include "host.h"

using dmVMath::Matrix4;

// One of vmath's types, and the engine's functions for it. These types claim an alignment of 16
// bytes, which Lua's userdata lack, so what `find` gives is only ever copied, through a void *.
template <typename T> struct vmath_type {
    const char *name;
    gm_kind kind;
    T *(*find)(lua_State *L, int index); // NULL for any other type
    void (*push)(lua_State *L, const T &value);
};

static const vmath_type<dmVMath::Vector3> VECTOR3 = {"vmath.vector3", GM_KIND_VEC3,
                                                     dmScript::ToVector3, dmScript::PushVector3};
static const vmath_type<dmVMath::Vector4> VECTOR4 = {"vmath.vector4", GM_KIND_VEC4,
                                                     dmScript::ToVector4, dmScript::PushVector4};
static const vmath_type<dmVMath::Quat> QUAT = {"vmath.quat", GM_KIND_QUAT, dmScript::ToQuat,
                                               dmScript::PushQuat};
static const vmath_type<Matrix4> MATRIX4 = {"vmath.matrix4", GM_KIND_MAT4, dmScript::ToMatrix4,
                                            dmScript::PushMatrix4};

template <typename T> static float element(const T &v, int i) { return v.getElem(i); }
static float element(const Matrix4 &m, int i) { return m.getElem(i / 4, i % 4); }

template <typename T> static void set_element(T &v, int i, float x) { v.setElem(i, x); }
static void set_element(Matrix4 &m, int i, float x) { m.setElem(i / 4, i % 4, x); }

// Pushes argument 1 as our value, or returns false if it is not of this type.
template <typename T> static bool convert_from(lua_State *L, const vmath_type<T> &type) {
    const void *found = type.find(L, 1);
    if (found == NULL) {
        return false;
    }
    T source;
    memcpy((void *)&source, found, sizeof source);
    const gm_kind_info &info = gm_kind_infos[type.kind];
    gm_any_value value;
    for (int i = 0; i < info.count; i++) {
        value.doubles[i] = gm_canonical(element(source, i));
    }
    if (lua_isnil(L, 2)) {
        gm_push_value(L, type.kind, &value);
    } else if (void *out = gm_to_value(L, 2, type.kind, info.size)) {
        memcpy(out, &value, info.size);
    } else {
        gm_defold_type_error(L, 2, info.name);
    }
    return true;
}

int gm_defold_from_vmath(lua_State *L) {
    lua_settop(L, 2);
    if (convert_from(L, VECTOR3) || convert_from(L, QUAT) || convert_from(L, VECTOR4) ||
        convert_from(L, MATRIX4)) {
        return 1;
    }
    return gm_defold_type_error(L, 1, "vmath.vector3, vmath.vector4, vmath.quat or vmath.matrix4");
}

template <typename T>
static int convert_to(lua_State *L, const gm_arg &source, const vmath_type<T> &type) {
    const double *components = (const double *)source.data;
    T value;
    for (int i = 0; i < gm_kind_infos[type.kind].count; i++) {
        bool is_given = i < gm_kind_infos[source.kind].count;
        set_element(value, i, is_given ? (float)gm_canonical(components[i]) : 0.0F);
    }
    if (lua_isnil(L, 2)) {
        type.push(L, value);
    } else if (void *out = type.find(L, 2)) {
        memcpy(out, (const void *)&value, sizeof value);
    } else {
        return gm_defold_type_error(L, 2, type.name);
    }
    return 1;
}

int gm_defold_to_vmath(lua_State *L) {
    lua_settop(L, 2);
    gm_arg source = gm_classify(L, 1);
    switch (source.kind) {
    case GM_KIND_VEC2:
    case GM_KIND_VEC3:
        return convert_to(L, source, VECTOR3);
    case GM_KIND_VEC4:
        return convert_to(L, source, VECTOR4);
    case GM_KIND_QUAT:
        return convert_to(L, source, QUAT);
    case GM_KIND_MAT4:
        return convert_to(L, source, MATRIX4);
    default:
        return gm_defold_type_error(L, 1, "vec2, vec3, vec4, quat or mat4");
    }
}

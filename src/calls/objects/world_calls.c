#include "world_calls.h"

#include "../../core/world/world_scan.h"
#include "batch.h"

gm_status gm_body_world(gm_call *call) {
    int64_t dimensions = call->args[0].integer;
    if (dimensions != 2 && dimensions != 3) {
        return "dimensions: must be 2 or 3";
    }
    gm_kind kind = dimensions == 2 ? GM_KIND_WORLD_2D : GM_KIND_WORLD_3D;
    return gm_has_object(call, 0, kind) ? GM_OK : GM_NEEDS_ROOM;
}

static float distance_of_world_ray(const gm_arg *args, size_t i, uint32_t mask) {
    double most = args[3].kind == GM_KIND_NIL ? INFINITY : gm_batch_component(&args[3], i, 0);
    if (args[0].kind == GM_KIND_WORLD_2D) {
        return (float)gm_world_distance_2d((const gm_world_2d *)args[0].data,
                                           gm_batch_vec2(&args[1], i), gm_batch_vec2(&args[2], i),
                                           most, mask);
    }
    return (float)gm_world_distance_3d((const gm_world_3d *)args[0].data,
                                       gm_batch_vec3(&args[1], i), gm_batch_vec3(&args[2], i), most,
                                       mask);
}

gm_status gm_body_world_rays(gm_call *call) {
    const gm_arg *args = call->args;
    gm_array *distances = (gm_array *)call->results[0].data;
    uint32_t mask = GM_ALL_LAYERS;
    size_t count;
    if (gm_measure_batch(call, &count) != GM_OK) {
        return call->fault.text;
    }
    if (gm_is_number(args[3].kind) && isnan(args[3].number)) {
        return "max_distance: must not be NaN";
    }
    if (args[4].kind != GM_KIND_NIL && !gm_read_layers(args[4].integer, &mask)) {
        return GM_NOT_32_BITS("mask");
    }
    if (!gm_array_reserve(distances, count)) {
        return GM_NEEDS_ROOM;
    }
    distances->count = count;
    for (size_t i = 0; i < count; i++) {
        gm_array_component(distances, 0)[i] = distance_of_world_ray(args, i, mask);
    }
    return GM_OK;
}

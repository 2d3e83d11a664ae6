#include "mesh_calls.h"

#include "../../core/geom/frustum.h"
#include "../../kernels/search/search_mesh.h"
#include "batch.h"

gm_status gm_body_mesh(gm_call *call) {
    const gm_arg *positions = &call->args[0], *triangles = &call->args[1];
    gm_mesh_source source = {NULL, {NULL, 0}, triangles->kind != GM_KIND_NIL, 0, NULL, NULL};
    if (positions->kind == GM_KIND_TABLE) {
        source.list.items = (gm_vec3 *)positions->data;
        source.list.count = positions->count;
    } else {
        source.array = gm_array_at(call, 1);
    }
    if (triangles->kind == GM_KIND_INDICES) {
        source.indices = gm_index_items(gm_indices_at(call, 2));
        source.index_count = gm_indices_at(call, 2)->count;
    } else if (source.is_indexed) {
        source.numbers = (const double *)triangles->data;
        source.index_count = triangles->count;
    }
    return gm_build_mesh(&source, &call->scratch, (gm_mesh *)call->results[0].data);
}

gm_status gm_body_mesh_rays(gm_call *call) {
    const gm_mesh_data *data = gm_mesh_data_of((const gm_mesh *)call->args[0].data);
    gm_array *distances = (gm_array *)call->results[0].data;
    size_t count;
    if (gm_measure_batch(call, &count) != GM_OK) {
        return call->fault.text;
    }
    if (!gm_array_reserve(distances, count)) {
        return GM_NEEDS_ROOM;
    }
    distances->count = count;
    for (size_t i = 0; i < count; i++) {
        double most =
            call->args[3].kind == GM_KIND_NIL ? INFINITY : gm_batch_component(&call->args[3], i, 0);
        gm_mesh_hit hit;
        bool hits = gm_mesh_cast_wide(data, gm_batch_vec3(&call->args[1], i),
                                      gm_batch_vec3(&call->args[2], i), most, &hit);
        gm_array_component(distances, 0)[i] = hits ? (float)hit.distance : INFINITY;
    }
    return GM_OK;
}

gm_status gm_body_frustum_cull_boxes(gm_call *call) {
    const gm_arg *transforms = &call->args[3];
    gm_indices *found = (gm_indices *)call->results[0].data;
    size_t count;
    if (gm_measure_batch(call, &count) != GM_OK) {
        return call->fault.text;
    }
    if (!gm_indices_reserve(found, count)) {
        return GM_NEEDS_ROOM;
    }
    gm_mat4 element;
    const gm_mat4 *m = gm_is_array(transforms->kind) ? &element : (const gm_mat4 *)transforms->data;
    found->count = found->bound = 0;
    for (size_t i = 0; i < count; i++) {
        gm_vec3 lo = gm_batch_vec3(&call->args[1], i), hi = gm_batch_vec3(&call->args[2], i);
        if (gm_is_array(transforms->kind)) {
            gm_array_read(gm_array_at(call, 4), i, element.m);
        }
        if ((transforms->kind == GM_KIND_NIL ||
             gm_geom_box_transform_3d(lo, hi, m, &lo, &hi) == GM_OK) &&
            gm_frustum_overlaps_box((const gm_frustum *)call->args[0].data, lo, hi)) {
            gm_index_items(found)[found->count++] = (uint32_t)i;
            found->bound = i + 1;
        }
    }
    return GM_OK;
}

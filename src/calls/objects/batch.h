// Batches of queries, whose arguments are arrays of one length or single values that stand for all.
#ifndef GM_BATCH_H
#define GM_BATCH_H

#include "../run/array_args.h"

// The length of the arrays among arguments 2 to 4, or 1 without any.
static inline gm_status gm_measure_batch(gm_call *call, size_t *count) {
    *count = 1;
    for (int position = 4; position >= 2; position--) {
        *count = gm_is_array(call->args[position - 1].kind) ? gm_array_at(call, position)->count
                                                            : *count;
    }
    return gm_check_length(call, 3, *count) != GM_OK ? call->fault.text
                                                     : gm_check_length(call, 4, *count);
}

static inline double gm_batch_component(const gm_arg *arg, size_t i, int c) {
    return gm_is_array(arg->kind) ? gm_array_component((const gm_array *)arg->data, c)[i]
                                  : gm_arg_component(arg, c);
}

static inline gm_vec2 gm_batch_vec2(const gm_arg *arg, size_t i) {
    return gm_vec2_make(gm_batch_component(arg, i, 0), gm_batch_component(arg, i, 1));
}

static inline gm_vec3 gm_batch_vec3(const gm_arg *arg, size_t i) {
    return gm_vec3_make(gm_batch_component(arg, i, 0), gm_batch_component(arg, i, 1),
                        gm_batch_component(arg, i, 2));
}

#endif

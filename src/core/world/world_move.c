// Sweeping and moving a body among a world's shapes.
//
// A body stops exactly where it touches, without a skin. What keeps seams from catching it is its
// slop: a shape that it would cut no deeper than that is no obstacle, and pushes it out afterwards.
#include "world.h"
#include "world_scan.h"

enum {
    MOVER_MAX_NEAR = 64,     // parts that are remembered; among more, each search uses the trees
    MOVER_MAX_PLANES = 8,    // that hold a body at one place
    MOVER_MAX_SLIDES = 32,   // in one motion; what is then left of it is dropped
    MOVER_EDGE_SLOPS = 3,    // within which a box is at the edge of a face
    MOVER_PROBE_SLOPS = 8,   // from that edge, where the face is tested for cover
    MOVER_MAX_RINGS = 256,   // of places that a buried body tries, which reach beyond any world
    MOVER_MAX_WORK = 4000000 // parts that it tests for those
};

// The way out of a polygon for a point inside it: to the nearest edge.
static GM_FOR_SIZE gm_contact_2d way_out_of_polygon(const gm_world_2d *world,
                                                    const gm_shape_2d *polygon, gm_vec2 p,
                                                    int *work) {
    const gm_outline_tree *outline =
        (const gm_outline_tree *)gm_blob_contents_2d(world, polygon->blob);
    const gm_vec2 *points = gm_outline_points(outline);
    gm_contact_2d way = {-INFINITY, {0.0, 1.0}};
    p = gm_vec2_sub(p, polygon->solid.a);
    for (int i = 0; i < outline->count; i++) {
        gm_contact_2d edge = gm_segment_contact_2d(p, points[i], points[i + 1]);
        if (-edge.distance > way.distance) {
            way.distance = -edge.distance;
            way.normal = gm_vec2_neg(edge.normal);
        }
    }
    *work += *work < MOVER_MAX_WORK ? outline->count : 0;
    return way;
}

#define GM_N 2
#include "mover.inc"
#include "mover_advance.inc"
#include "mover_slide.inc"
#include "mover_push_out.inc"
#include "mover_walk.inc"
#include "world_move.inc"
#undef GM_N
#define GM_N 3
#include "mover.inc"
#include "mover_advance.inc"
#include "mover_slide.inc"
#include "mover_push_out.inc"
#include "mover_walk.inc"
#include "world_move.inc"
#undef GM_N

// Saving worlds: the clock, the contacts and the shapes. No answer depends on the tree, so it is
// made anew.
#include "../../core/base/index_sort.h"
#include "../../core/polygon/triangulate.h"
#include "../../core/world/world.h"
#include "saved_mesh.h"

// The saved numbers of the forms. The last is a polygon in 2D and a mesh in 3D.
enum { SAVED_BOX, SAVED_ROUND, SAVED_TURNED, SAVED_PARTS };
// A shape's roles are a sum of these.
enum { SAVED_WALKER = 1, SAVED_BODY = 2 };

static double read_world_number(gm_reader *reader) {
    double x = gm_read_double(reader);
    reader->is_damaged = reader->is_damaged || !(fabs(x) <= GM_WORLD_MAX_NUMBER);
    return x;
}

// A reading of a world's clock, which is no later than `latest`.
static double read_world_time(gm_reader *reader, double latest) {
    double time = gm_read_double(reader);
    reader->is_damaged =
        reader->is_damaged || !(time >= 0.0 && time <= latest) || time != floor(time);
    return time;
}

// Each new run reads the whole text for its checksum, so there must be few.
static void want_at_least_double(gm_storage *storage) {
    if (storage->wanted > storage->size && storage->size < SIZE_MAX / 2) {
        (void)gm_has_room(storage, 2 * storage->size);
    }
}

#define GM_N 2
#include "saved_world_read.inc"
#include "saved_world_write.inc"
#undef GM_N
#define GM_N 3
#include "saved_world_read.inc"
#include "saved_world_write.inc"
#undef GM_N

void gm_save_world(gm_writer *writer, gm_kind kind, const void *object) {
    if (kind == GM_KIND_WORLD_2D) {
        save_world_2d(writer, (const gm_world_2d *)object);
    } else {
        save_world_3d(writer, (const gm_world_3d *)object);
    }
}

gm_status gm_load_world(gm_reader *reader, gm_storage *scratch, gm_kind kind, void *object) {
    return kind == GM_KIND_WORLD_2D ? load_world_2d(reader, scratch, (gm_world_2d *)object)
                                    : load_world_3d(reader, scratch, (gm_world_3d *)object);
}

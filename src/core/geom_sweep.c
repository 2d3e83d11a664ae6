// The sweep queries.
#include "geom.h"
#include "geom_cast.h"

// Moving a body to a contact rounds its position, so it ends a little inside or outside. These
// depths are fractions of the body's largest coordinate, far above one rounding and far below what
// a float32 vertex can show.

// A path that cuts no deeper than this passes by: the next tile's edge does not stop a body.
static const double SWEEP_GRAZE = 4096 * DBL_EPSILON;
// A sphere no deeper than this is touching. It is more, because roundings add up along a slope.
static const double SWEEP_TOUCH = 65536 * DBL_EPSILON;
// A motion that dips by no more than this angle runs along the surface.
static const double SWEEP_LEVEL = 256 * DBL_EPSILON;

#define obstacle_nd GM_DIM(obstacle)
#define GM_N 2
#include "geom_sweep.inc"
#undef GM_N
#define GM_N 3
#include "geom_sweep.inc"
#undef GM_N
#undef obstacle_nd

// The basic functions of one number, which vectors take component by component.
#ifndef GM_SCALAR_H
#define GM_SCALAR_H

#include "constants.h"

/// The distance from zero.
/// @componentwise
GM_INLINE double gm_abs(double x) { return fabs(x); }

/// The smaller value, or NaN if either is NaN.
/// @componentwise
/// @variadic
GM_INLINE double gm_min(double a, double b) { return b < a || isnan(b) ? b : a; }

/// The larger value, or NaN if either is NaN.
/// @componentwise
/// @variadic
GM_INLINE double gm_max(double a, double b) { return b > a || isnan(b) ? b : a; }

/// `x` limited to the range from `lo` to `hi`.
/// @componentwise
GM_INLINE double gm_clamp(double x, double lo, double hi) { return gm_min(gm_max(x, lo), hi); }

/// The value `t` of the way from `a` to `b`, unclamped. Exact at both ends and when `a == b`.
/// @componentwise
GM_INLINE double gm_lerp(double a, double b, double t) {
    return t < 0.5 ? a + (b - a) * t : b - (b - a) * (1.0 - t);
}

/// Whether no component differs by more than `epsilon`.
/// @componentwise
/// @default epsilon 1e-6
GM_INLINE bool gm_approx_equal(double a, double b, double epsilon) {
    return a == b || fabs(a - b) <= epsilon;
}

/// Whether no component is infinite or NaN.
/// @componentwise
GM_INLINE bool gm_is_finite(double x) { return fabs(x) <= DBL_MAX; }

#endif

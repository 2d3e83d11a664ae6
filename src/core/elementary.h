// The elementary functions. They are our own, because libm's last bits differ between platforms.
#ifndef GM_ELEMENTARY_H
#define GM_ELEMENTARY_H

#include "constants.h"

/// The sine of `x` radians.
GM_API double gm_sin(double x);

/// The cosine of `x` radians.
GM_API double gm_cos(double x);

/// The tangent of `x` radians.
GM_API double gm_tan(double x);

/// The angle in [−π/2, π/2] whose sine is `x`; NaN outside [−1, 1].
GM_API double gm_asin(double x);

/// The angle in [0, π] whose cosine is `x`; NaN outside [−1, 1].
GM_API double gm_acos(double x);

/// The angle from +X to the point (x, y), in [−π, π].
GM_API double gm_atan2(double y, double x);

/// e to the power `x`.
GM_API double gm_exp(double x);

/// The natural logarithm.
GM_API double gm_log(double x);

/// `x` to the power `y`.
GM_API double gm_pow(double x, double y);

/// The square root.
GM_INLINE double gm_sqrt(double x) { return sqrt(x); }

// The unit vector (cos x, sin x): the bits of gm_cos and gm_sin for the price of one reduction.
GM_INTERNAL gm_vec2 gm_cos_sin(double x);

// exp(x) - 1, accurate near zero.
GM_INTERNAL double gm_expm1(double x);

#endif

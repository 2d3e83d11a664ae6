#include "periodic.h"

double gm_mod_outside(double x, double m) {
    if (m == 0.0) {
        return gm_unless_nan(x, 0.0);
    }
    double rest = fabs(x) < fabs(m) ? x : fmod(x, m);
    if (rest != 0.0 && (rest < 0.0) != (m < 0.0)) {
        rest += m;
    }
    return rest == m ? 0.0 : gm_without_negative_zero(rest);
}

double gm_wrap_outside(double x, double lo, double hi) {
    double low = gm_min(lo, hi);
    double high = gm_max(lo, hi);
    if ((x >= low && x < high) || low == high || !gm_is_finite(low) || !gm_is_finite(high)) {
        return gm_clamp(x, low, high);
    }
    // Halves cannot overflow.
    double scale = gm_is_finite(x - low) && gm_is_finite(high - low) ? 1.0 : 0.5;
    double start = low * scale;
    double wrapped = (start + gm_mod(x * scale - start, high * scale - start)) / scale;
    return wrapped >= high ? low : wrapped;
}

#include "base/maths.h"

#include <math.h>

// Evaluates a polynomial whose coefficients run from the highest power down.
static double polynomial(double x, const double *coefficients, int count)
{
    double sum = coefficients[0];
    for (int i = 1; i < count; i++)
        sum = sum * x + coefficients[i];
    return sum;
}

// Taylor's series, for angles within an eighth of a turn of zero.
static double small_sin(double x)
{
    static const double terms[] = {
        1.0 / 355687428096000, -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800,
        1.0 / 362880,          -1.0 / 5040,          1.0 / 120,        -1.0 / 6};
    return x + x * (x * x * polynomial(x * x, terms, 8));
}

static double small_cos(double x)
{
    static const double terms[] = {
        1.0 / 20922789888000, -1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800,
        1.0 / 40320,          -1.0 / 720,         1.0 / 24,        -1.0 / 2};
    return 1 + x * x * polynomial(x * x, terms, 8);
}

// The sine of `angle` plus a whole number of quarter turns.
static double shifted_sin(double angle, int shift)
{
    // A quarter turn in three parts, the first two short enough to multiply exactly.
    static const double quarter[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};

    if (!isfinite(angle))
        return NAN;
    if (fabs(angle) > 0x1p20)
        angle = fmod(angle, MW_TAU);

    int turns = (int)(angle * (2 / MW_PI) + (angle < 0 ? -0.5 : 0.5));
    double rest = angle - turns * quarter[0] - turns * quarter[1] - turns * quarter[2];
    unsigned quadrant = (unsigned)(turns + shift);
    double value = quadrant & 1 ? small_cos(rest) : small_sin(rest);
    return quadrant & 2 ? -value : value;
}

double mw_sin(double angle)
{
    return angle == 0 ? angle : shifted_sin(angle, 0);
}

double mw_cos(double angle)
{
    return shifted_sin(angle, 1);
}

// The arctangent of a number from 0 to 1: that of the nearest quarter, plus a short series.
static double unit_atan(double x)
{
    static const double of_quarters[] = {0, 0.24497866312686415417, 0.46364760900080611621,
                                         0.64350110879328438680, MW_PI / 4};
    static const double terms[] = {1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11,
                                   1.0 / 9,  -1.0 / 7,  1.0 / 5,  -1.0 / 3};
    int quarters = (int)floor(x * 4 + 0.5);
    double nearest = quarters * 0.25;
    double rest = (x - nearest) / (1 + x * nearest);
    return of_quarters[quarters] +
           (rest + rest * (rest * rest * polynomial(rest * rest, terms, 8)));
}

double mw_atan2(double y, double x)
{
    if (isnan(x) || isnan(y))
        return NAN;

    double across = fabs(x);
    double up = fabs(y);
    double angle;
    if (up == across)
        angle = up == 0 ? 0 : MW_PI / 4;
    else if (up < across)
        angle = unit_atan(up / across);
    else
        angle = MW_PI / 2 - unit_atan(across / up);
    return copysign(signbit(x) ? MW_PI - angle : angle, y);
}

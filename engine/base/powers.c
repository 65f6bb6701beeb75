#include "base/powers.h"

#include <math.h>
#include <stdbool.h>

// A number held as the sum of two doubles, of which `low` is below the last bit of `high`.
typedef struct Wide {
    double high, low;
} Wide;

static const Wide ln2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

static Wide widen(double x)
{
    return (Wide){x, 0};
}

static Wide exact_sum(double a, double b)
{
    double sum = a + b;
    double of_b = sum - a;
    return (Wide){sum, (a - (sum - of_b)) + (b - of_b)};
}

// Two halves of 26 bits, whose products are exact.
static Wide split(double x)
{
    double scaled = x * (0x1p27 + 1);
    double high = scaled - (scaled - x);
    return (Wide){high, x - high};
}

static Wide add(Wide a, Wide b)
{
    Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

static Wide multiply(Wide a, Wide b)
{
    Wide x = split(a.high);
    Wide y = split(b.high);
    double product = a.high * b.high;
    double error = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
    return exact_sum(product, error + (a.high * b.low + a.low * b.high));
}

static Wide divide(Wide a, Wide b)
{
    double quotient = a.high / b.high;
    Wide rest = add(a, multiply(b, widen(-quotient)));
    return exact_sum(quotient, rest.high / b.high);
}

// For a finite x above zero. With s = (m - 1) / (m + 1), ln m = 2s (1 + s^2/3 + s^4/5 + ...).
static Wide wide_ln(double x)
{
    int exponent = 0;
    double m = frexp(x, &exponent);
    if (m < M_SQRT1_2) {
        m *= 2;
        exponent--;
    }
    Wide s = divide(widen(m - 1), exact_sum(m, 1));
    Wide square = multiply(s, s);

    // The small terms need only a double.
    double tail = 0;
    for (int n = 29; n > 5; n -= 2)
        tail = tail * square.high + 1.0 / n;
    Wide series = widen(tail);
    for (int n = 5; n > 0; n -= 2)
        series = add(multiply(series, square), divide(widen(1), widen(n)));
    return add(multiply(ln2, widen(exponent)), multiply((Wide){2 * s.high, 2 * s.low}, series));
}

// Beyond this, e^x is infinite or zero as a double.
#define EXP_RANGE 750

// e^x = 2^k e^r, and e^r = 1 + r (1 + r/2 (1 + r/3 (...))).
static double wide_exp(Wide x)
{
    double k = floor(x.high / ln2.high + 0.5);
    Wide r = add(x, multiply(ln2, widen(-k)));
    double tail = 1;
    for (int n = 18; n > 4; n--)
        tail = 1 + tail * r.high / n;
    Wide series = widen(tail);
    for (int n = 4; n > 0; n--)
        series = add(widen(1), multiply(series, divide(r, widen(n))));
    return ldexp(series.high, (int)k);
}

double mw_exp(double x)
{
    if (isnan(x))
        return NAN;
    if (fabs(x) > EXP_RANGE)
        return x > 0 ? INFINITY : 0;
    return wide_exp(widen(x));
}

static bool has_finite_ln(double x)
{
    return x > 0 && isfinite(x);
}

double mw_ln(double x)
{
    if (has_finite_ln(x))
        return wide_ln(x).high;
    if (x == 0)
        return -INFINITY;
    return x > 0 ? INFINITY : NAN;
}

double mw_log(double x, double base)
{
    if (has_finite_ln(x) && has_finite_ln(base) && base != 1)
        return divide(wide_ln(x), wide_ln(base)).high;
    return mw_ln(x) / mw_ln(base);
}

// For an x that is not negative.
static double magnitude_pow(double x, double y)
{
    if (x == 1)
        return 1;
    if (has_finite_ln(x)) {
        Wide ln = wide_ln(x);
        if (fabs(ln.high * y) <= EXP_RANGE)
            return wide_exp(multiply(ln, widen(y)));
    }
    return (x > 1) == (y > 0) ? INFINITY : 0;
}

double mw_pow(double x, double y)
{
    if (y == 0 || x == 1)
        return 1;
    if (isnan(x) || isnan(y) || (x < 0 && isfinite(x) && y != floor(y)))
        return NAN;
    if (y == 0.5 && x > 0)
        return sqrt(x);
    double magnitude = magnitude_pow(fabs(x), y);
    bool odd = isfinite(y) && fabs(fmod(y, 2)) == 1;
    return odd ? copysign(magnitude, x) : magnitude;
}

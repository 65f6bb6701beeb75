// Trigonometry that gives the same bits on every machine, which the C library's does not. It is
// built from the operations that IEEE 754 defines exactly, and is good to about 1e-15.
#ifndef MW_BASE_MATHS_H
#define MW_BASE_MATHS_H

#define MW_PI 3.14159265358979323846
#define MW_TAU (2 * MW_PI)

// Angles are in radians. Beyond a million or so they lose accuracy, but not portability.
double mw_sin(double angle);
double mw_cos(double angle);

// The angle of (x, y), from -pi to pi, with the special cases of C's atan2.
double mw_atan2(double y, double x);

#endif

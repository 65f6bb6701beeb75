// Points and boxes.
#ifndef MW_RENDER_GEOMETRY_H
#define MW_RENDER_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

// Coordinates are kept within this many pixels of the origin, so that they always fit an int.
#define MW_FAR 1e7

typedef struct MwVec {
    double x, y;
} MwVec;

// The pixels from x0, y0 up to but not including x1, y1.
typedef struct MwBox {
    int x0, y0, x1, y1;
} MwBox;

static inline int mw_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int mw_max(int a, int b)
{
    return a > b ? a : b;
}

// NaN becomes `low`.
static inline double mw_clamp(double value, double low, double high)
{
    return value > low ? (value < high ? value : high) : low;
}

static inline int mw_floor(double value)
{
    value = mw_clamp(value, -MW_FAR, MW_FAR);
    int whole = (int)value;
    return whole - (whole > value);
}

static inline int mw_ceil(double value)
{
    return -mw_floor(-value);
}

static inline int mw_round(double value)
{
    return mw_floor(value + 0.5);
}

static inline MwBox mw_box_meet(MwBox a, MwBox b)
{
    return (MwBox){mw_max(a.x0, b.x0), mw_max(a.y0, b.y0), mw_min(a.x1, b.x1), mw_min(a.y1, b.y1)};
}

// The smallest box that holds both.
static inline MwBox mw_box_join(MwBox a, MwBox b)
{
    return (MwBox){mw_min(a.x0, b.x0), mw_min(a.y0, b.y0), mw_max(a.x1, b.x1), mw_max(a.y1, b.y1)};
}

static inline bool mw_box_empty(MwBox box)
{
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

#endif

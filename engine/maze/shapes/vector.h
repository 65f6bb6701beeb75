// Arithmetic on points. Private to the library.
#ifndef MW_MAZE_VECTOR_H
#define MW_MAZE_VECTOR_H

#include "maze/geometry.h"

#include <math.h>

// Lengths, and cosines, that differ by less than this differ only by rounding.
#define MW_ROUNDING 1e-9

static inline MwPoint mw_minus(MwPoint a, MwPoint b)
{
    return (MwPoint){a.x - b.x, a.y - b.y};
}

static inline MwPoint mw_scaled(MwPoint a, double factor)
{
    return (MwPoint){a.x * factor, a.y * factor};
}

// Where `start` comes to by `amount` times `step`.
static inline MwPoint mw_along(MwPoint start, MwPoint step, double amount)
{
    return (MwPoint){start.x + step.x * amount, start.y + step.y * amount};
}

static inline double mw_dot(MwPoint a, MwPoint b)
{
    return a.x * b.x + a.y * b.y;
}

// Positive if b points clockwise of a on screen.
static inline double mw_cross(MwPoint a, MwPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double mw_length(MwPoint a)
{
    return sqrt(mw_dot(a, a));
}

static inline bool mw_is_zero(MwPoint a)
{
    return a.x == 0 && a.y == 0;
}

static inline MwPoint mw_unit(MwPoint a)
{
    double length = mw_length(a);
    return length > 0 ? (MwPoint){a.x / length, a.y / length} : a;
}

static inline MwBounds mw_box_around(MwPoint centre, double reach)
{
    return (MwBounds){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline bool mw_box_holds(MwBounds box, MwPoint point)
{
    return point.x >= box.low.x && point.x < box.high.x && point.y >= box.low.y &&
           point.y < box.high.y;
}

// Whether a point lies in the wedge that an arc spans from the origin.
static inline bool mw_arc_spans(MwCurve arc, MwPoint point)
{
    double sense = mw_cross(arc.a, arc.b) > 0 ? 1 : -1;
    double slack = -MW_ROUNDING * arc.radius;
    return sense * mw_cross(arc.a, point) >= slack && sense * mw_cross(point, arc.b) >= slack;
}

// How far along a line with a unit `heading` it enters and leaves a circle; false if it misses.
static inline bool mw_line_meets_circle(MwPoint start, MwPoint heading, MwPoint centre,
                                        double radius, double *enters, double *leaves)
{
    MwPoint offset = mw_minus(centre, start);
    double aside = mw_cross(heading, offset);
    if (fabs(aside) > radius)
        return false;
    double half_chord = sqrt(radius * radius - aside * aside);
    *enters = mw_dot(heading, offset) - half_chord;
    *leaves = mw_dot(heading, offset) + half_chord;
    return true;
}

#endif

// Shapes, in pixels: closed contours that are filled wherever they wind round a point at all.
// Fills and strokes all wind the same way, so any number of them make one seamless shape.
#ifndef MW_RENDER_SHAPE_H
#define MW_RENDER_SHAPE_H

#include "render/geometry.h"

#include <stddef.h>

// Coverage is sampled on this many lines in each row of pixels, and is exact along them.
enum {
    MW_SCANLINES = 8
};

typedef struct MwEdge {
    double x, slope; // on the scanline `top`, and the change for each one after
    int top, bottom; // scanlines
    int winding;
} MwEdge;

// Zero it to begin with. Its memory is kept from one shape to the next.
typedef struct MwShape {
    MwEdge *edges;
    size_t count, capacity;
    MwBox clip, bounds;
    size_t chords; // of curves so far, in sight or not
    bool overflowed;

    // The contour in the making.
    bool open;
    size_t first_edge;
    MwVec start, pen;
    double left, right;
} MwShape;

void mw_shape_free(MwShape *shape);

// Empties the shape. What is added outside `clip` costs next to nothing.
void mw_shape_begin(MwShape *shape, MwBox clip);

void mw_shape_polygon(MwShape *shape, const MwVec *points, size_t count);

// A line through points with round joins, and round or square ends.
void mw_shape_stroke(MwShape *shape, const MwVec *points, size_t count, double width, bool square);

// A stroke along a circle, clockwise between two angles.
void mw_shape_arc(MwShape *shape, MwVec centre, double radius, double from, double to,
                  double width);

// A rectangle whose corners are quarters of an ellipse; with radii of half its size, the ellipse
// itself. A `stroke` above zero gives the outline.
void mw_shape_rounded(MwShape *shape, MwVec centre, MwVec half, MwVec radii, double stroke);

// Receives `count` pixels of a row that the shape covers by `coverage` / 255.
typedef void MwSpanFunction(void *context, int x, int y, int count, unsigned coverage);

// Reports the shape span by span, and uses it up. False if it is too intricate to draw in
// reasonable time and memory.
bool mw_shape_scan(MwShape *shape, MwSpanFunction *span, void *context);

#endif

#include "render/shape.h"

#include <limits.h>
#include <stdlib.h>

enum {
    EDGE_LIMIT = 1 << 21,
    CHORD_LIMIT = 1 << 24
};

void mw_shape_free(MwShape *shape)
{
    free(shape->edges);
    *shape = (MwShape){0};
}

void mw_shape_begin(MwShape *shape, MwBox clip)
{
    *shape = (MwShape){.edges = shape->edges,
                       .capacity = shape->capacity,
                       .clip = clip,
                       .bounds = {INT_MAX, INT_MAX, INT_MIN, INT_MIN}};
}

static bool make_room(MwShape *shape)
{
    if (shape->count < shape->capacity)
        return true;
    size_t capacity = shape->capacity ? 2 * shape->capacity : 256;
    MwEdge *edges = capacity <= EDGE_LIMIT ? realloc(shape->edges, capacity * sizeof *edges) : NULL;
    if (!edges) {
        shape->overflowed = true;
        return false;
    }
    shape->edges = edges;
    shape->capacity = capacity;
    return true;
}

static void add_edge(MwShape *shape, MwVec from, MwVec to)
{
    MwVec upper = from.y < to.y ? from : to;
    MwVec lower = from.y < to.y ? to : from;
    int top = mw_max(mw_round(upper.y * MW_SCANLINES), shape->clip.y0 * MW_SCANLINES);
    int bottom = mw_min(mw_round(lower.y * MW_SCANLINES), shape->clip.y1 * MW_SCANLINES);
    if (top >= bottom || !make_room(shape))
        return;
    double slope = (lower.x - upper.x) / ((lower.y - upper.y) * MW_SCANLINES);
    double x = upper.x + (top + 0.5 - upper.y * MW_SCANLINES) * slope;
    shape->edges[shape->count++] = (MwEdge){x, slope, top, bottom, from.y < to.y ? 1 : -1};
}

static void go_to(MwShape *shape, double x, double y)
{
    MwVec point = {mw_clamp(x, -MW_FAR, MW_FAR), mw_clamp(y, -MW_FAR, MW_FAR)};
    if (shape->open) {
        add_edge(shape, shape->pen, point);
        shape->left = point.x < shape->left ? point.x : shape->left;
        shape->right = point.x > shape->right ? point.x : shape->right;
    } else {
        shape->open = true;
        shape->first_edge = shape->count;
        shape->start = point;
        shape->left = shape->right = point.x;
    }
    shape->pen = point;
}

static void close_contour(MwShape *shape)
{
    if (!shape->open)
        return;
    add_edge(shape, shape->pen, shape->start);
    shape->open = false;
    if (shape->right <= shape->clip.x0 || shape->left >= shape->clip.x1)
        shape->count = shape->first_edge;
    for (size_t i = shape->first_edge; i < shape->count; i++) {
        const MwEdge *edge = &shape->edges[i];
        MwBox box = {mw_floor(shape->left), edge->top / MW_SCANLINES, mw_ceil(shape->right),
                     (edge->bottom + MW_SCANLINES - 1) / MW_SCANLINES};
        shape->bounds = mw_box_join(shape->bounds, mw_box_meet(box, shape->clip));
    }
}

// Follows an ellipse through `sweep` radians, from the direction of the unit vector `from`.
static void go_round(MwShape *shape, MwVec centre, MwVec radii, MwVec from, double sweep)
{
    // So many chords stray at most a twentieth of a pixel from the curve.
    double radius = mw_clamp(radii.x > radii.y ? radii.x : radii.y, 0, 1e5);
    int chords = mw_max(1, mw_ceil(fabs(sweep) * sqrt(radius * 2.5)));
    shape->chords += (size_t)chords;
    if (shape->chords > CHORD_LIMIT) {
        shape->overflowed = true;
        return;
    }
    double cosine = cos(sweep / chords);
    double sine = sin(sweep / chords);
    for (int i = 0; i <= chords; i++) {
        go_to(shape, centre.x + from.x * radii.x, centre.y + from.y * radii.y);
        from = (MwVec){from.x * cosine - from.y * sine, from.x * sine + from.y * cosine};
    }
}

void mw_shape_polygon(MwShape *shape, const MwVec *points, size_t count)
{
    double area = 0;
    for (size_t i = 0, before = count - 1; i < count; before = i++)
        area += points[before].x * points[i].y - points[i].x * points[before].y;
    for (size_t i = 0; i < count; i++) {
        MwVec point = points[area > 0 ? i : count - 1 - i];
        go_to(shape, point.x, point.y);
    }
    close_contour(shape);
}

// The left side of a stroke, walked from one end to the other and then round the cap.
static void stroke_side(MwShape *shape, const MwVec *point, ptrdiff_t step, size_t count,
                        double radius, bool square)
{
    MwVec radii = {radius, radius};
    MwVec at = *point;
    MwVec left = {0, step > 0 ? -1 : 1}; // stands for a stroke of no length
    bool started = false;
    for (size_t i = 1; i < count; i++) {
        MwVec next = point[(ptrdiff_t)i * step];
        double length = sqrt((next.x - at.x) * (next.x - at.x) + (next.y - at.y) * (next.y - at.y));
        if (length < 1e-6)
            continue;
        MwVec turned = {(next.y - at.y) / length, (at.x - next.x) / length};
        if (started) {
            double cross = left.x * turned.y - left.y * turned.x;
            // Going through the point itself keeps the inside of a tight bend filled.
            if (cross >= 0)
                go_round(shape, at, radii, left,
                         atan2(fabs(cross), left.x * turned.x + left.y * turned.y));
            else
                go_to(shape, at.x, at.y);
        }
        left = turned;
        go_to(shape, at.x + left.x * radius, at.y + left.y * radius);
        go_to(shape, next.x + left.x * radius, next.y + left.y * radius);
        at = next;
        started = true;
    }
    if (square) {
        go_to(shape, at.x + (left.x - left.y) * radius, at.y + (left.y + left.x) * radius);
        go_to(shape, at.x - (left.x + left.y) * radius, at.y - (left.y - left.x) * radius);
    } else {
        go_round(shape, at, radii, left, M_PI);
    }
}

void mw_shape_stroke(MwShape *shape, const MwVec *points, size_t count, double width, bool square)
{
    if (count == 0 || width <= 0)
        return;
    stroke_side(shape, points, 1, count, width / 2, square);
    stroke_side(shape, points + count - 1, -1, count, width / 2, square);
    close_contour(shape);
}

void mw_shape_arc(MwShape *shape, MwVec centre, double radius, double from, double to, double width)
{
    double sweep = mw_clamp(fabs(to - from), 0, 2 * M_PI);
    double angle = from < to ? from : to;
    double half = width / 2;
    double inner = radius > half ? radius - half : 0;
    MwVec first = {cos(angle), sin(angle)};
    MwVec last = {cos(angle + sweep), sin(angle + sweep)};
    go_round(shape, centre, (MwVec){radius + half, radius + half}, first, sweep);
    go_round(shape, (MwVec){centre.x + last.x * radius, centre.y + last.y * radius},
             (MwVec){half, half}, last, M_PI);
    go_round(shape, centre, (MwVec){inner, inner}, last, -sweep);
    go_round(shape, (MwVec){centre.x + first.x * radius, centre.y + first.y * radius},
             (MwVec){half, half}, (MwVec){-first.x, -first.y}, M_PI);
    close_contour(shape);
}

// The rounded rectangle grown by `growth`, clockwise if `turn` is 1 and as a hole if it is -1.
static void rounded_contour(MwShape *shape, MwVec centre, MwVec half, MwVec radii, double growth,
                            double turn)
{
    half = (MwVec){half.x + growth, half.y + growth};
    if (half.x <= 0 || half.y <= 0)
        return;
    if (radii.x > 0)
        radii =
            (MwVec){mw_clamp(radii.x + growth, 0, half.x), mw_clamp(radii.y + growth, 0, half.y)};
    MwVec from = {1, 0};
    for (int corner = 0; corner < 4; corner++) {
        MwVec to = {-from.y * turn, from.x * turn};
        MwVec pivot = {centre.x + (from.x + to.x) * (half.x - radii.x),
                       centre.y + (from.y + to.y) * (half.y - radii.y)};
        go_round(shape, pivot, radii, from, turn * M_PI / 2);
        from = to;
    }
    close_contour(shape);
}

void mw_shape_rounded(MwShape *shape, MwVec centre, MwVec half, MwVec radii, double stroke)
{
    rounded_contour(shape, centre, half, radii, stroke / 2, 1);
    if (stroke > 0)
        rounded_contour(shape, centre, half, radii, -stroke / 2, -1);
}

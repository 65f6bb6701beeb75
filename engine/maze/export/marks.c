// What a picture shows of passages that a gap in a wall would not explain. Shapes alone tell them
// apart, so they can be printed in black.
#include "maze/export/writer.h"
#include "maze/shapes/vector.h"
#include "maze/ways.h"

// In corridor widths.
#define ARROW 0.18
#define DIAMOND 0.3
#define DOT_SPACING 0.25

enum {
    MOST_DOTS = 200, // along one portal
};

typedef struct Marker {
    MwCurveVisitor *visit;
    void *context;
} Marker;

static void stroke(Marker marker, MwPoint a, MwPoint b)
{
    marker.visit((MwCurve){a, b, 0}, marker.context);
}

static void arrowhead(Marker marker, MwPoint tip, MwPoint heading, double size)
{
    MwPoint base = mw_along(tip, heading, -size);
    MwPoint aside = {-heading.y, heading.x};
    stroke(marker, mw_along(base, aside, size), tip);
    stroke(marker, tip, mw_along(base, aside, -size));
}

static void dots(Marker marker, MwPoint start, MwPoint heading, double length)
{
    int gaps = (int)fmin(fmax(length / DOT_SPACING, 1), MOST_DOTS);
    for (int i = 0; i <= gaps; i++) {
        MwPoint dot = mw_along(start, heading, length * i / gaps);
        stroke(marker, dot, dot);
    }
}

MwPoint mw_side_normal(MwCurve side)
{
    MwPoint span = mw_unit(mw_minus(side.b, side.a));
    return (MwPoint){span.y, -span.x};
}

// An arrow on a one-way side, and dots that lead off the edge at a seam.
static void mark_sides(Marker marker, const MwMaze *maze, MwCell cell)
{
    MwCell around[MW_MAX_SIDES];
    MwCurve sides[MW_MAX_SIDES];
    int count = mw_maze_neighbours(maze, cell, around);
    mw_maze_outline(maze, cell, sides);
    for (int side = 0; side < count; side++) {
        unsigned flow = mw_side_flow(maze, cell, side, around[side]);
        bool seam = flow && !mw_is_zero(mw_seam_jump(maze, cell, around[side]));
        MwPoint middle = mw_curve_point(sides[side], 1, 2);
        MwPoint out = mw_side_normal(sides[side]);
        if (flow == MW_OUTWARD || (seam && flow == MW_INWARD)) {
            MwPoint heading = mw_scaled(out, flow == MW_OUTWARD ? 1 : -1);
            arrowhead(marker, mw_along(middle, heading, ARROW / 2), heading, ARROW);
        }
        if (seam)
            dots(marker, mw_along(middle, out, DOT_SPACING), out, DOT_SPACING);
    }
}

// A diamond where it can be entered, and dots to the other end: a diamond too, or an arrow.
static void mark_portal(Marker marker, const MwMaze *maze, const MwPortal *portal)
{
    MwPoint here = mw_maze_position(maze, portal->from);
    MwPoint span = mw_minus(mw_maze_position(maze, portal->to), here);
    MwPoint heading = mw_unit(span);
    if (mw_portal_is_first(portal))
        dots(marker, mw_along(here, heading, DIAMOND), heading, mw_length(span) - 2 * DIAMOND);
    if (portal->flow == MW_INWARD) {
        arrowhead(marker, here, mw_scaled(heading, -1), ARROW);
        return;
    }
    for (MwDirection way = MW_UP; way < MW_DIRECTION_COUNT; way += MW_DIRECTION_COUNT / 2)
        arrowhead(marker, mw_along(here, mw_headings[way], DIAMOND), mw_headings[way], DIAMOND);
}

void mw_visit_marks(const MwMaze *maze, MwCurveVisitor *visit, void *context)
{
    Marker marker = {visit, context};
    for (MwCell cell = 0; (maze->wrap || maze->one_ways) && cell < maze->cells; cell++)
        mark_sides(marker, maze, cell);
    for (int32_t i = 0; i < maze->portal_entries; i++)
        mark_portal(marker, maze, &maze->portals[i]);
}

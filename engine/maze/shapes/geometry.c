#include "maze/geometry.h"

#include "base/maths.h"
#include "maze/shapes/vector.h"
#include "maze/ways.h"

int mw_curve_pieces(MwCurve curve)
{
    if (curve.radius == 0)
        return 1;
    // A chord c strays c^2 / 8r from its arc.
    return 1 + (int)(mw_length(mw_minus(curve.b, curve.a)) / sqrt(curve.radius * 8 * 0.0015));
}

MwPoint mw_curve_point(MwCurve curve, int piece, int pieces)
{
    if (piece == 0 || piece == pieces)
        return piece ? curve.b : curve.a;
    MwPoint point = mw_along(curve.a, mw_minus(curve.b, curve.a), (double)piece / pieces);
    return curve.radius == 0 ? point : mw_scaled(mw_unit(point), curve.radius);
}

double mw_curve_length(MwCurve curve)
{
    if (curve.radius == 0)
        return mw_length(mw_minus(curve.b, curve.a));
    return curve.radius * mw_atan2(fabs(mw_cross(curve.a, curve.b)), mw_dot(curve.a, curve.b));
}

int mw_join_corners(const MwPoint *corners, int count, MwCurve *sides)
{
    for (int i = 0; i < count; i++)
        sides[i] = (MwCurve){corners[i], corners[i + 1 < count ? i + 1 : 0], 0};
    return count;
}

MwBounds mw_maze_bounds(const MwMaze *maze)
{
    return maze->lattice->bounds(maze);
}

MwPoint mw_maze_position(const MwMaze *maze, MwCell cell)
{
    return maze->lattice->position(maze, cell);
}

MwCell mw_maze_cell_at(const MwMaze *maze, MwPoint point)
{
    if (mw_box_holds(mw_maze_bounds(maze), point))
        return maze->lattice->cell_at(maze, point);
    return maze->wrap ? mw_wrapped_cell_at(maze, point) : MW_NO_CELL;
}

int mw_maze_outline(const MwMaze *maze, MwCell cell, MwCurve sides[MW_MAX_SIDES])
{
    return maze->lattice->outline(maze, cell, sides);
}

void mw_visit_grid(const MwMaze *maze, MwBounds box, MwPoint pitch, MwPoint extent,
                   MwCellVisitor *visit, void *context)
{
    int32_t left = (int32_t)fmax(ceil((box.low.x - extent.x) / pitch.x), 0);
    int32_t top = (int32_t)fmax(ceil((box.low.y - extent.y) / pitch.y), 0);
    int32_t right = (int32_t)fmin(box.high.x / pitch.x, maze->layout.width - 1);
    int32_t bottom = (int32_t)fmin(box.high.y / pitch.y, maze->layout.height - 1);
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++)
            visit(row * maze->layout.width + column, context);
    }
}

void mw_maze_visit_cells(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context)
{
    MwBounds all = mw_maze_bounds(maze);
    box.low = (MwPoint){fmax(box.low.x, all.low.x), fmax(box.low.y, all.low.y)};
    box.high = (MwPoint){fmin(box.high.x, all.high.x), fmin(box.high.y, all.high.y)};
    if (box.low.x <= box.high.x && box.low.y <= box.high.y)
        maze->lattice->visit_cells(maze, box, visit, context);
}

// Visits a stretch of a path that has no seam or portal in it.
static void visit_stretch(const MwMaze *maze, const MwCell *path, size_t count,
                          MwCurveVisitor *visit, void *context)
{
    if (maze->layout.shape == MW_POLAR) {
        mw_visit_polar_path(path, count, visit, context);
        return;
    }
    for (size_t i = 1; i < count; i++)
        visit((MwCurve){mw_maze_position(maze, path[i - 1]), mw_maze_position(maze, path[i]), 0},
              context);
}

// Visits the two halves of a step over a wrapped edge.
static void visit_seam(const MwMaze *maze, MwCell from, MwCell to, MwCurveVisitor *visit,
                       void *context)
{
    MwPoint start = mw_maze_position(maze, from);
    MwPoint end = mw_maze_position(maze, to);
    MwPoint step = mw_maze_offset(maze, from, to);
    visit((MwCurve){start, mw_along(start, step, 0.5), 0}, context);
    visit((MwCurve){mw_along(end, step, -0.5), end, 0}, context);
}

void mw_maze_visit_path(const MwMaze *maze, const MwCell *path, size_t count, MwCurveVisitor *visit,
                        void *context)
{
    size_t first = 0;
    for (size_t i = 1; (maze->wrap || maze->portal_entries) && i < count; i++) {
        bool portal = mw_maze_portal(maze, path[i - 1], path[i]);
        if (!portal && mw_is_zero(mw_seam_jump(maze, path[i - 1], path[i])))
            continue;
        visit_stretch(maze, path + first, i - first, visit, context);
        if (!portal)
            visit_seam(maze, path[i - 1], path[i], visit, context);
        first = i;
    }
    if (count)
        visit_stretch(maze, path + first, count - first, visit, context);
}

static void add_length(MwCurve curve, void *total)
{
    *(double *)total += mw_curve_length(curve);
}

double mw_maze_path_length(const MwMaze *maze, const MwCell *path, size_t count)
{
    // Except on a polar maze every step is exactly 1, which adding up square roots would blur.
    double step = maze->layout.shape != MW_POLAR;
    double total = count ? step * (double)(count - 1) : 0;
    if (maze->layout.shape == MW_POLAR)
        mw_maze_visit_path(maze, path, count, add_length, &total);
    for (size_t i = 1; maze->portal_entries && i < count; i++) {
        const MwPortal *portal = mw_maze_portal(maze, path[i - 1], path[i]);
        if (portal)
            total += portal->length - step;
    }
    return total;
}

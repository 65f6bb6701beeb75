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
    if (count && maze->layout.shape == MW_POLAR) {
        mw_visit_polar_path(path, count, visit, context);
        return;
    }
    for (size_t i = 1; i < count; i++)
        visit((MwCurve){mw_maze_position(maze, path[i - 1]), mw_maze_position(maze, path[i]), 0},
              context);
}

// Where a seam or portal that joins a cell to another leaves the first.
static MwPoint threshold(const MwMaze *maze, MwCell cell, MwCell other)
{
    const MwPortal *portal = mw_maze_portal(maze, cell, other);
    MwPoint way = portal ? mw_headings[portal->direction] : mw_maze_offset(maze, cell, other);
    return mw_along(mw_maze_position(maze, cell), way, 0.5);
}

void mw_maze_visit_path(const MwMaze *maze, const MwCell *path, size_t count, MwCurveVisitor *visit,
                        void *context)
{
    for (size_t i = 1; (maze->wrap || maze->portal_entries) && i < count; i++) {
        MwCell from = path[i - 1];
        MwCell to = path[i];
        if (!mw_maze_portal(maze, from, to) && mw_is_zero(mw_seam_jump(maze, from, to)))
            continue;
        visit_stretch(maze, path, i, visit, context);
        visit((MwCurve){mw_maze_position(maze, from), threshold(maze, from, to), 0}, context);
        visit((MwCurve){threshold(maze, to, from), mw_maze_position(maze, to), 0}, context);
        path += i;
        count -= i;
        i = 0;
    }
    visit_stretch(maze, path, count, visit, context);
}

static void add_length(MwCurve curve, void *total)
{
    *(double *)total += mw_curve_length(curve);
}

double mw_maze_path_length(const MwMaze *maze, const MwCell *path, size_t count)
{
    double total = 0;
    // Elsewhere every step is exactly 1, which adding up square roots would blur.
    if (maze->layout.shape == MW_POLAR)
        mw_maze_visit_path(maze, path, count, add_length, &total);
    else if (count)
        total = (double)(count - 1);

    for (size_t i = 1; maze->portal_entries && i < count; i++) {
        const MwPortal *portal = mw_maze_portal(maze, path[i - 1], path[i]);
        if (portal)
            total = total - 1 + portal->length;
    }
    return total;
}

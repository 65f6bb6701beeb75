#include "maze/geometry.h"

#include "base/maths.h"
#include "maze/shapes/lattice.h"
#include "maze/shapes/vector.h"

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
    MwBounds all = mw_maze_bounds(maze);
    bool inside = point.x >= all.low.x && point.x < all.high.x && point.y >= all.low.y &&
                  point.y < all.high.y;
    return inside ? maze->lattice->cell_at(maze, point) : MW_NO_CELL;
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

typedef struct WallVisit {
    const MwMaze *maze;
    MwCurveVisitor *visit;
    void *context;
} WallVisit;

// A wall between two floor cells belongs to the lower. If it touches the box, so does that cell.
static void visit_own_walls(MwCell cell, void *context)
{
    const WallVisit *walls = context;
    const MwMaze *maze = walls->maze;
    if (!mw_maze_is_floor(maze, cell))
        return;

    MwCell around[MW_MAX_SIDES];
    MwCurve sides[MW_MAX_SIDES];
    int count = mw_maze_neighbours(maze, cell, around);
    mw_maze_outline(maze, cell, sides);
    for (int side = 0; side < count; side++) {
        MwCell other = around[side];
        bool owned = other == MW_NO_CELL || other > cell || !mw_maze_is_floor(maze, other);
        if (owned && !(maze->open[cell] >> side & 1))
            walls->visit(sides[side], walls->context);
    }
}

void mw_maze_visit_walls(const MwMaze *maze, MwBounds box, MwCurveVisitor *visit, void *context)
{
    mw_maze_visit_cells(maze, box, visit_own_walls, &(WallVisit){maze, visit, context});
}

void mw_maze_visit_path(const MwMaze *maze, const MwCell *path, size_t count, MwCurveVisitor *visit,
                        void *context)
{
    if (count && maze->layout.shape == MW_POLAR) {
        mw_visit_polar_path(path, count, visit, context);
        return;
    }
    for (size_t i = 1; i < count; i++)
        visit((MwCurve){mw_maze_position(maze, path[i - 1]), mw_maze_position(maze, path[i]), 0},
              context);
}

static void add_length(MwCurve curve, void *total)
{
    *(double *)total += mw_curve_length(curve);
}

double mw_maze_path_length(const MwMaze *maze, const MwCell *path, size_t count)
{
    // Elsewhere every step is exactly 1, which adding up square roots would blur.
    if (maze->layout.shape != MW_POLAR)
        return count ? (double)(count - 1) : 0;
    double total = 0;
    mw_maze_visit_path(maze, path, count, add_length, &total);
    return total;
}

// The walls in a box: as they are drawn, and as a ray or a moving disc meets them.
#include "maze/shapes/vector.h"
#include "maze/ways.h"

typedef struct WallVisit {
    const MwMaze *maze;
    MwCurveVisitor *visit;
    void *context;
    const MwPoint *from; // what meets them, or NULL if they are to be drawn
    MwPoint shift;       // of the copy of a wrapped maze that is being visited
} WallVisit;

// A wall between two floor cells belongs to the lower. If it touches the box, so does that cell.
static inline bool owns(const MwMaze *maze, MwCell cell, MwCell other)
{
    return other == MW_NO_CELL || other > cell || !mw_maze_is_floor(maze, other);
}

static void visit_own_walls(MwCell cell, void *context)
{
    const WallVisit *walls = context;
    const MwMaze *maze = walls->maze;
    if (!mw_maze_is_floor(maze, cell))
        return;

    MwCell around[MW_MAX_SIDES];
    unsigned own = ~maze->open[cell] & ((1U << maze->lattice->neighbours(maze, cell, around)) - 1);
    for (unsigned rest = own; rest; rest &= rest - 1)
        own ^= (unsigned)!owns(maze, cell, around[mw_lowest_bit(rest)]) << mw_lowest_bit(rest);
    if (!own)
        return;
    MwCurve sides[MW_MAX_SIDES];
    maze->lattice->outline(maze, cell, sides);
    for (; own; own &= own - 1)
        walls->visit(sides[mw_lowest_bit(own)], walls->context);
}

// Whether a point is on the same side of a cell's edge as the cell, which the edge runs clockwise
// round.
static bool is_inside(MwCurve edge, MwPoint point)
{
    if (edge.radius == 0)
        return mw_cross(mw_minus(edge.b, edge.a), mw_minus(point, edge.a)) > 0;
    return (mw_length(point) < edge.radius) == (mw_cross(edge.a, edge.b) > 0);
}

// The same with seams and one-way sides. A seam's wall is drawn on both edges.
static void visit_own_barriers(MwCell cell, void *context)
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
        MwCurve edge = {mw_along(sides[side].a, walls->shift, 1),
                        mw_along(sides[side].b, walls->shift, 1), sides[side].radius};
        MwCell other = around[side];
        unsigned flow = mw_side_flow(maze, cell, side, other);
        bool is_wall =
            !flow && (owns(maze, cell, other) || !mw_is_zero(mw_seam_jump(maze, cell, other)));
        if (is_wall || (flow == MW_INWARD && walls->from && is_inside(edge, *walls->from)))
            walls->visit(edge, walls->context);
    }
}

void mw_maze_visit_walls(const MwMaze *maze, MwBounds box, MwCurveVisitor *visit, void *context)
{
    WallVisit walls = {.maze = maze, .visit = visit, .context = context};
    mw_maze_visit_cells(
        maze, box, maze->wrap || maze->one_ways ? visit_own_barriers : visit_own_walls, &walls);
}

void mw_visit_barriers(const MwMaze *maze, MwBounds box, MwPoint from, MwCurveVisitor *visit,
                       void *context)
{
    if (!maze->wrap && !maze->one_ways) {
        mw_maze_visit_walls(maze, box, visit, context);
        return;
    }
    WallVisit walls = {.maze = maze, .visit = visit, .context = context, .from = &from};
    MwCopies copies = mw_copies_in(maze, mw_maze_bounds(maze), box);
    while (mw_next_copy(&copies, &walls.shift)) {
        MwBounds part = {mw_minus(box.low, walls.shift), mw_minus(box.high, walls.shift)};
        mw_maze_visit_cells(maze, part, visit_own_barriers, &walls);
    }
}

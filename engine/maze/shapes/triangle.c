// Triangles whose centres are 1 apart. One points up where its row and column have an even sum.
#include "maze/shapes/lattice.h"

#define HALF_SIDE 0.86602540378443864676
#define ROW_HEIGHT 1.5

static bool points_up(int32_t column, int32_t row)
{
    return (column + row) % 2 == 0;
}

static int neighbours(const MwMaze *maze, MwCell cell, MwCell *around)
{
    int32_t width = maze->layout.width;
    int32_t column = cell % width;
    MwCell right = column + 1 < width ? cell + 1 : MW_NO_CELL;
    if (points_up(column, cell / width)) {
        around[0] = right;
        around[1] = cell + width < maze->cells ? cell + width : MW_NO_CELL;
    } else {
        around[0] = cell >= width ? cell - width : MW_NO_CELL;
        around[1] = right;
    }
    around[2] = column > 0 ? cell - 1 : MW_NO_CELL;
    return 3;
}

static int outline(const MwMaze *maze, MwCell cell, MwCurve *sides)
{
    int32_t column = cell % maze->layout.width;
    int32_t row = cell / maze->layout.width;
    double left = column * HALF_SIDE;
    double middle = (column + 1) * HALF_SIDE;
    double right = (column + 2) * HALF_SIDE;
    double top = row * ROW_HEIGHT;
    double bottom = top + ROW_HEIGHT;
    const MwPoint up[] = {{middle, top}, {right, bottom}, {left, bottom}};
    const MwPoint down[] = {{left, top}, {right, top}, {middle, bottom}};
    return mw_join_corners(points_up(column, row) ? up : down, 3, sides);
}

static MwPoint position(const MwMaze *maze, MwCell cell)
{
    int32_t column = cell % maze->layout.width;
    int32_t row = cell / maze->layout.width;
    return (MwPoint){(column + 1) * HALF_SIDE,
                     row * ROW_HEIGHT + (points_up(column, row) ? 1 : 0.5)};
}

static MwBounds bounds(const MwMaze *maze)
{
    MwLayout layout = maze->layout;
    return (MwBounds){{0, 0}, {(layout.width + 1) * HALF_SIDE, layout.height * ROW_HEIGHT}};
}

static MwCell cell_at(const MwMaze *maze, MwPoint point)
{
    int32_t column = (int32_t)(point.x / HALF_SIDE);
    int32_t row = (int32_t)(point.y / ROW_HEIGHT);
    double across = point.x / HALF_SIDE - column;
    double down = point.y / ROW_HEIGHT - row;
    if (across < (points_up(column, row) ? 1 - down : down))
        column--;
    if (column < 0 || column >= maze->layout.width || row >= maze->layout.height)
        return MW_NO_CELL;
    return row * maze->layout.width + column;
}

static void visit_cells(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context)
{
    mw_visit_grid(maze, box, (MwPoint){HALF_SIDE, ROW_HEIGHT}, (MwPoint){2 * HALF_SIDE, ROW_HEIGHT},
                  visit, context);
}

const MwLattice mw_triangle_lattice = {
    neighbours, outline, position, bounds, cell_at, visit_cells, {HALF_SIDE, ROW_HEIGHT},
};

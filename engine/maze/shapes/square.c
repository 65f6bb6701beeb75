#include "maze/shapes/lattice.h"

static int neighbours(const MwMaze *maze, MwCell cell, MwCell *around)
{
    int32_t width = maze->layout.width;
    int32_t column = cell % width;
    around[MW_NORTH] = cell >= width ? cell - width : MW_NO_CELL;
    around[MW_EAST] = column + 1 < width ? cell + 1 : MW_NO_CELL;
    around[MW_SOUTH] = cell + width < maze->cells ? cell + width : MW_NO_CELL;
    around[MW_WEST] = column > 0 ? cell - 1 : MW_NO_CELL;
    return 4;
}

static MwPoint position(const MwMaze *maze, MwCell cell)
{
    int32_t row = cell / maze->layout.width;
    return (MwPoint){cell % maze->layout.width + 0.5, row + 0.5};
}

static int outline(const MwMaze *maze, MwCell cell, MwCurve *sides)
{
    MwPoint centre = position(maze, cell);
    double x = centre.x - 0.5;
    double y = centre.y - 0.5;
    return mw_join_corners((MwPoint[]){{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}, 4, sides);
}

static MwBounds bounds(const MwMaze *maze)
{
    return (MwBounds){{0, 0}, {maze->layout.width, maze->layout.height}};
}

static MwCell cell_at(const MwMaze *maze, MwPoint point)
{
    return (int32_t)point.y * maze->layout.width + (int32_t)point.x;
}

static void visit_cells(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context)
{
    mw_visit_grid(maze, box, (MwPoint){1, 1}, (MwPoint){1, 1}, visit, context);
}

const MwLattice mw_square_lattice = {
    neighbours, outline, position, bounds, cell_at, visit_cells, {1, 1},
};

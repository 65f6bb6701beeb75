// Hexagons whose centres are 1 apart: the six-sided board, and staggered tile maps.
#include "maze/shapes/lattice.h"
#include "maze/shapes/vector.h"

#include <stdlib.h>

#define HALF_EDGE 0.28867513459481288225
#define LINE_PITCH (3 * HALF_EDGE)

// Hexagons lie in lines, which are rows unless the map staggers its columns. `along` counts half
// cells, so that a shifted line has whole numbers too.
typedef struct Place {
    int32_t along, line;
} Place;

// For rows and then for columns, clockwise: the steps to the neighbours, and to the corners, where
// `line` counts thirds of a line.
static const Place steps[2][6] = {{{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}},
                                  {{-2, 0}, {-1, 1}, {1, 1}, {2, 0}, {1, -1}, {-1, -1}}};
static const Place corners[2][6] = {{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}},
                                    {{-1, -1}, {-1, 1}, {0, 2}, {1, 1}, {1, -1}, {0, -2}}};

static bool in_columns(const MwMaze *maze)
{
    return maze->layout.stagger >= MW_STAGGER_ODD_COLUMNS;
}

static int32_t shift_of(const MwMaze *maze, int32_t line)
{
    MwStagger stagger = maze->layout.stagger;
    bool even = stagger == MW_STAGGER_EVEN_ROWS || stagger == MW_STAGGER_EVEN_COLUMNS;
    return (line + even) % 2 != 0;
}

// The first cell of a row in the board's upper half, where each row is one longer than the last.
// The lower half is the upper one turned round.
static MwCell row_start(int32_t radius, int32_t row)
{
    return row * (radius + 1) + row * (row - 1) / 2;
}

static Place place_of(const MwMaze *maze, MwCell cell)
{
    int32_t width = maze->layout.width;
    if (maze->layout.stagger) {
        int32_t line = in_columns(maze) ? cell % width : cell / width;
        int32_t index = in_columns(maze) ? cell / width : cell % width;
        return (Place){2 * index + shift_of(maze, line), line};
    }

    int32_t sign = cell > maze->cells / 2 ? -1 : 1;
    MwCell upper = sign < 0 ? maze->cells - 1 - cell : cell;
    double across = 2 * width + 1;
    int32_t row = (int32_t)((sqrt(across * across + 8.0 * upper) - across) / 2);
    return (Place){sign * (2 * (upper - row_start(width, row)) - width - row),
                   sign * (row - width)};
}

static inline MwCell cell_of(const MwMaze *maze, Place place)
{
    int32_t width = maze->layout.width;
    if (maze->layout.stagger) {
        int32_t column = in_columns(maze) ? place.line : place.along / 2;
        int32_t row = in_columns(maze) ? place.along / 2 : place.line;
        bool inside =
            place.along >= 0 && place.line >= 0 && column < width && row < maze->layout.height;
        return inside ? row * width + column : MW_NO_CELL;
    }

    int32_t row = width - abs(place.line);
    if (row < 0 || abs(place.along) > width + row)
        return MW_NO_CELL;
    int32_t along = place.line > 0 ? -place.along : place.along;
    MwCell upper = row_start(width, row) + (along + width + row) / 2;
    return place.line > 0 ? maze->cells - 1 - upper : upper;
}

// A corner of a cell, or with a zero offset its centre. Whole numbers until the last step give
// the three cells at a corner exactly the same point.
static MwPoint point_of(const MwMaze *maze, Place place, Place offset)
{
    int32_t margin = maze->layout.stagger != MW_STAGGER_NONE;
    double along = (place.along + offset.along + margin) * 0.5;
    double across = (3 * place.line + offset.line + 2 * margin) * HALF_EDGE;
    return in_columns(maze) ? (MwPoint){across, along} : (MwPoint){along, across};
}

static int neighbours(const MwMaze *maze, MwCell cell, MwCell *around)
{
    Place place = place_of(maze, cell);
    const Place *step = steps[in_columns(maze)];
    for (int side = 0; side < 6; side++)
        around[side] =
            cell_of(maze, (Place){place.along + step[side].along, place.line + step[side].line});
    return 6;
}

static int outline(const MwMaze *maze, MwCell cell, MwCurve *sides)
{
    Place place = place_of(maze, cell);
    MwPoint points[6];
    for (int i = 0; i < 6; i++)
        points[i] = point_of(maze, place, corners[in_columns(maze)][i]);
    return mw_join_corners(points, 6, sides);
}

static MwPoint position(const MwMaze *maze, MwCell cell)
{
    return point_of(maze, place_of(maze, cell), (Place){0, 0});
}

static MwBounds bounds(const MwMaze *maze)
{
    MwLayout layout = maze->layout;
    if (!layout.stagger) {
        MwPoint high = point_of(maze, (Place){2 * layout.width, layout.width}, (Place){1, 2});
        return (MwBounds){mw_scaled(high, -1), high};
    }
    int32_t length = in_columns(maze) ? layout.height : layout.width;
    int32_t lines = in_columns(maze) ? layout.width : layout.height;
    return (MwBounds){{0, 0}, point_of(maze, (Place){2 * length - 1, lines - 1}, (Place){1, 2})};
}

// A hexagon is the points nearest to its centre, which lies in one of the two lines either side.
static MwCell cell_at(const MwMaze *maze, MwPoint point)
{
    MwPoint offset = mw_minus(point, point_of(maze, (Place){0, 0}, (Place){0, 0}));
    double along = in_columns(maze) ? offset.y : offset.x;
    int32_t before = (int32_t)floor((in_columns(maze) ? offset.x : offset.y) / LINE_PITCH);

    Place places[2];
    double distances[2];
    for (int i = 0; i < 2; i++) {
        int32_t shift = shift_of(maze, before + i);
        places[i] = (Place){2 * (int32_t)floor(along - shift * 0.5 + 0.5) + shift, before + i};
        distances[i] = mw_length(mw_minus(point, point_of(maze, places[i], (Place){0, 0})));
    }
    return cell_of(maze, places[distances[1] < distances[0]]);
}

static void visit_cells(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context)
{
    if (in_columns(maze)) {
        mw_visit_grid(maze, box, (MwPoint){LINE_PITCH, 1}, (MwPoint){4 * HALF_EDGE, 1.5}, visit,
                      context);
        return;
    }
    if (maze->layout.stagger) {
        mw_visit_grid(maze, box, (MwPoint){1, LINE_PITCH}, (MwPoint){1.5, 4 * HALF_EDGE}, visit,
                      context);
        return;
    }

    int32_t top = (int32_t)ceil((box.low.y - 2 * HALF_EDGE) / LINE_PITCH);
    int32_t bottom = (int32_t)floor((box.high.y + 2 * HALF_EDGE) / LINE_PITCH);
    int32_t left = (int32_t)ceil(2 * box.low.x - 1);
    int32_t right = (int32_t)floor(2 * box.high.x + 1);
    for (int32_t line = top; line <= bottom; line++) {
        for (int32_t along = left + ((left + line) % 2 != 0); along <= right; along += 2) {
            MwCell cell = cell_of(maze, (Place){along, line});
            if (cell != MW_NO_CELL)
                visit(cell, context);
        }
    }
}

const MwLattice mw_hex_lattice = {
    neighbours, outline, position, bounds, cell_at, visit_cells, {1, LINE_PITCH},
};

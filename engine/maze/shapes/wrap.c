// Cylinders and tori. A wrapped maze has a lattice of its own, which keeps it off the fast paths of
// flat ones. That lattice asks the flat one, and then looks over the edge.
#include "maze/passage.h"
#include "maze/shapes/vector.h"
#include "maze/ways.h"

const char *const mw_wrap_names[] = {"none", "cylinder", "torus", NULL};

static const MwLattice *flat(const MwMaze *maze)
{
    return mw_flat_lattice(maze->layout);
}

MwPoint mw_maze_period(const MwMaze *maze)
{
    if (!maze->wrap)
        return (MwPoint){0, 0};
    MwPoint pitch = flat(maze)->pitch;
    if (maze->layout.stagger >= MW_STAGGER_ODD_COLUMNS)
        pitch = (MwPoint){pitch.y, pitch.x};
    return (MwPoint){pitch.x * maze->layout.width,
                     maze->wrap == MW_TORUS ? pitch.y * maze->layout.height : 0};
}

// The whole number of periods that is nearest to a length, as a length.
static double whole_periods(double length, double period)
{
    return period == 0 ? 0 : period * floor(length / period + 0.5);
}

static MwPoint nearest_copy(const MwMaze *maze, MwPoint offset)
{
    MwPoint period = mw_maze_period(maze);
    return (MwPoint){whole_periods(offset.x, period.x), whole_periods(offset.y, period.y)};
}

MwPoint mw_seam_jump(const MwMaze *maze, MwCell from, MwCell to)
{
    if (!maze->wrap)
        return (MwPoint){0, 0};
    return nearest_copy(maze, mw_minus(mw_maze_position(maze, to), mw_maze_position(maze, from)));
}

MwPoint mw_maze_offset(const MwMaze *maze, MwCell from, MwCell to)
{
    MwPoint offset = mw_minus(mw_maze_position(maze, to), mw_maze_position(maze, from));
    return maze->wrap ? mw_minus(offset, nearest_copy(maze, offset)) : offset;
}

static MwCell flat_cell_at(const MwMaze *maze, MwPoint point)
{
    return mw_box_holds(mw_maze_bounds(maze), point) ? flat(maze)->cell_at(maze, point)
                                                     : MW_NO_CELL;
}

// The edges of triangles and hexagons are ragged, so a point's cell may be in the next copy.
static bool find_copy(const MwMaze *maze, MwPoint *point)
{
    static const double shifts[] = {0, 1, -1};
    MwPoint period = mw_maze_period(maze);
    for (int i = 0; i < 9; i++) {
        MwPoint copy = {point->x + shifts[i % 3] * period.x, point->y + shifts[i / 3] * period.y};
        if (flat_cell_at(maze, copy) != MW_NO_CELL) {
            *point = copy;
            return true;
        }
    }
    return false;
}

MwPoint mw_maze_fold(const MwMaze *maze, MwPoint point)
{
    if (!maze->wrap || flat_cell_at(maze, point) != MW_NO_CELL)
        return point;
    MwPoint middle = mw_scaled(mw_maze_bounds(maze).high, 0.5);
    point = mw_minus(point, nearest_copy(maze, mw_minus(point, middle)));

    // Rounding can leave a point on the seam just outside both edges, so it may need a nudge.
    MwPoint nudged = mw_along(point, (MwPoint){1, 1}, MW_ROUNDING);
    return !find_copy(maze, &point) && find_copy(maze, &nudged) ? nudged : point;
}

MwCell mw_wrapped_cell_at(const MwMaze *maze, MwPoint point)
{
    return flat_cell_at(maze, mw_maze_fold(maze, point));
}

// A cell's neighbour is its reflection through the middle of a side.
static int neighbours(const MwMaze *maze, MwCell cell, MwCell *around)
{
    int count = flat(maze)->neighbours(maze, cell, around);
    for (int side = 0; side < count; side++) {
        if (around[side] != MW_NO_CELL)
            continue;
        MwCurve sides[MW_MAX_SIDES];
        mw_maze_outline(maze, cell, sides);
        MwPoint to_corner = mw_minus(sides[side].b, mw_maze_position(maze, cell));
        around[side] = mw_wrapped_cell_at(maze, mw_along(sides[side].a, to_corner, 1));
    }
    return count;
}

static int outline(const MwMaze *maze, MwCell cell, MwCurve *sides)
{
    return flat(maze)->outline(maze, cell, sides);
}

static MwPoint position(const MwMaze *maze, MwCell cell)
{
    return flat(maze)->position(maze, cell);
}

static MwBounds bounds(const MwMaze *maze)
{
    return flat(maze)->bounds(maze);
}

static void visit_cells(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context)
{
    flat(maze)->visit_cells(maze, box, visit, context);
}

static const MwLattice wrapped_lattice = {
    neighbours, outline, position, bounds, mw_wrapped_cell_at, visit_cells, {0, 0},
};

// With fewer than 3 cells round, two would be adjacent twice. Cells that alternate need an even
// number.
static bool check_side(MwWrap wrap, int32_t cells, bool alternates, const char *side,
                       MwError *error)
{
    if (alternates && (cells < 4 || cells % 2))
        return mw_fail(error,
                       "the edges of this %s would not fit together: its %s is %d, and must "
                       "be an even number from 4",
                       mw_wrap_names[wrap], side, cells);
    return cells >= 3 ||
           mw_fail(error, "the %s of a %s must be at least 3", side, mw_wrap_names[wrap]);
}

static bool check_wrap(MwLayout layout, MwWrap wrap, MwError *error)
{
    if ((unsigned)wrap > MW_TORUS)
        return mw_fail(error, "unknown wrap");
    if (!mw_shape_has_height(layout.shape))
        return mw_fail(error, "a %s maze cannot wrap; use square or triangle, or a tile map",
                       mw_shape_names[layout.shape]);
    bool triangles = layout.shape == MW_TRIANGLE;
    bool columns = layout.stagger >= MW_STAGGER_ODD_COLUMNS;
    bool rows = layout.stagger && !columns;
    return check_side(wrap, layout.width, triangles || columns, "width", error) &&
           (wrap == MW_CYLINDER ||
            check_side(wrap, layout.height, triangles || rows, "height", error));
}

bool mw_maze_wrap(MwMaze *maze, MwWrap wrap, MwError *error)
{
    if (wrap && !check_wrap(maze->layout, wrap, error))
        return false;
    if (wrap == maze->wrap)
        return true;
    mw_close_passages(maze);
    maze->wrap = wrap;
    maze->lattice = wrap ? &wrapped_lattice : flat(maze);
    return true;
}

MwCopies mw_copies_in(const MwMaze *maze, MwBounds drawn, MwBounds box)
{
    MwCopies copies = {.period = mw_maze_period(maze)};
    if (copies.period.x != 0) {
        copies.left = (int32_t)ceil((box.low.x - drawn.high.x) / copies.period.x);
        copies.right = (int32_t)floor((box.high.x - drawn.low.x) / copies.period.x);
    }
    if (copies.period.y != 0) {
        copies.row = (int32_t)ceil((box.low.y - drawn.high.y) / copies.period.y);
        copies.bottom = (int32_t)floor((box.high.y - drawn.low.y) / copies.period.y);
    }
    copies.column = copies.left;
    return copies;
}

bool mw_next_copy(MwCopies *copies, MwPoint *shift)
{
    if (copies->row > copies->bottom || copies->left > copies->right)
        return false;
    *shift = (MwPoint){copies->column * copies->period.x, copies->row * copies->period.y};
    if (copies->column++ == copies->right) {
        copies->column = copies->left;
        copies->row++;
    }
    return true;
}

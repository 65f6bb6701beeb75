// Generators for squares that work a row at a time.
#include "maze/carving/carve.h"
#include "maze/memory.h"

static bool heads(MwRandom *random)
{
    return mw_random_next(random) >> 63;
}

// Each cell opens north or east.
bool mw_carve_binary_tree(MwMaze *maze, MwRandom *random, MwError *error)
{
    (void)error;
    int32_t width = maze->layout.width;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        bool can_go_east = (cell + 1) % width != 0;
        if (cell >= width && (!can_go_east || heads(random)))
            mw_carve(maze, cell, MW_NORTH, cell - width);
        else if (can_go_east)
            mw_carve(maze, cell, MW_EAST, cell + 1);
    }
    return true;
}

// Each row is cut into runs, and one cell of each run opens north.
bool mw_carve_sidewinder(MwMaze *maze, MwRandom *random, MwError *error)
{
    (void)error;
    int32_t width = maze->layout.width;
    MwCell run = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if ((cell + 1) % width != 0 && (cell < width || heads(random))) {
            mw_carve(maze, cell, MW_EAST, cell + 1);
            continue;
        }
        if (cell >= width) {
            MwCell chosen = run + (MwCell)mw_pick(random, (size_t)(cell - run) + 1);
            mw_carve(maze, chosen, MW_NORTH, chosen - width);
        }
        run = cell + 1;
    }
    return true;
}

// Eller's algorithm knows only which cells of the current row are connected. Those of one set form
// a ring of columns, in order. Passages cannot cross, so two adjacent columns are in the same set
// exactly when one follows the other in its ring.
typedef struct Column {
    int32_t previous, next;
} Column;

static void merge_sets(Column *columns, int32_t left)
{
    int32_t right = left + 1;
    columns[columns[left].next].previous = columns[right].previous;
    columns[columns[right].previous].next = columns[left].next;
    columns[left].next = right;
    columns[right].previous = left;
}

static void leave_set(Column *columns, int32_t x)
{
    columns[columns[x].next].previous = columns[x].previous;
    columns[columns[x].previous].next = columns[x].next;
    columns[x] = (Column){x, x};
}

bool mw_carve_eller(MwMaze *maze, MwRandom *random, MwError *error)
{
    int32_t width = maze->layout.width;
    Column *columns = mw_array((size_t)width, sizeof *columns, error);
    if (!columns)
        return false;
    for (int32_t x = 0; x < width; x++)
        columns[x] = (Column){x, x};

    for (MwCell row = 0; row < maze->cells; row += width) {
        bool last = row + width == maze->cells;
        for (int32_t x = 0; x + 1 < width; x++) {
            if (columns[x].next != x + 1 && (last || heads(random))) {
                merge_sets(columns, x);
                mw_carve(maze, row + x, MW_EAST, row + x + 1);
            }
        }
        // The last member of a set has to carry it on to the next row.
        for (int32_t x = 0; !last && x < width; x++) {
            if (columns[x].next != x && heads(random))
                leave_set(columns, x);
            else
                mw_carve(maze, row + x, MW_SOUTH, row + x + width);
        }
    }
    free(columns);
    return true;
}

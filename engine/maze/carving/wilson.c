// Wilson's algorithm: random walks with their loops erased. Every spanning tree is equally likely.
#include "maze/carving/carve.h"
#include "maze/memory.h"

// A cell's mark is one of these, or the side by which a walk last left it.
enum {
    UNSURVEYED = 0,
    SURVEYED = MW_MAX_SIDES,
    IN_TREE,
};

// Lists a patch of floor by its distance from `first`. Returns its size, and through `length` the
// greatest of those distances.
static size_t survey(const MwMaze *maze, MwCell first, uint8_t *marks, MwCell *queue,
                     int64_t *length)
{
    size_t count = 0;
    queue[count++] = first;
    marks[first] = SURVEYED;
    *length = 0;
    for (size_t head = 0, wave_end = 1; head < count; head++) {
        if (head == wave_end) {
            wave_end = count;
            ++*length;
        }
        MwCell around[MW_MAX_SIDES];
        int sides = mw_maze_neighbours(maze, queue[head], around);
        for (int side = 0; side < sides; side++) {
            if (mw_is_uncarved(maze, around[side]) && marks[around[side]] == UNSURVEYED) {
                marks[around[side]] = SURVEYED;
                queue[count++] = around[side];
            }
        }
    }
    return count;
}

// Gives each patch of floor one cell for the walks to end at. Any is fair; one halfway through a
// flood is found sooner than a corner. Returns the length of the longest patch.
static int64_t plant_roots(const MwMaze *maze, uint8_t *marks, MwCell *queue)
{
    int64_t longest = 0;
    for (MwCell first = 0; first < maze->cells; first++) {
        if (marks[first] == UNSURVEYED && mw_maze_is_floor(maze, first)) {
            int64_t length;
            size_t count = survey(maze, first, marks, queue, &length);
            marks[queue[count / 2]] = IN_TREE;
            longest = length > longest ? length : longest;
        }
    }
    return longest;
}

// Walks until it meets the tree, or the budget runs out. Overwriting the side by which it left a
// cell erases any loop through that cell.
static bool walk(const MwMaze *maze, MwCell cell, uint8_t *marks, MwRandom *random, int64_t *budget)
{
    while (marks[cell] != IN_TREE) {
        if (--*budget < 0)
            return false;
        MwCell around[MW_MAX_SIDES];
        uint32_t side = mw_pick(random, (size_t)mw_maze_neighbours(maze, cell, around));
        if (around[side] != MW_NO_CELL && mw_maze_is_floor(maze, around[side])) {
            marks[cell] = (uint8_t)side;
            cell = around[side];
        }
    }
    return true;
}

static void carve_walk(MwMaze *maze, MwCell cell, uint8_t *marks)
{
    while (marks[cell] != IN_TREE) {
        MwCell around[MW_MAX_SIDES];
        mw_maze_neighbours(maze, cell, around);
        int side = marks[cell];
        marks[cell] = IN_TREE;
        mw_carve(maze, cell, side, around[side]);
        cell = around[side];
    }
}

static bool carve_by_walks(MwMaze *maze, uint8_t *marks, int64_t length, MwRandom *random)
{
    // A compact maze takes a dozen or so steps for each cell, but a walk needs about n^2 to get
    // along a strip n long. Refuse what would run for hours, at once if the shape shows it.
    int64_t budget = 50000000 + 150 * (int64_t)maze->cells;
    if (length * length > budget / 10)
        return false;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (!mw_maze_is_floor(maze, cell))
            continue;
        if (!walk(maze, cell, marks, random, &budget))
            return false;
        carve_walk(maze, cell, marks);
    }
    return true;
}

bool mw_carve_wilson(MwMaze *maze, MwRandom *random, MwError *error)
{
    uint8_t *marks = mw_array((size_t)maze->cells, 1, error);
    MwCell *queue = mw_array((size_t)maze->cells, sizeof *queue, error);
    bool done = marks && queue;
    if (done && !carve_by_walks(maze, marks, plant_roots(maze, marks, queue), random))
        done = mw_fail(error, "this maze is too long and thin for the wilson algorithm; "
                              "kruskal looks much the same");
    free(marks);
    free(queue);
    return done;
}

// Generation toward a difficulty: carve several mazes and keep the nearest, then keep each small
// change to it that takes it no further away. The effort is counted, not timed, so the result
// depends on the recipe alone.
#include "maze/carving/carve.h"
#include "maze/measure.h"
#include "maze/memory.h"

enum {
    BUDGET = 20000000, // cells searched
    MOST_CHANGES = 8000,
    MOST_CARVINGS = 500,
    FIRST_CARVINGS = 16, // when small changes are to follow
};

typedef struct Steering {
    MwMaze *maze;
    const MwRecipe *recipe;
    MwRandom *random;
    int64_t budget;
    int32_t best_miss;
    int32_t carvings;
} Steering;

static bool should_go_on(const Steering *steering)
{
    return steering->budget > 0 && steering->best_miss > steering->recipe->difficulty / 50;
}

// Measures the maze, and says whether it is as near to the target as any before it.
static bool judge(Steering *steering, bool *is_best, MwError *error)
{
    const MwMaze *maze = steering->maze;
    MwSpan span;
    MwMeasures measures = {0};
    if (!mw_maze_farthest_pair(maze, &span, error) ||
        (span.steps && !mw_maze_measure(maze, span.from, span.to, &measures, error)))
        return false;
    steering->budget -= (span.searches + 4) * (int64_t)maze->cells;

    int32_t miss = abs(measures.difficulty - steering->recipe->difficulty);
    *is_best = miss <= steering->best_miss;
    if (*is_best)
        steering->best_miss = miss;
    return true;
}

static bool carve_nearest(Steering *steering, int32_t carvings, MwError *error)
{
    MwRandom best = *steering->random;
    bool is_best = false;
    for (; carvings && should_go_on(steering); carvings--) {
        MwRandom before = *steering->random;
        steering->carvings++;
        if (!mw_carve_recipe(steering->maze, steering->recipe, steering->random, error) ||
            !judge(steering, &is_best, error))
            return false;
        best = is_best ? before : best;
    }
    return is_best || mw_carve_recipe(steering->maze, steering->recipe, &best, error);
}

// Opens a random wall and closes a passage on the loop that this makes, so a tree stays a tree.
static bool try_change(Steering *steering, MwCell *loop, MwError *error)
{
    MwMaze *maze = steering->maze;
    MwCell around[MW_MAX_SIDES];
    MwCell a = (MwCell)mw_pick(steering->random, (size_t)maze->cells);
    MwCell b = around[mw_pick(steering->random, (size_t)mw_maze_neighbours(maze, a, around))];
    if (b == MW_NO_CELL || mw_maze_linked(maze, a, b) || !maze->open[a] || !maze->open[b])
        return true;
    size_t count;
    if (!mw_maze_path(maze, &(MwSearch){.sources = {&a, 1}, .goals = {&b, 1}}, loop, &count, error))
        return false;

    const MwCell *cut = loop + mw_pick(steering->random, count - 1);
    mw_maze_unlink(maze, cut[0], cut[1]);
    mw_maze_link(maze, a, b);
    bool is_best;
    if (!judge(steering, &is_best, error))
        return false;
    if (!is_best) {
        mw_maze_unlink(maze, a, b);
        mw_maze_link(maze, cut[0], cut[1]);
    }
    return true;
}

static bool steer(Steering *steering, MwError *error)
{
    // A change would spoil a room, a braid's count or the plan of the rings.
    const MwRecipe *recipe = steering->recipe;
    if (recipe->rooms || recipe->braid != 0 || recipe->algorithm == MW_RINGS)
        return carve_nearest(steering, MOST_CARVINGS, error);

    MwCell *loop = mw_array((size_t)steering->maze->cells, sizeof *loop, error);
    bool done = loop && carve_nearest(steering, FIRST_CARVINGS, error);
    for (int32_t i = 0; done && i < MOST_CHANGES && should_go_on(steering); i++)
        done = try_change(steering, loop, error);
    free(loop);
    return done;
}

bool mw_carve_toward(MwMaze *maze, const MwRecipe *recipe, MwRandom *random, int64_t *effort,
                     MwError *error)
{
    Steering steering = {maze, recipe, random, BUDGET, INT32_MAX, 0};
    bool done = steer(&steering, error);
    *effort = BUDGET - steering.budget + steering.carvings * mw_carving_effort(maze, recipe);
    return done;
}

#include "maze/generate.h"

#include "maze/carving/carve.h"
#include "maze/carving/effort.h"
#include "maze/ways.h"

const char *const mw_algorithm_names[] = {
    "backtracker", "wilson",   "kruskal",    "prim",        "hunt-and-kill", "growing-tree",
    "eller",       "division", "sidewinder", "binary-tree", "rings",         NULL,
};

static MwCarver *const carvers[MW_ALGORITHM_COUNT] = {
    mw_carve_backtracker,   mw_carve_wilson,       mw_carve_kruskal, mw_carve_prim,
    mw_carve_hunt_and_kill, mw_carve_growing_tree, mw_carve_eller,   mw_carve_division,
    mw_carve_sidewinder,    mw_carve_binary_tree,  mw_carve_rings,
};

bool mw_has_solid_cells(const MwMaze *maze)
{
    uint8_t solid = 0;
    size_t end = mw_maze_state_bytes(maze->cells);
    for (size_t i = (size_t)maze->cells; i < end; i++)
        solid |= maze->open[i];
    return solid;
}

MwCell mw_carve_onward(MwMaze *maze, MwCell cell, MwRandom *random)
{
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    int choices[MW_MAX_SIDES];
    size_t count = 0;
    for (int side = 0; side < sides; side++) {
        choices[count] = side;
        count += mw_is_uncarved(maze, around[side]);
    }
    if (!count)
        return MW_NO_CELL;

    int side = choices[mw_pick(random, count)];
    mw_carve(maze, cell, side, around[side]);
    return around[side];
}

void mw_shuffle(int32_t *items, size_t count, MwRandom *random)
{
    for (; count > 1; count--) {
        size_t chosen = mw_pick(random, count);
        int32_t item = items[chosen];
        items[chosen] = items[count - 1];
        items[count - 1] = item;
    }
}

bool mw_recipe_check(const MwMaze *maze, const MwRecipe *recipe, MwError *error)
{
    if ((unsigned)recipe->algorithm >= MW_ALGORITHM_COUNT)
        return mw_fail(error, "unknown maze algorithm");
    if (!(recipe->braid >= 0 && recipe->braid <= 100))
        return mw_fail(error, "braid is a percentage, from 0 to 100");
    if (recipe->rooms < 0 || recipe->room_size < 0 || recipe->room_size == 1)
        return mw_fail(error, "rooms must number 0 or more, and their size must be at least 2");
    if (recipe->difficulty < 0)
        return mw_fail(error, "difficulty cannot be negative");
    if (recipe->algorithm < MW_ELLER)
        return true;

    const char *name = mw_algorithm_names[recipe->algorithm];
    const char *advice = "backtracker, wilson, kruskal, prim, hunt-and-kill or growing-tree";
    MwMazeShape needed = recipe->algorithm == MW_RINGS ? MW_POLAR : MW_SQUARE;
    if (maze->layout.shape != needed)
        return mw_fail(error, "the %s algorithm makes only %s mazes; for the %s shape use %s", name,
                       mw_shape_names[needed], mw_shape_names[maze->layout.shape], advice);
    if (mw_has_solid_cells(maze))
        return mw_fail(error, "the %s algorithm cannot follow a mask; use %s", name, advice);
    return true;
}

static void reverse(uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        uint8_t byte = bytes[i];
        bytes[i] = bytes[count - 1 - i];
        bytes[count - 1 - i] = byte;
    }
}

static void rotate(uint8_t *bytes, size_t count, size_t by)
{
    reverse(bytes, by);
    reverse(bytes + by, count - by);
    reverse(bytes, count);
}

// The generators for squares alone never cross an edge, so their maze is slid round to lie over it.
static void roll(MwMaze *maze, MwRandom *random)
{
    size_t width = (size_t)maze->layout.width;
    size_t height = (size_t)maze->layout.height;
    size_t columns = 1 + mw_pick(random, width - 1);
    for (size_t row = 0; row < height; row++)
        rotate(maze->open + row * width, width, columns);
    if (maze->wrap == MW_TORUS)
        rotate(maze->open, width * height, width * (1 + mw_pick(random, height - 1)));
}

bool mw_carve_recipe(MwMaze *maze, const MwRecipe *recipe, MwRandom *random, MwError *error)
{
    mw_close_passages(maze);
    if (!carvers[recipe->algorithm](maze, random, error))
        return false;
    if (maze->wrap && recipe->algorithm >= MW_ELLER)
        roll(maze, random);
    int32_t room_size = recipe->room_size ? recipe->room_size : 4;
    if (recipe->rooms && !mw_carve_rooms(maze, recipe->rooms, room_size, random, error))
        return false;
    return recipe->braid == 0 ||
           mw_maze_braid(maze, recipe->braid, mw_random_next(random), (MwCells){0}, error);
}

int64_t mw_carving_effort(const MwMaze *maze, const MwRecipe *recipe)
{
    return maze->cells + (int64_t)recipe->rooms * MW_TRIES_PER_ROOM;
}

bool mw_maze_generate_counted(MwMaze *maze, const MwRecipe *recipe, int64_t *effort, MwError *error)
{
    MwRandom random = {recipe->seed};
    if (!mw_recipe_check(maze, recipe, error))
        return false;
    *effort = mw_carving_effort(maze, recipe);
    return recipe->difficulty ? mw_carve_toward(maze, recipe, &random, effort, error)
                              : mw_carve_recipe(maze, recipe, &random, error);
}

bool mw_maze_generate(MwMaze *maze, const MwRecipe *recipe, MwError *error)
{
    int64_t effort;
    return mw_maze_generate_counted(maze, recipe, &effort, error);
}

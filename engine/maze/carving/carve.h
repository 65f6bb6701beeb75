// The generators, and what they share. Private to the library.
#ifndef MW_MAZE_CARVE_H
#define MW_MAZE_CARVE_H

#include "base/random.h"
#include "maze/generate.h"
#include "maze/shapes/lattice.h"

// Carves a maze in which every wall stands.
typedef bool MwCarver(MwMaze *maze, MwRandom *random, MwError *error);

MwCarver mw_carve_backtracker, mw_carve_wilson, mw_carve_kruskal, mw_carve_prim,
    mw_carve_hunt_and_kill, mw_carve_growing_tree, mw_carve_eller, mw_carve_division,
    mw_carve_sidewinder, mw_carve_binary_tree, mw_carve_rings;

// What mw_carve_backtracker does on any shape. Its path for squares must carve the same maze.
MwCarver mw_carve_any_backtracker;

enum {
    MW_TRIES_PER_ROOM = 50
};

bool mw_carve_rooms(MwMaze *maze, int32_t count, int32_t size, MwRandom *random, MwError *error);

// Carves afresh by a valid recipe: once, or as often as its difficulty needs.
bool mw_carve_recipe(MwMaze *maze, const MwRecipe *recipe, MwRandom *random, MwError *error);
bool mw_carve_toward(MwMaze *maze, const MwRecipe *recipe, MwRandom *random, int64_t *effort,
                     MwError *error);

// About how many cells and room sites one carving looks at.
int64_t mw_carving_effort(const MwMaze *maze, const MwRecipe *recipe);

bool mw_has_solid_cells(const MwMaze *maze);

// Opens a side of `cell`, beyond which lies `other`.
static inline void mw_carve(MwMaze *maze, MwCell cell, int side, MwCell other)
{
    maze->open[cell] |= 1U << side;
    maze->open[other] |= 1U << mw_side_back(maze, cell, side, other);
}

// Whether there is floor here that no passage leads to yet.
static inline bool mw_is_uncarved(const MwMaze *maze, MwCell cell)
{
    return cell != MW_NO_CELL && !maze->open[cell] && mw_maze_is_floor(maze, cell);
}

static inline uint32_t mw_pick(MwRandom *random, size_t count)
{
    return mw_random_below(random, (uint32_t)count);
}

// Carves from a cell into a random uncarved neighbour and returns it, or MW_NO_CELL if it has none.
MwCell mw_carve_onward(MwMaze *maze, MwCell cell, MwRandom *random);

void mw_shuffle(int32_t *items, size_t count, MwRandom *random);

// Disjoint sets, in an array that starts as zeros. An entry is 0 for the leader of a set, and
// otherwise one more than a lower member, nearer to the leader.
static inline int32_t mw_set_leader(int32_t *sets, int32_t member)
{
    while (sets[member]) {
        int32_t above = sets[member] - 1;
        if (!sets[above])
            return above;
        sets[member] = sets[above];
        member = sets[above] - 1;
    }
    return member;
}

// Merges the sets of two members; false if they were one already.
static inline bool mw_set_join(int32_t *sets, int32_t a, int32_t b)
{
    a = mw_set_leader(sets, a);
    b = mw_set_leader(sets, b);
    if (a != b)
        sets[a > b ? a : b] = (a > b ? b : a) + 1;
    return a != b;
}

#endif

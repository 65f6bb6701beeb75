#include "maze/structure.h"

#include "maze/memory.h"
#include "maze/ways.h"

#include <string.h>

enum {
    UNLABELLED = -1,
};

static void label_region(const MwMaze *maze, MwCell first, int32_t label, int32_t *labels,
                         MwCell *stack)
{
    bool plain = mw_maze_is_plain(maze);
    size_t depth = 0;
    stack[depth++] = first;
    labels[first] = label;
    while (depth) {
        MwCell links[MW_MAX_WAYS];
        int count = mw_ways(maze, plain, stack[--depth], MW_BOTH_WAYS, links);
        for (int i = 0; i < count; i++) {
            if (labels[links[i]] == UNLABELLED) {
                labels[links[i]] = label;
                stack[depth++] = links[i];
            }
        }
    }
}

bool mw_maze_components(const MwMaze *maze, MwCells blocked, int32_t *labels, int32_t *count,
                        MwError *error)
{
    MwCell *stack = mw_array((size_t)maze->cells, sizeof *stack, error);
    if (!stack)
        return false;
    for (MwCell cell = 0; cell < maze->cells; cell++)
        labels[cell] = mw_maze_is_floor(maze, cell) ? UNLABELLED : 0;
    for (size_t i = 0; i < blocked.count; i++)
        labels[blocked.items[i]] = 0;

    *count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (labels[cell] == UNLABELLED)
            label_region(maze, cell, ++*count, labels, stack);
    }
    free(stack);
    return true;
}

// A cell in Hopcroft and Tarjan's depth-first search.
typedef struct Visit {
    int32_t depth;   // from 1; 0 until the search comes
    int32_t highest; // the least depth that one passage reaches from this cell or those below it
    MwCell parent;
    uint8_t tried; // of its ways
    bool finished;
} Visit;

// Goes down from a cell to the next that the search has not come to, or returns MW_NO_CELL.
static MwCell descend(const MwMaze *maze, bool plain, MwCell cell, Visit *visits)
{
    Visit *here = &visits[cell];
    if (here->finished)
        return MW_NO_CELL;
    MwCell ways[MW_MAX_WAYS];
    int count = mw_ways(maze, plain, cell, MW_BOTH_WAYS, ways);
    for (int i = here->tried; i < count;) {
        MwCell next = ways[i++];
        if (!visits[next].depth) {
            here->tried = (uint8_t)i;
            here->finished = i == count || (i + 1 == count && ways[i] == here->parent);
            visits[next] = (Visit){here->depth + 1, here->depth + 1, cell, 0, false};
            mw_look_ahead(visits, sizeof *visits, cell, next);
            return next;
        }
        if (next != here->parent && visits[next].depth < here->highest)
            here->highest = visits[next].depth;
    }
    return MW_NO_CELL;
}

// Leaves a cell with a parent only if the passage to that is a bridge.
static void search_region(const MwMaze *maze, MwCell root, Visit *visits, bool *cuts)
{
    bool plain = mw_maze_is_plain(maze);
    int root_branches = 0;
    visits[root] = (Visit){1, 1, MW_NO_CELL, 0, false};
    for (MwCell cell = root;;) {
        MwCell next = descend(maze, plain, cell, visits);
        if (next != MW_NO_CELL) {
            cell = next;
            continue;
        }
        if (cell == root)
            return;

        Visit *here = &visits[cell];
        cell = here->parent;
        Visit *above = &visits[cell];
        if (here->highest >= above->depth && (cell != root || ++root_branches > 1))
            cuts[cell] = true;
        if (here->highest <= above->depth)
            here->parent = MW_NO_CELL;
        if (here->highest < above->highest)
            above->highest = here->highest;
    }
}

// The caller frees the visits.
static Visit *search_all(const MwMaze *maze, bool *cuts, MwError *error)
{
    Visit *visits = mw_array((size_t)maze->cells, sizeof *visits, error);
    if (!visits)
        return NULL;
    memset(cuts, 0, (size_t)maze->cells * sizeof *cuts);
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (!visits[cell].depth)
            search_region(maze, cell, visits, cuts);
    }
    return visits;
}

bool mw_maze_bottlenecks(const MwMaze *maze, bool *cuts, MwCell *across, MwError *error)
{
    Visit *visits = search_all(maze, cuts, error);
    if (!visits)
        return false;
    for (MwCell cell = 0; cell < maze->cells; cell++)
        across[cell] = visits[cell].parent;
    free(visits);
    return true;
}

bool mw_maze_chokepoints(const MwMaze *maze, bool *cuts, uint8_t *bridges, MwError *error)
{
    Visit *visits = search_all(maze, cuts, error);
    if (!visits)
        return false;
    memset(bridges, 0, (size_t)maze->cells);
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell other = visits[cell].parent;
        int side = other == MW_NO_CELL ? -1 : mw_maze_side(maze, cell, other);
        if (side >= 0 && mw_side_flow(maze, cell, side, other)) {
            bridges[cell] |= 1U << side;
            bridges[other] |= 1U << mw_side_back(maze, cell, side, other);
        }
    }
    free(visits);
    return true;
}

#include "maze/structure.h"

#include "maze/memory.h"
#include "maze/shapes/lattice.h"

#include <string.h>

enum {
    UNLABELLED = -1,
};

static void label_region(const MwMaze *maze, MwCell first, int32_t label, int32_t *labels,
                         MwCell *stack)
{
    size_t depth = 0;
    stack[depth++] = first;
    labels[first] = label;
    while (depth) {
        MwCell links[MW_MAX_SIDES];
        int count = mw_links(maze, stack[--depth], links);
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
    uint8_t untried; // open sides
} Visit;

static void search_region(const MwMaze *maze, MwCell root, Visit *visits, bool *cuts,
                          uint8_t *bridges)
{
    int root_branches = 0;
    visits[root] = (Visit){1, 1, MW_NO_CELL, maze->open[root]};
    for (MwCell cell = root; cell != root || visits[root].untried;) {
        Visit *here = &visits[cell];
        if (here->untried) {
            MwCell around[MW_MAX_SIDES];
            mw_maze_neighbours(maze, cell, around);
            MwCell next = around[mw_lowest_bit(here->untried)];
            here->untried &= here->untried - 1;
            if (!visits[next].depth) {
                visits[next] = (Visit){here->depth + 1, here->depth + 1, cell, maze->open[next]};
                mw_look_ahead(visits, sizeof *visits, cell, next);
                cell = next;
            } else if (next != here->parent && visits[next].depth < here->highest) {
                here->highest = visits[next].depth;
            }
            continue;
        }

        MwCell parent = here->parent;
        Visit *above = &visits[parent];
        if (here->highest >= above->depth && (parent != root || ++root_branches > 1))
            cuts[parent] = true;
        if (here->highest > above->depth) {
            unsigned side = (unsigned)mw_maze_side(maze, cell, parent) % MW_MAX_SIDES;
            bridges[cell] |= 1U << side;
            bridges[parent] |= 1U << mw_side_back(maze, cell, (int)side, parent);
        }
        if (here->highest < above->highest)
            above->highest = here->highest;
        cell = parent;
    }
}

bool mw_maze_chokepoints(const MwMaze *maze, bool *cuts, uint8_t *bridges, MwError *error)
{
    Visit *visits = mw_array((size_t)maze->cells, sizeof *visits, error);
    if (!visits)
        return false;
    memset(cuts, 0, (size_t)maze->cells * sizeof *cuts);
    memset(bridges, 0, (size_t)maze->cells);
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (!visits[cell].depth)
            search_region(maze, cell, visits, cuts, bridges);
    }
    free(visits);
    return true;
}

// Following passages, for the library's own loops. Private to the library.
#ifndef MW_MAZE_WAYS_H
#define MW_MAZE_WAYS_H

#include "maze/passage.h"
#include "maze/shapes/lattice.h"

// Has the compiler lay out a loop for the maze with no such passages.
#define MW_RARELY(condition) __builtin_expect(!!(condition), 0)

// mw_maze_ways, as quick as mw_links if the maze is `plain`. The caller asks that outside its loop.
static inline int mw_ways(const MwMaze *maze, bool plain, MwCell cell, MwFlow flow,
                          MwCell ways[MW_MAX_WAYS])
{
    return MW_RARELY(!plain) ? mw_maze_ways(maze, cell, flow, ways) : mw_links(maze, cell, ways);
}

// How a side of `cell`, beyond which lies `other`, can be crossed: an MwFlow, or 0 for a wall.
static inline unsigned mw_side_flow(const MwMaze *maze, MwCell cell, int side, MwCell other)
{
    unsigned out = maze->open[cell] >> side & 1;
    if (!MW_RARELY(maze->one_ways) || other == MW_NO_CELL)
        return out * MW_BOTH_WAYS;
    return out | (maze->open[other] >> mw_side_back(maze, cell, side, other) & 1) * MW_INWARD;
}

// Whether any side or portal is one-way.
bool mw_has_one_ways(const MwMaze *maze);

typedef struct MwPortals {
    const MwPortal *items;
    int count;
} MwPortals;

// A cell's portals as seen from it, in order of their far cells.
MwPortals mw_portals_at(const MwMaze *maze, MwCell cell);

// Returns whether there was one.
bool mw_remove_portal(MwMaze *maze, MwCell a, MwCell b);
bool mw_reserve_portals(MwMaze *maze, int32_t entries, MwError *error);

// Builds every wall and removes every portal.
void mw_close_passages(MwMaze *maze);

// The unit vector of each direction.
extern const MwPoint mw_headings[MW_DIRECTION_COUNT];

static inline MwDirection mw_opposite(MwDirection direction)
{
    return (direction + MW_DIRECTION_COUNT / 2) % MW_DIRECTION_COUNT;
}

// The best direction for a portal from a cell to another: `wish` if that is not in use. The portal
// that the two have now does not count. MW_SPARE_DIRECTION if portals have taken all.
MwDirection mw_spare_direction(const MwMaze *maze, MwCell from, MwCell to, MwDirection wish);

#endif

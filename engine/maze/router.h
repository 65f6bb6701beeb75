// Shortest paths for many queries on a large maze, from an index that is built once. Where a maze
// is a tree the answer is read off without a search; elsewhere shortcuts and landmarks keep the
// search small. For a few queries, or with costs or blocked cells, use search.h.
#ifndef MW_MAZE_ROUTER_H
#define MW_MAZE_ROUTER_H

#include "maze/maze.h"

typedef struct MwRouter MwRouter;

typedef enum MwMoves {
    // Through passages, on any shape. A route lists every cell. The index needs every way to lead
    // back, so while a passage is one-way each query is a plain search.
    MW_MOVES_LINKED,
    // In eight directions over square tiles, at most 32767 each way, whose only walls are solid
    // cells, with no wrap, portal or one-way side. A diagonal step is sqrt 2 long and needs floor
    // on both sides. A route lists its start, the cells where it turns, and its goal.
    MW_MOVES_DIAGONAL,
} MwMoves;

typedef struct MwRoute {
    const MwCell *cells; // the router's own, until its next query
    size_t count;        // 0 if there is no way
    double length;       // -1 if there is no way
} MwRoute;

// Builds the index. The maze must outlive the router, which serves one thread at a time.
MwRouter *mw_router_new(const MwMaze *maze, MwMoves moves, MwError *error);
void mw_router_free(MwRouter *router);

// Finds a shortest route; there is none from or to a solid cell. If the maze has been edited, this
// first builds the index again. Only that, or a plain search, can fail.
bool mw_router_find(MwRouter *router, MwCell from, MwCell to, MwRoute *route, MwError *error);

// How much memory the router holds.
size_t mw_router_bytes(const MwRouter *router);

#endif

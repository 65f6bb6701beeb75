// Weighted graphs, and the queries that the router asks of them. Private to the library.
#ifndef MW_MAZE_ROUTER_GRAPH_H
#define MW_MAZE_ROUTER_GRAPH_H

#include "maze/memory.h"

#include <stdint.h>

// The weights of a step on a grid. Whole numbers make equal lengths compare equal, and this
// ratio is within 1e-7 of sqrt 2.
enum {
    MW_STRAIGHT = 2378,
    MW_DIAGONAL = 3363,
};

#define MW_NO_WAY (INT64_MAX / 4)

typedef struct MwEdge {
    int32_t to, weight;
} MwEdge;

// Node n's edges are from first[n] up to first[n + 1]. Each has a twin in the other direction.
typedef struct MwGraph {
    int32_t nodes;
    int32_t *first;
    MwEdge *edges;
    int32_t *names; // what a path lists for each node
    bool on_grid;   // whether names are tiles, as mw_tile makes them, and weights are grid steps
} MwGraph;

static inline int32_t mw_tile(int32_t x, int32_t y)
{
    return y << 16 | x;
}

static inline int32_t mw_tile_x(int32_t tile)
{
    return tile & 0xffff;
}

static inline int32_t mw_tile_y(int32_t tile)
{
    return tile >> 16;
}

// The weight of the way between two tiles when nothing is in it.
static inline int32_t mw_open_weight(int32_t a, int32_t b)
{
    int32_t across = abs(mw_tile_x(a) - mw_tile_x(b));
    int32_t down = abs(mw_tile_y(a) - mw_tile_y(b));
    int32_t slant = across < down ? across : down;
    return (across + down - 2 * slant) * MW_STRAIGHT + slant * MW_DIAGONAL;
}

// One end of a query: a point that is `cost` away from each of some nodes.
typedef struct MwAccess {
    int32_t node;
    int64_t cost;
} MwAccess;

typedef struct MwEnd {
    MwAccess *ways;
    int32_t count;
} MwEnd;

// The best way found so far: its cost, and which of each end's accesses it uses.
typedef struct MwCrossing {
    int64_t cost;
    int32_t start, goal;
} MwCrossing;

// Makes the arrays for a graph of `nodes`, with room for some edges.
bool mw_graph_allocate(MwGraph *graph, size_t edges, MwPool *pool, MwError *error);

#endif

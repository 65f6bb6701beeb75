// Shortest paths on a weighted graph, for the router. Private to the library.
//
// Stripping dead ends until none is left splits a graph into a *core*, where all its loops are, and
// a *forest* of trees that hang from the core's nodes. A shortest path climbs a tree, crosses the
// core and descends another tree, or else stays within one tree. Only the core needs a search.
#ifndef MW_MAZE_NETWORK_H
#define MW_MAZE_NETWORK_H

#include "maze/heap.h"
#include "maze/memory.h"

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

// The forest. Each tree is cut into chains that follow the heavier branch, so that any path in it
// is a few runs of `names`.
typedef struct MwBranch {
    int64_t distance; // to the root
    int32_t depth;    // the same in edges
    int32_t place;    // in `names`
    int32_t top;      // the depth of the chain's first node
    int32_t above;    // that node's parent
    int32_t root;     // as a node of the core
} MwBranch;

typedef struct MwForest {
    MwBranch *branches; // by node
    int32_t *names;
} MwForest;

// Splits a graph. All that is kept comes from the pool, the core's graph included.
bool mw_forest_build(MwForest *forest, MwGraph *core, const MwGraph *graph, MwPool *pool,
                     MwError *error);

// The node where the ways up from two nodes of one tree meet.
const MwBranch *mw_forest_meeting(const MwForest *forest, int32_t a, int32_t b);

// Both write the names of a node and those above it, as far as the one at `depth` + 1, and return
// the end of what they wrote. One goes upward and the other downward.
int32_t *mw_forest_climb(const MwForest *forest, int32_t node, int32_t depth, int32_t *path);
int32_t *mw_forest_descend(const MwForest *forest, int32_t depth, int32_t node, int32_t *path);

// The core, searched by A* with bounds from the distances to some landmarks.
typedef struct MwCore MwCore;

// The best way found so far: its cost, and which of each end's accesses it uses.
typedef struct MwCrossing {
    int64_t cost;
    int32_t start, goal;
} MwCrossing;

// `most_ways` is the most accesses that an end will have.
MwCore *mw_core_build(const MwGraph *graph, int32_t most_ways, MwPool *pool, MwError *error);

// Looks for a way that is cheaper than `best`, and returns whether there is one. `target` is the
// goal's name.
bool mw_core_search(MwCore *core, MwEnd start, MwEnd goal, int32_t target, MwCrossing *best);

// Writes the names along the way that the last search found to a node; returns their end.
int32_t *mw_core_retrace(const MwCore *core, int32_t node, int32_t *path);

// The two together.
typedef struct MwNetwork {
    MwForest forest;
    MwCore *core;
    MwAccess *roots; // working room for both ends of a query
} MwNetwork;

bool mw_network_build(MwNetwork *network, const MwGraph *graph, int32_t most_ways, MwPool *pool,
                      MwError *error);

// Writes the names along a shortest path between two ends and returns how many, or 0 if there is
// none. `target` is the goal's name.
size_t mw_network_find(MwNetwork *network, MwEnd start, MwEnd goal, int32_t target, int32_t *path);

#endif

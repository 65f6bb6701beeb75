// A contraction hierarchy (Geisberger and others), built only as far as is cheap. Private to the
// library.
//
// Nodes are removed one by one, and a shortcut takes the place of each shortest way that went
// through one. A removed node keeps its edges, which all lead up to nodes that outlasted it. The
// nodes left at the end are the core. A shortest path then goes up, perhaps across the core, and
// down, so a query climbs from both ends and searches only the core.
#ifndef MW_MAZE_HIERARCHY_H
#define MW_MAZE_HIERARCHY_H

#include "maze/routing/router_graph.h"

enum {
    MW_CORE_LEVEL = 255, // every other node is lower, and above all whose edges lead to it
};

// What an edge stands for is its *detour*: 0 for itself, else a shortcut's index, which is negated
// for the opposite direction.
typedef struct MwShortcut {
    int32_t first, middle, second; // a detour, a node's name and a detour
} MwShortcut;

typedef struct MwContraction {
    MwGraph graph;
    int32_t *detours; // by edge
    uint8_t *levels;  // by node
    MwShortcut *shortcuts;
} MwContraction;

bool mw_contract(MwContraction *contraction, const MwGraph *graph, MwPool *pool, MwPool *scratch,
                 MwError *error);

typedef struct MwHierarchy MwHierarchy;

MwHierarchy *mw_hierarchy_build(const MwGraph *graph, MwPool *pool, MwPool *scratch,
                                MwError *error);

// Looks for a way that is cheaper than `best`, and returns whether there is one. `target` is the
// goal's name.
bool mw_hierarchy_search(MwHierarchy *hierarchy, MwEnd start, MwEnd goal, int32_t target,
                         MwCrossing *best);

// Writes the names along the way that the last search found, and returns their end.
int32_t *mw_hierarchy_retrace(const MwHierarchy *hierarchy, int32_t *path);

#endif

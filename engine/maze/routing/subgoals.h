// A tile map as a subgoal graph (Uras, Koenig and Hernandez). Private to the library.
//
// A shortest way in eight directions bends only beside the outer corners of walls, so those tiles,
// the subgoals, are the only nodes needed. Two are joined if every direct way between them is clear
// of walls and of other subgoals.
#ifndef MW_MAZE_SUBGOALS_H
#define MW_MAZE_SUBGOALS_H

#include "maze/maze.h"
#include "maze/routing/router_graph.h"

typedef struct MwSubgoals {
    int32_t width;
    struct MwTile *tiles;
    int32_t most_ways; // the most that mw_subgoals_connect can find
} MwSubgoals;

// Surveys a map, keeping what queries need in `pool`. The graph comes from `scratch`.
bool mw_subgoals_build(MwSubgoals *subgoals, MwGraph *graph, const MwMaze *maze, MwPool *pool,
                       MwPool *scratch, MwError *error);

// Finds the subgoals that a floor tile leads to directly; a subgoal leads only to itself.
MwEnd mw_subgoals_connect(const MwSubgoals *subgoals, int32_t tile, MwAccess *ways);

// Whether the way between two floor tiles that goes diagonally first, then straight, is clear.
bool mw_subgoals_clear(const MwSubgoals *subgoals, int32_t from, int32_t to);

#endif

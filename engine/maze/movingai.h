// Reads the maps and queries of the Moving AI pathfinding benchmarks. Texts end with a NUL, and an
// error starts with the line that it is on.
#ifndef MW_MAZE_MOVINGAI_H
#define MW_MAZE_MOVINGAI_H

#include "maze/maze.h"

typedef struct MwQuery {
    MwCell from, to;
    double length; // the published one
} MwQuery;

// A .map file as a tile map. '.', 'G' and 'S' are floor; '@', 'O', 'T' and 'W' are solid.
MwMaze *mw_movingai_map(const char *text, MwError *error);

// The queries of a .scen file for that map, to be released with free().
MwQuery *mw_movingai_queries(const char *text, const MwMaze *map, size_t *count, MwError *error);

#endif

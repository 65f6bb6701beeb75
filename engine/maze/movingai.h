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

// What to make of a .map file. All zeroes gives what mw_movingai_map does.
typedef struct MwTerrainDef {
    bool water;            // 'W' alone is floor: water is crossed from water, and never from land
    int32_t width, height; // the size to scale the map to; 0 for its own
} MwTerrainDef;

MwMaze *mw_movingai_terrain(const char *text, MwTerrainDef def, MwError *error);

// The size that a .scen file wants its map scaled to, if that is the file called `name` (without
// folders). Otherwise all zeroes.
MwTerrainDef mw_movingai_scale(const char *text, const char *name);

// The queries of a .scen file for that map, to be released with free().
MwQuery *mw_movingai_queries(const char *text, const MwMaze *map, size_t *count, MwError *error);

#endif

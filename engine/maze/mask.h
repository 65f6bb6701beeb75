// A maze in the outline of a picture. Mask a maze, then generate it.
#ifndef MW_MAZE_MASK_H
#define MW_MAZE_MASK_H

#include "maze/maze.h"

// Rows of pixels, true where there is ink.
typedef struct MwMask {
    int32_t width, height;
    bool *ink;
} MwMask;

// Reads a picture drawn in UTF-8 text, a character a pixel, in which all but spaces and full stops
// are ink. The caller frees `ink`.
bool mw_mask_from_text(MwMask *mask, const char *text, size_t length, MwError *error);

// Fits the picture into the maze's bounds, centred and in proportion, and makes solid each cell
// whose centre is not on ink. Fails if that leaves no floor.
bool mw_maze_mask(MwMaze *maze, const MwMask *mask, MwError *error);

#endif

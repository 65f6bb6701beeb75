// What can be seen. The cost follows the radius, not the size of the maze.
#ifndef MW_MAZE_VISION_H
#define MW_MAZE_VISION_H

#include "maze/geometry.h"

// Lists, in order, `cell` and the floor cells whose centres lie within `radius` of its centre with
// no wall between. A line may graze a corner. It goes on over a wrapped edge, and through a
// one-way side only in its direction. A cell also sees where its own portals lead, if they are no
// longer than `radius`. Unless a passage is one-way, if a sees b, b sees a.
size_t mw_maze_sight(const MwMaze *maze, MwCell cell, double radius, MwCell *seen, size_t capacity);

// Lists, clockwise, the outline of what `eye` sees within a finite radius; nothing if it is not on
// the floor. If the result exceeds `capacity`, the points stored mean nothing. Light that goes
// over a wrapped edge is listed beyond it.
size_t mw_maze_light(const MwMaze *maze, MwPoint eye, double radius, MwPoint *outline,
                     size_t capacity);

#endif

// Free movement against the true segments and arcs of a maze's walls.
#ifndef MW_MAZE_COLLISION_H
#define MW_MAZE_COLLISION_H

#include "maze/geometry.h"

typedef struct MwHit {
    double fraction; // of the move, made before the touch
    MwPoint normal;  // the unit vector from the wall to the disc's centre
} MwHit;

// Moves a disc from `start` by `move`, both finite, and reports the first wall that it meets,
// however long the move. A disc that already touches a wall hits it at once, unless it is moving
// away from it or along it. A one-way side is a wall from its far side. A move goes on over a
// wrapped edge, and then its cost follows the area that it spans; see mw_maze_fold.
bool mw_maze_sweep(const MwMaze *maze, MwPoint start, MwPoint move, double radius, MwHit *hit);

#endif

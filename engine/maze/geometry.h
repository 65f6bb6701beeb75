// Where a maze's cells and walls lie. Y points down, a corridor is 1 wide and walls have no
// thickness. Hex and polar mazes are centred on the origin; the others start there.
#ifndef MW_MAZE_GEOMETRY_H
#define MW_MAZE_GEOMETRY_H

#include "maze/maze.h"

typedef struct MwPoint {
    double x, y;
} MwPoint;

typedef struct MwBounds {
    MwPoint low, high;
} MwBounds;

// A segment from a to b or, if `radius` is not 0, the short arc between them round the origin.
typedef struct MwCurve {
    MwPoint a, b;
    double radius;
} MwCurve;

typedef enum MwDirection {
    MW_UP,
    MW_UP_RIGHT,
    MW_RIGHT,
    MW_DOWN_RIGHT,
    MW_DOWN,
    MW_DOWN_LEFT,
    MW_LEFT,
    MW_UP_LEFT,
    MW_DIRECTION_COUNT,
} MwDirection;

// "up", "up-right" and so on, by MwDirection; ends with NULL.
extern const char *const mw_direction_names[];

typedef void MwCellVisitor(MwCell cell, void *context);
typedef void MwCurveVisitor(MwCurve curve, void *context);

// How many straight pieces stay within 0.002 of a curve, and the point where one of them starts.
// Piece number `pieces` starts at the curve's end.
int mw_curve_pieces(MwCurve curve);
MwPoint mw_curve_point(MwCurve curve, int piece, int pieces);
double mw_curve_length(MwCurve curve);

MwBounds mw_maze_bounds(const MwMaze *maze);
MwPoint mw_maze_position(const MwMaze *maze, MwCell cell);

// The cell under a point, or MW_NO_CELL. A point may lie over a wrapped edge.
MwCell mw_maze_cell_at(const MwMaze *maze, MwPoint point);

// Stores a cell's sides, which run clockwise in the order of its neighbours; returns how many.
int mw_maze_outline(const MwMaze *maze, MwCell cell, MwCurve sides[MW_MAX_SIDES]);

// Visits, in order, every cell that touches a box and some that are just outside it.
void mw_maze_visit_cells(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context);

// Visits, once each, the walls that touch a box and some that are just outside it. A wall on a
// wrapped edge is on the opposite one too. A one-way side is no wall.
void mw_maze_visit_walls(const MwMaze *maze, MwBounds box, MwCurveVisitor *visit, void *context);

// Visits the line along the middle of a path's corridors; each cell is adjacent to the last, or
// shares a portal with it. On a polar maze it goes round the rings by arcs and through each gap
// along a radius. It breaks off at a seam or portal, and resumes at the other end.
void mw_maze_visit_path(const MwMaze *maze, const MwCell *path, size_t count, MwCurveVisitor *visit,
                        void *context);
double mw_maze_path_length(const MwMaze *maze, const MwCell *path, size_t count);

// The neighbour nearest to a direction on screen, within 60 degrees, or MW_NO_CELL; ties go
// clockwise. `toward` chooses among the open ones, `facing` among all. Portals count for both.
MwCell mw_maze_toward(const MwMaze *maze, MwCell cell, MwDirection direction);
MwCell mw_maze_facing(const MwMaze *maze, MwCell cell, MwDirection direction);

// The direction that best leads to an adjacent cell, or through a portal. If they are linked,
// mw_maze_toward agrees, unless more than eight ways lead out of the cell.
MwDirection mw_maze_direction(const MwMaze *maze, MwCell from, MwCell to);

#endif

// What a shape supplies: adjacency and geometry, and nothing else. Private to the library.
#ifndef MW_MAZE_LATTICE_H
#define MW_MAZE_LATTICE_H

#include "maze/bits.h"
#include "maze/geometry.h"

typedef struct MwLattice {
    int (*neighbours)(const MwMaze *maze, MwCell cell, MwCell *neighbours);
    int (*outline)(const MwMaze *maze, MwCell cell, MwCurve *sides);
    MwPoint (*position)(const MwMaze *maze, MwCell cell);
    MwBounds (*bounds)(const MwMaze *maze);
    // The point and the box have been confined to the bounds, so they convert safely to integers.
    MwCell (*cell_at)(const MwMaze *maze, MwPoint point);
    void (*visit_cells)(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context);
    MwPoint pitch; // from one column and row to the next, if it has them
} MwLattice;

extern const MwLattice mw_square_lattice, mw_hex_lattice, mw_polar_lattice, mw_triangle_lattice;

const MwLattice *mw_flat_lattice(MwLayout layout);

// The sides of a square cell.
enum {
    MW_NORTH,
    MW_EAST,
    MW_SOUTH,
    MW_WEST,
};

// Whether its cells are squares, and it does not wrap.
static inline bool mw_is_flat_grid(const MwMaze *maze)
{
    return maze->lattice == &mw_square_lattice;
}

// mw_maze_links for inner loops. An open side never faces the border, so squares need no division.
static inline int mw_links(const MwMaze *maze, MwCell cell, MwCell links[MW_MAX_SIDES])
{
    unsigned open = maze->open[cell];
    int count = 0;
    if (mw_is_flat_grid(maze)) {
        const MwCell steps[] = {-maze->layout.width, 1, maze->layout.width, -1};
        for (int side = MW_NORTH; side <= MW_WEST; side++) {
            links[count] = cell + steps[side];
            count += (int)(open >> side & 1);
        }
        return count;
    }
    MwCell around[MW_MAX_SIDES];
    maze->lattice->neighbours(maze, cell, around);
    for (; open; open &= open - 1)
        links[count++] = around[mw_lowest_bit(open)];
    return count;
}

// The side of `other` that faces `cell`, given the side of `cell` that faces `other`.
static inline unsigned mw_side_back(const MwMaze *maze, MwCell cell, int side, MwCell other)
{
    if (mw_is_flat_grid(maze))
        return (unsigned)side ^ 2;
    if (maze->lattice == &mw_hex_lattice)
        return (unsigned)(side + 3) % 6;
    return (unsigned)mw_maze_side(maze, other, cell) % MW_MAX_SIDES;
}

// `visit_cells` for rows and columns `pitch` apart, whose cells each fit in a box of `extent`.
void mw_visit_grid(const MwMaze *maze, MwBounds box, MwPoint pitch, MwPoint extent,
                   MwCellVisitor *visit, void *context);

// Joins corners into the sides of a polygon, and returns their number.
int mw_join_corners(const MwPoint *corners, int count, MwCurve *sides);

// A polar maze's first cell in a ring, and the number of cells there. The centre is ring 0.
int64_t mw_ring_start(int32_t ring);
int32_t mw_ring_cells(int32_t ring);

// mw_maze_visit_path for polar mazes.
void mw_visit_polar_path(const MwCell *path, size_t count, MwCurveVisitor *visit, void *context);

// mw_maze_cell_at for wrapped mazes.
MwCell mw_wrapped_cell_at(const MwMaze *maze, MwPoint point);

// How far one is carried in the drawing by going the short way between two cells.
MwPoint mw_seam_jump(const MwMaze *maze, MwCell from, MwCell to);

// Goes through the copies of something `drawn` that would touch a box if a wrapped maze were laid
// out without end, and gives how far each is shifted. A flat maze has one copy.
typedef struct MwCopies {
    MwPoint period;
    int32_t column, row, left, right, bottom;
} MwCopies;

MwCopies mw_copies_in(const MwMaze *maze, MwBounds drawn, MwBounds box);
bool mw_next_copy(MwCopies *copies, MwPoint *shift);

// mw_maze_visit_walls for what comes from a point: it meets the walls over a wrapped edge too, and
// the one-way sides that are against it.
void mw_visit_barriers(const MwMaze *maze, MwBounds box, MwPoint from, MwCurveVisitor *visit,
                       void *context);

#endif

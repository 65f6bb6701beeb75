// A maze as a graph: cells counted from 0, each with up to eight sides in clockwise order, each
// side open or walled. A shape decides only which cells are adjacent and where they lie.
// passage.h adds one-way sides, wrapped edges and portals.
//
// Throughout the library a cell passed in must belong to the maze, and an answer, ties included,
// depends on the maze and the arguments alone. A function that takes a `capacity` stores at most
// that many items and returns how many there are, as snprintf does.
#ifndef MW_MAZE_MAZE_H
#define MW_MAZE_MAZE_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int32_t MwCell;

enum {
    MW_NO_CELL = -1,
    MW_MAX_SIDES = 8,
    MW_MAX_CELLS = 1 << 28,
};

typedef enum MwMazeShape {
    MW_SQUARE,   // width by height
    MW_HEX,      // a hexagon of pointy-topped hexagons; width is its radius
    MW_POLAR,    // a centre and `width` rings, numbered outward and clockwise from north
    MW_TRIANGLE, // height rows of width triangles, the first pointing up
    MW_TILES,    // width by height, where walls are solid cells
    MW_SHAPE_COUNT,
} MwMazeShape;

// Makes a tile map's cells hexagons, by shifting every other row or column (counted from 0).
typedef enum MwStagger {
    MW_STAGGER_NONE,
    MW_STAGGER_ODD_ROWS,
    MW_STAGGER_EVEN_ROWS,
    MW_STAGGER_ODD_COLUMNS,
    MW_STAGGER_EVEN_COLUMNS,
} MwStagger;

typedef struct MwLayout {
    MwMazeShape shape;
    int32_t width;
    int32_t height; // unused by hex and polar mazes
    MwStagger stagger;
} MwLayout;

typedef enum MwWrap {
    MW_NO_WRAP,
    MW_CYLINDER, // the left edge meets the right
    MW_TORUS,    // and the top meets the bottom
} MwWrap;

// Read the fields freely; change them only through the functions.
typedef struct MwMaze {
    MwLayout layout;
    MwCell cells;
    uint64_t revision; // grows with each edit
    const struct MwLattice *lattice;
    MwWrap wrap;
    int32_t one_ways;         // how many sides can be crossed in only one direction
    struct MwPortal *portals; // each twice, as seen from either end
    int32_t portal_entries, portal_capacity;
    bool allocates;
    // A byte for each cell, with a bit set for each side by which it can be left; then a bit for
    // each cell, set if it is solid.
    uint8_t open[];
} MwMaze;

// "square", "hex" and so on, by MwMazeShape; ends with NULL.
extern const char *const mw_shape_names[];

// Whether a shape's size is a width and a height, as against one number.
bool mw_shape_has_height(MwMazeShape shape);

// How many cells a layout has, or 0 with an error if it is impossible or has over `limit`.
MwCell mw_layout_cells(MwLayout layout, MwCell limit, MwError *error);

// A maze that is all floor, with every wall standing.
MwMaze *mw_maze_new(MwLayout layout, MwError *error);
void mw_maze_free(MwMaze *maze);

// The same in the caller's memory, which holds mw_maze_bytes(cells) zeros. The layout is valid.
size_t mw_maze_bytes(MwCell cells);
MwMaze *mw_maze_init(void *zeros, MwLayout layout);

// Stores the walls and passages if `capacity` is enough, and returns their size in any case. For a
// plain maze that is mw_maze_state_bytes(cells), and they are its `open` bytes.
size_t mw_maze_save(const MwMaze *maze, void *state, size_t capacity);
size_t mw_maze_state_bytes(MwCell cells);

// Replaces the contents with those saved from a maze of the same layout and wrap. They need not be
// trusted: if they are refused, the maze is left with every wall standing.
bool mw_maze_restore(MwMaze *maze, const void *state, size_t size, MwError *error);

// How many portals a saved state of this size would give the maze.
int32_t mw_saved_portals(const MwMaze *maze, size_t size);

// The same straight from another maze, which is far quicker. It is an edit only if they differ.
bool mw_maze_copy(MwMaze *maze, const MwMaze *model, MwError *error);

// Stores the cell beyond each side, MW_NO_CELL at the border, and returns the number of sides.
int mw_maze_neighbours(const MwMaze *maze, MwCell cell, MwCell neighbours[MW_MAX_SIDES]);

// Stores the cells beyond the open sides, and returns how many. For portals too, see mw_maze_ways.
int mw_maze_links(const MwMaze *maze, MwCell cell, MwCell links[MW_MAX_SIDES]);

// Stores, in ascending order, the higher cells beyond those of `sides` (a set of bits) that are
// open either way, and returns how many. Asking each cell in turn lists every open side, sorted.
int mw_maze_passages(const MwMaze *maze, MwCell cell, unsigned sides, MwCell higher[MW_MAX_SIDES]);

// Which side of `cell` faces `other`, or -1 if they are not adjacent.
int mw_maze_side(const MwMaze *maze, MwCell cell, MwCell other);

// Whether a passage leads from a to b.
bool mw_maze_linked(const MwMaze *maze, MwCell a, MwCell b);

// Both return false, and change nothing, unless the cells are adjacent; linking also needs floor.
// Unlinking also removes a portal, wherever its ends are.
bool mw_maze_link(MwMaze *maze, MwCell a, MwCell b);
bool mw_maze_unlink(MwMaze *maze, MwCell a, MwCell b);

// Makes a cell solid and walls it in, or makes it floor that is open to all the floor around it.
void mw_maze_set_floor(MwMaze *maze, MwCell cell, bool floor);

// Makes a tile map of a maze: `tiles` has a character for each cell, '#' for solid ones, and
// adjacent floor is linked.
void mw_maze_set_tiles(MwMaze *maze, const char *tiles);

static inline bool mw_maze_is_floor(const MwMaze *maze, MwCell cell)
{
    return !(maze->open[maze->cells + cell / 8] >> (cell % 8) & 1);
}

// Whether every passage is a side that is open both ways.
static inline bool mw_maze_is_plain(const MwMaze *maze)
{
    return !(maze->one_ways | maze->portal_entries);
}

// How many passages a cell has, in or out.
int mw_maze_way_count(const MwMaze *maze, MwCell cell);

static inline bool mw_maze_is_dead_end(const MwMaze *maze, MwCell cell)
{
    if (!mw_maze_is_plain(maze))
        return mw_maze_way_count(maze, cell) == 1;
    unsigned open = maze->open[cell];
    return open && !(open & (open - 1));
}

#endif

#include "maze/maze.h"

#include "maze/ways.h"

#include <stdlib.h>
#include <string.h>

const char *const mw_shape_names[] = {"square", "hex", "polar", "triangle", "tiles", NULL};

bool mw_shape_has_height(MwMazeShape shape)
{
    return shape != MW_HEX && shape != MW_POLAR;
}

const MwLattice *mw_flat_lattice(MwLayout layout)
{
    switch (layout.shape) {
    case MW_HEX:
        return &mw_hex_lattice;
    case MW_POLAR:
        return &mw_polar_lattice;
    case MW_TRIANGLE:
        return &mw_triangle_lattice;
    default:
        return layout.stagger ? &mw_hex_lattice : &mw_square_lattice;
    }
}

static int64_t count_cells(MwLayout layout)
{
    int64_t width = layout.width;
    if (mw_shape_has_height(layout.shape))
        return width * layout.height;
    if (width > 1 << 20)
        return INT64_MAX;
    return layout.shape == MW_HEX ? 3 * width * (width + 1) + 1 : mw_ring_start(layout.width + 1);
}

static bool check_layout(MwLayout layout, MwCell limit, MwError *error)
{
    if ((unsigned)layout.shape >= MW_SHAPE_COUNT ||
        (unsigned)layout.stagger > MW_STAGGER_EVEN_COLUMNS)
        return mw_fail(error, "unknown maze shape");
    if (layout.stagger && layout.shape != MW_TILES)
        return mw_fail(error, "only a tile map can be staggered");

    const char *name = mw_shape_names[layout.shape];
    if (layout.width < 1 || (mw_shape_has_height(layout.shape) && layout.height < 1))
        return mw_fail(error, "the size of a %s maze must be at least 1", name);
    if (layout.shape == MW_TRIANGLE && layout.width == 1 && layout.height > 2)
        return mw_fail(error, "a triangle maze 1 wide falls apart; make it at least 2 wide");
    if (count_cells(layout) > limit)
        return mw_fail(error,
                       "this %s maze is too large: the limit is %d cells; use a smaller size", name,
                       limit);
    return true;
}

MwCell mw_layout_cells(MwLayout layout, MwCell limit, MwError *error)
{
    if (!check_layout(layout, limit < MW_MAX_CELLS ? limit : MW_MAX_CELLS, error))
        return 0;
    return (MwCell)count_cells(layout);
}

size_t mw_maze_bytes(MwCell cells)
{
    return sizeof(MwMaze) + mw_maze_state_bytes(cells);
}

MwMaze *mw_maze_init(void *zeros, MwLayout layout)
{
    MwMaze *maze = zeros;
    maze->layout = layout;
    maze->cells = (MwCell)count_cells(layout);
    maze->lattice = mw_flat_lattice(layout);
    return maze;
}

MwMaze *mw_maze_new(MwLayout layout, MwError *error)
{
    MwCell cells = mw_layout_cells(layout, MW_MAX_CELLS, error);
    if (!cells)
        return NULL;

    void *zeros = calloc(1, mw_maze_bytes(cells));
    if (!zeros) {
        mw_error_set(error, "out of memory for a maze of %d cells", cells);
        return NULL;
    }
    MwMaze *maze = mw_maze_init(zeros, layout);
    maze->allocates = true;
    return maze;
}

void mw_maze_free(MwMaze *maze)
{
    if (maze && maze->allocates)
        free(maze->portals);
    free(maze);
}

int mw_maze_neighbours(const MwMaze *maze, MwCell cell, MwCell neighbours[MW_MAX_SIDES])
{
    return maze->lattice->neighbours(maze, cell, neighbours);
}

int mw_maze_links(const MwMaze *maze, MwCell cell, MwCell links[MW_MAX_SIDES])
{
    return mw_links(maze, cell, links);
}

int mw_maze_side(const MwMaze *maze, MwCell cell, MwCell other)
{
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    for (int side = 0; side < sides; side++) {
        if (around[side] == other)
            return side;
    }
    return -1;
}

bool mw_maze_linked(const MwMaze *maze, MwCell a, MwCell b)
{
    int side = mw_maze_side(maze, a, b);
    if (side >= 0 && maze->open[a] >> side & 1)
        return true;
    const MwPortal *portal = maze->portal_entries ? mw_maze_portal(maze, a, b) : NULL;
    return portal && portal->flow & MW_OUTWARD;
}

static bool is_one_way(unsigned flow)
{
    return flow == MW_OUTWARD || flow == MW_INWARD;
}

// Gives the side between two cells an MwFlow, or with 0 a wall, if they are adjacent.
static inline bool set_passage(MwMaze *maze, MwCell a, MwCell b, unsigned flow)
{
    int side = mw_maze_side(maze, a, b);
    if (side < 0)
        return false;
    if (MW_RARELY(maze->portal_entries))
        mw_remove_portal(maze, a, b);
    unsigned old = mw_side_flow(maze, a, side, b);
    if (old != flow) {
        maze->open[a] ^= ((old ^ flow) & MW_OUTWARD) << side;
        maze->open[b] ^= (old ^ flow) / MW_INWARD << mw_side_back(maze, a, side, b);
        maze->one_ways += is_one_way(flow) - is_one_way(old);
        maze->revision++;
    }
    return true;
}

bool mw_maze_link(MwMaze *maze, MwCell a, MwCell b)
{
    return mw_maze_is_floor(maze, a) && mw_maze_is_floor(maze, b) &&
           set_passage(maze, a, b, MW_BOTH_WAYS);
}

bool mw_maze_link_one_way(MwMaze *maze, MwCell from, MwCell to)
{
    return mw_maze_is_floor(maze, from) && mw_maze_is_floor(maze, to) &&
           set_passage(maze, from, to, MW_OUTWARD);
}

bool mw_maze_unlink(MwMaze *maze, MwCell a, MwCell b)
{
    return set_passage(maze, a, b, 0) || (maze->portal_entries && mw_remove_portal(maze, a, b));
}

void mw_close_passages(MwMaze *maze)
{
    memset(maze->open, 0, (size_t)maze->cells);
    maze->one_ways = maze->portal_entries = 0;
    maze->revision++;
}

static void mark_floor(MwMaze *maze, MwCell cell, bool floor)
{
    if (mw_maze_is_floor(maze, cell) != floor) {
        maze->open[maze->cells + cell / 8] ^= 1U << (cell % 8);
        maze->revision++;
    }
}

void mw_maze_set_floor(MwMaze *maze, MwCell cell, bool floor)
{
    mark_floor(maze, cell, floor);
    while (!floor && maze->portal_entries && mw_portals_at(maze, cell).count)
        mw_remove_portal(maze, cell, mw_portals_at(maze, cell).items->to);

    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    for (int side = 0; side < sides; side++) {
        MwCell other = around[side];
        if (other != MW_NO_CELL && mw_maze_is_floor(maze, other) &&
            !(maze->portal_entries && mw_maze_portal(maze, cell, other)))
            set_passage(maze, cell, other, floor ? MW_BOTH_WAYS : 0);
    }
}

void mw_maze_set_tiles(MwMaze *maze, const char *tiles)
{
    mw_close_passages(maze);
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell around[MW_MAX_SIDES];
        int sides = tiles[cell] == '#' ? 0 : mw_maze_neighbours(maze, cell, around);
        for (int side = 0; side < sides; side++) {
            if (around[side] != MW_NO_CELL && tiles[around[side]] != '#')
                maze->open[cell] |= 1U << side;
        }
        mark_floor(maze, cell, tiles[cell] != '#');
    }
}

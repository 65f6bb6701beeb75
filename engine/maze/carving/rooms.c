// Opens rooms in a finished maze, on any shape: a room is the cells whose centres lie in a box.
// The doors that a room makes redundant are walled up, so that it adds no way round the maze.
#include "maze/carving/carve.h"
#include "maze/memory.h"
#include "maze/shapes/vector.h"

enum {
    MOST_REMEMBERED = 1 << 16, // sites
};

// A site that has been tried is never any good again: it has failed, or it has a room.
typedef enum Verdict {
    UNTRIED,
    OUTSIDE,
    SPENT,
} Verdict;

typedef struct Site {
    const MwMaze *maze;
    MwBounds box;
    int32_t *rooms; // each cell's room, counted from 1, or 0
    int32_t room;
    int32_t cells, inner_walls;
    bool taken;
} Site;

static inline bool holds(const Site *site, MwCell cell)
{
    return mw_box_holds(site->box, mw_maze_position(site->maze, cell));
}

// A site is no good if it has a solid cell, or touches another room.
static void survey(MwCell cell, void *context)
{
    Site *site = context;
    if (site->taken || !holds(site, cell))
        return;
    site->cells++;
    site->taken = !mw_maze_is_floor(site->maze, cell) || site->rooms[cell];
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(site->maze, cell, around);
    for (int side = 0; side < sides; side++) {
        site->taken |= around[side] != MW_NO_CELL && site->rooms[around[side]];
        site->inner_walls += around[side] > cell && holds(site, around[side]);
    }
}

static void claim(MwCell cell, void *context)
{
    Site *site = context;
    if (holds(site, cell))
        site->rooms[cell] = site->room;
}

// Makes a room of the box, numbered one more than `*made`, if it can be one.
static Verdict try_site(const MwMaze *maze, MwBounds box, int32_t *rooms, int32_t *made)
{
    MwBounds all = mw_maze_bounds(maze);
    if (!(box.high.x < all.high.x + 0.5 && box.high.y < all.high.y + 0.5))
        return OUTSIDE;

    Site site = {.maze = maze, .box = box, .room = *made + 1};
    site.rooms = rooms;
    mw_maze_visit_cells(maze, box, survey, &site);
    // With no loop in it, a room would be just a corridor.
    if (!site.taken && site.cells >= 4 && site.inner_walls >= site.cells) {
        mw_maze_visit_cells(maze, box, claim, &site);
        ++*made;
    }
    return SPENT;
}

static bool choose_sites(const MwMaze *maze, int32_t count, int32_t size, int32_t *rooms,
                         MwRandom *random, MwError *error)
{
    // A small maze has so few sites that most tries would repeat an earlier one.
    int64_t sides = size - 1;
    bool remember = sides * sides <= MOST_REMEMBERED / maze->cells;
    uint8_t *verdicts = mw_array(remember ? (size_t)(sides * sides * maze->cells) : 1, 1, error);
    if (!verdicts)
        return false;

    // However much is asked for, look at each cell only so many times.
    int64_t effort = 100000 + 3 * (int64_t)maze->cells;
    int64_t tries = (int64_t)count * MW_TRIES_PER_ROOM;
    for (int32_t made = 0; made < count && tries > 0 && effort > 0; tries--) {
        MwCell cell = (MwCell)mw_pick(random, (size_t)maze->cells);
        int64_t width = 2 + (int64_t)mw_pick(random, (size_t)sides);
        int64_t height = 2 + (int64_t)mw_pick(random, (size_t)sides);
        int64_t site = remember ? (cell * sides + width - 2) * sides + height - 2 : 0;
        if (!remember || verdicts[site] == UNTRIED) {
            MwPoint corner = mw_maze_position(maze, cell);
            MwPoint low = {corner.x - 0.25, corner.y - 0.25};
            MwBounds box = {low, {low.x + (double)width, low.y + (double)height}};
            verdicts[site] = (uint8_t)try_site(maze, box, rooms, &made);
        }
        effort -= verdicts[site] == SPENT ? width * height : 1;
    }
    free(verdicts);
    return true;
}

// Opens the rooms, and gathers into sets what is connected without their doors.
static void open_rooms(MwMaze *maze, const int32_t *rooms, int32_t *sets)
{
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell around[MW_MAX_SIDES];
        int sides = mw_maze_neighbours(maze, cell, around);
        for (int side = 0; side < sides; side++) {
            if (around[side] < cell || rooms[around[side]] != rooms[cell])
                continue;
            if (rooms[cell])
                mw_carve(maze, cell, side, around[side]);
            if (maze->open[cell] >> side & 1)
                mw_set_join(sets, cell, around[side]);
        }
    }
}

static void close_spare_doors(MwMaze *maze, const int32_t *rooms, int32_t *sets, MwCell *order,
                              MwRandom *random)
{
    size_t count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (rooms[cell])
            order[count++] = cell;
    }
    mw_shuffle(order, count, random);
    for (size_t i = 0; i < count; i++) {
        MwCell links[MW_MAX_SIDES];
        int link_count = mw_links(maze, order[i], links);
        for (int j = 0; j < link_count; j++) {
            if (!rooms[links[j]] && !mw_set_join(sets, order[i], links[j]))
                mw_maze_unlink(maze, order[i], links[j]);
        }
    }
}

bool mw_carve_rooms(MwMaze *maze, int32_t count, int32_t size, MwRandom *random, MwError *error)
{
    int32_t *rooms = mw_array(3 * (size_t)maze->cells, sizeof *rooms, error);
    if (!rooms)
        return false;
    int32_t *sets = rooms + maze->cells;
    bool done = choose_sites(maze, count, size, rooms, random, error);
    if (done) {
        open_rooms(maze, rooms, sets);
        close_spare_doors(maze, rooms, sets, sets + maze->cells, random);
    }
    free(rooms);
    return done;
}

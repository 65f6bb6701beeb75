// A maze's walls and passages as bytes: its `open` array and then, unless it is plain, the number
// of its one-way sides and each of its portals. Numbers are little-endian.
#include "maze/ways.h"

#include <string.h>

enum {
    COUNT_BYTES = 4,
    PORTAL_BYTES = 2 * 4 + 3 + 3 * 8,
};

static void put(uint8_t **at, int bytes, uint64_t number)
{
    for (int i = 0; i < bytes; i++)
        *(*at)++ = (uint8_t)(number >> 8 * i);
}

static uint64_t take(const uint8_t **at, int bytes)
{
    uint64_t number = 0;
    for (int i = 0; i < bytes; i++)
        number |= (uint64_t) * (*at)++ << 8 * i;
    return number;
}

typedef union Real {
    double number;
    uint64_t bits;
} Real;

static void put_portal(uint8_t **at, const MwPortal *portal)
{
    put(at, 4, (uint64_t)portal->from);
    put(at, 4, (uint64_t)portal->to);
    put(at, 1, portal->flow);
    put(at, 1, portal->direction);
    put(at, 1, portal->back);
    put(at, 8, (Real){portal->length}.bits);
    put(at, 8, (Real){portal->offset.x}.bits);
    put(at, 8, (Real){portal->offset.y}.bits);
}

static bool take_portal(const uint8_t **at, MwMaze *maze)
{
    uint64_t from = take(at, 4);
    uint64_t to = take(at, 4);
    if (from >= (uint64_t)maze->cells || to >= (uint64_t)maze->cells)
        return false;
    MwPortal portal = {.from = (MwCell)from, .to = (MwCell)to};
    portal.flow = (MwFlow)take(at, 1);
    portal.direction = (MwDirection)take(at, 1);
    portal.back = (MwDirection)take(at, 1);
    portal.length = (Real){.bits = take(at, 8)}.number;
    portal.offset.x = (Real){.bits = take(at, 8)}.number;
    portal.offset.y = (Real){.bits = take(at, 8)}.number;
    return portal.direction < MW_DIRECTION_COUNT && portal.back < MW_DIRECTION_COUNT &&
           !mw_maze_linked(maze, portal.from, portal.to) &&
           !mw_maze_linked(maze, portal.to, portal.from) && mw_maze_add_portal(maze, portal, NULL);
}

size_t mw_maze_state_bytes(MwCell cells)
{
    return (size_t)cells + ((size_t)cells + 7) / 8;
}

size_t mw_maze_save(const MwMaze *maze, void *state, size_t capacity)
{
    size_t walls = mw_maze_state_bytes(maze->cells);
    size_t rest = COUNT_BYTES + (size_t)maze->portal_entries / 2 * PORTAL_BYTES;
    size_t size = mw_maze_is_plain(maze) ? walls : walls + rest;
    if (size > capacity)
        return size;

    uint8_t *at = (uint8_t *)memcpy(state, maze->open, walls) + walls;
    if (size > walls)
        put(&at, COUNT_BYTES, (uint64_t)maze->one_ways);
    for (int32_t i = 0; i < maze->portal_entries; i++) {
        if (mw_portal_is_first(&maze->portals[i]))
            put_portal(&at, &maze->portals[i]);
    }
    return size;
}

int32_t mw_saved_portals(const MwMaze *maze, size_t size)
{
    size_t walls = mw_maze_state_bytes(maze->cells);
    size_t count = size > walls ? (size - walls) / PORTAL_BYTES : 0;
    return count < MW_MAX_PORTALS ? (int32_t)count : MW_MAX_PORTALS;
}

// Searches follow open sides without looking, so each must lead to floor. Counts the one-way sides.
static bool survey(MwMaze *maze, MwCell cell)
{
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    unsigned open = maze->open[cell];
    if (open >> sides || (open && !mw_maze_is_floor(maze, cell)))
        return false;
    for (; open; open &= open - 1) {
        int side = mw_lowest_bit(open);
        MwCell other = around[side];
        if (other == MW_NO_CELL || !mw_maze_is_floor(maze, other))
            return false;
        maze->one_ways += !(maze->open[other] >> mw_side_back(maze, cell, side, other) & 1);
    }
    return true;
}

static bool read_state(MwMaze *maze, const uint8_t *state, size_t size)
{
    size_t walls = mw_maze_state_bytes(maze->cells);
    int32_t portals = mw_saved_portals(maze, size);
    if (size != walls && size != walls + COUNT_BYTES + (size_t)portals * PORTAL_BYTES)
        return false;
    memcpy(maze->open, state, walls);
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (!survey(maze, cell))
            return false;
    }
    if (size == walls)
        return !maze->one_ways;

    const uint8_t *at = state + walls;
    bool sound = take(&at, COUNT_BYTES) == (uint64_t)maze->one_ways;
    for (; sound && portals; portals--)
        sound = take_portal(&at, maze);
    return sound && !mw_maze_is_plain(maze);
}

bool mw_maze_restore(MwMaze *maze, const void *state, size_t size, MwError *error)
{
    maze->one_ways = maze->portal_entries = 0;
    maze->revision++;
    bool has_room = mw_reserve_portals(maze, 2 * mw_saved_portals(maze, size), error);
    if (has_room && read_state(maze, state, size))
        return true;
    maze->one_ways = maze->portal_entries = 0;
    memset(maze->open, 0, mw_maze_state_bytes(maze->cells));
    return has_room &&
           mw_fail(error, "the saved maze is damaged: its passages do not fit its shape");
}

static bool is_same_portal(const MwPortal *a, const MwPortal *b)
{
    return a->from == b->from && a->to == b->to && a->flow == b->flow &&
           a->direction == b->direction && a->back == b->back && a->length == b->length &&
           a->offset.x == b->offset.x && a->offset.y == b->offset.y;
}

bool mw_maze_copy(MwMaze *maze, const MwMaze *model, MwError *error)
{
    MwLayout a = maze->layout;
    MwLayout b = model->layout;
    if (a.shape != b.shape || a.width != b.width || a.stagger != b.stagger ||
        maze->cells != model->cells || maze->wrap != model->wrap)
        return mw_fail(error, "these mazes differ in shape or size");
    if (!mw_reserve_portals(maze, model->portal_entries, error))
        return false;

    size_t walls = mw_maze_state_bytes(maze->cells);
    bool same = maze->portal_entries == model->portal_entries &&
                memcmp(maze->open, model->open, walls) == 0;
    for (int32_t i = 0; i < model->portal_entries; i++) {
        same = same && is_same_portal(&maze->portals[i], &model->portals[i]);
        maze->portals[i] = model->portals[i];
    }
    if (!same) {
        memcpy(maze->open, model->open, walls);
        maze->one_ways = model->one_ways;
        maze->portal_entries = model->portal_entries;
        maze->revision++;
    }
    return true;
}

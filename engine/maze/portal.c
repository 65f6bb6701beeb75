// A maze lists each portal twice, as seen from either end, sorted by `from` and then by `to`.
#include "maze/shapes/vector.h"
#include "maze/ways.h"

#include <stdlib.h>
#include <string.h>

#define SHORTEST 0.001
#define LONGEST 1000
#define FARTHEST_OFFSET 1e6

// Where an entry is, or would go.
static int32_t place_of(const MwMaze *maze, MwCell from, MwCell to)
{
    int32_t low = 0;
    for (int32_t high = maze->portal_entries; low < high;) {
        int32_t middle = (low + high) / 2;
        const MwPortal *entry = &maze->portals[middle];
        if (entry->from < from || (entry->from == from && entry->to < to))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

MwPortals mw_portals_at(const MwMaze *maze, MwCell cell)
{
    int32_t first = place_of(maze, cell, 0);
    int32_t end = first;
    while (end < maze->portal_entries && maze->portals[end].from == cell)
        end++;
    return end > first ? (MwPortals){&maze->portals[first], end - first} : (MwPortals){NULL, 0};
}

const MwPortal *mw_maze_portal(const MwMaze *maze, MwCell from, MwCell to)
{
    int32_t place = place_of(maze, from, to);
    if (place == maze->portal_entries)
        return NULL;
    const MwPortal *entry = &maze->portals[place];
    return entry->from == from && entry->to == to ? entry : NULL;
}

static void insert_entry(MwMaze *maze, MwPortal entry)
{
    int32_t place = place_of(maze, entry.from, entry.to);
    MwPortal *at = &maze->portals[place];
    memmove(at + 1, at, (size_t)(maze->portal_entries++ - place) * sizeof *at);
    *at = entry;
}

static void remove_entry(MwMaze *maze, MwCell from, MwCell to)
{
    int32_t place = place_of(maze, from, to);
    MwPortal *at = &maze->portals[place];
    memmove(at, at + 1, (size_t)(--maze->portal_entries - place) * sizeof *at);
}

bool mw_remove_portal(MwMaze *maze, MwCell a, MwCell b)
{
    if (!mw_maze_portal(maze, a, b))
        return false;
    remove_entry(maze, a, b);
    remove_entry(maze, b, a);
    maze->revision++;
    return true;
}

void mw_maze_lend(MwMaze *maze, MwPortal *entries, int32_t capacity)
{
    if (maze->portal_entries)
        memcpy(entries, maze->portals, (size_t)maze->portal_entries * sizeof *entries);
    maze->portals = entries;
    maze->portal_capacity = capacity;
}

bool mw_reserve_portals(MwMaze *maze, int32_t entries, MwError *error)
{
    if (entries <= maze->portal_capacity)
        return true;
    if (!maze->allocates)
        return mw_fail(error, "this maze has no room for more portals; see mw_maze_lend");
    MwPortal *grown = realloc(maze->portals, 2 * (size_t)entries * sizeof *grown);
    if (!grown)
        return mw_fail(error, "out of memory for a maze's portals");
    maze->portals = grown;
    maze->portal_capacity = 2 * entries;
    return true;
}

MwPortal mw_default_portal(MwCell from, MwCell to)
{
    return (MwPortal){from, to, MW_BOTH_WAYS, MW_SPARE_DIRECTION, MW_SPARE_DIRECTION, 1, {0, 0}};
}

static MwPortal from_other_end(MwPortal portal)
{
    MwFlow flow = portal.flow == MW_BOTH_WAYS ? MW_BOTH_WAYS : MW_BOTH_WAYS - portal.flow;
    MwPoint offset = mw_minus((MwPoint){0, 0}, portal.offset);
    return (MwPortal){portal.to,        portal.from,   flow,  portal.back,
                      portal.direction, portal.length, offset};
}

static bool check_portal(const MwMaze *maze, MwPortal portal, MwError *error)
{
    if (portal.from == portal.to)
        return mw_fail(error, "a portal must lead to another cell");
    if (!mw_maze_is_floor(maze, portal.from) || !mw_maze_is_floor(maze, portal.to))
        return mw_fail(error, "a portal needs floor at both ends");
    if ((portal.flow != MW_OUTWARD && portal.flow != MW_BOTH_WAYS) ||
        (unsigned)portal.direction > MW_SPARE_DIRECTION ||
        (unsigned)portal.back > MW_SPARE_DIRECTION)
        return mw_fail(error, "a portal must lead outward or both ways, in known directions");
    if (!(portal.length >= SHORTEST && portal.length <= LONGEST))
        return mw_fail(error, "a portal's length must be a number from 0.001 to %d", LONGEST);
    if (!(mw_length(portal.offset) <= FARTHEST_OFFSET))
        return mw_fail(error, "a portal's offset must be at most a million long");
    if (mw_maze_portal(maze, portal.from, portal.to))
        return true;
    if (maze->portal_entries == 2 * MW_MAX_PORTALS)
        return mw_fail(error, "a maze may have at most %d portals", MW_MAX_PORTALS);
    if (mw_portals_at(maze, portal.from).count == MW_MAX_PORTALS_AT_CELL ||
        mw_portals_at(maze, portal.to).count == MW_MAX_PORTALS_AT_CELL)
        return mw_fail(error, "at most %d portals may meet in one cell", MW_MAX_PORTALS_AT_CELL);
    return true;
}

// Chooses a spare direction if one is asked for. Two portals cannot share one.
static bool aim(const MwMaze *maze, MwCell from, MwCell to, MwDirection wish,
                MwDirection *direction, MwError *error)
{
    if (*direction == MW_SPARE_DIRECTION)
        *direction = mw_spare_direction(maze, from, to, wish);
    if (*direction == MW_SPARE_DIRECTION)
        return mw_fail(error, "portals already lead out of that cell in all eight directions");
    MwPortals others = mw_portals_at(maze, from);
    for (int i = 0; i < others.count; i++) {
        const MwPortal *other = &others.items[i];
        if (other->to != to && other->flow & MW_OUTWARD && other->direction == *direction)
            return mw_fail(error, "another portal already leads %s from that cell",
                           mw_direction_names[*direction]);
    }
    return true;
}

bool mw_maze_add_portal(MwMaze *maze, MwPortal portal, MwError *error)
{
    if (!check_portal(maze, portal, error) ||
        !aim(maze, portal.from, portal.to, MW_SPARE_DIRECTION, &portal.direction, error))
        return false;
    MwDirection opposite = mw_opposite(portal.direction);
    if (portal.flow == MW_OUTWARD)
        portal.back = opposite;
    else if (!aim(maze, portal.to, portal.from, opposite, &portal.back, error))
        return false;
    bool is_new = !mw_maze_portal(maze, portal.from, portal.to);
    if (is_new && !mw_reserve_portals(maze, maze->portal_entries + 2, error))
        return false;

    mw_maze_unlink(maze, portal.from, portal.to);
    MwPortal other_end = from_other_end(portal);
    insert_entry(maze, other_end);
    insert_entry(maze, from_other_end(other_end)); // which has no negative zeros to save
    maze->revision++;
    return true;
}

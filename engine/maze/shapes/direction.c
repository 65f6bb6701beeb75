// Turns the eight directions of a keyboard or pad into neighbours, on any shape.
#include "maze/shapes/vector.h"
#include "maze/ways.h"

#define SLANT 0.70710678118654752440
#define NEAR_COSINE 0.75 // of a little under 45 degrees

const char *const mw_direction_names[] = {
    "up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left", NULL,
};

const MwPoint mw_headings[MW_DIRECTION_COUNT] = {
    {0, -1}, {SLANT, -SLANT}, {1, 0},  {SLANT, SLANT},
    {0, 1},  {-SLANT, SLANT}, {-1, 0}, {-SLANT, -SLANT},
};

// The neighbours beyond some of a cell's sides, each with the unit vector to it, and its portals.
typedef struct Choices {
    int count;
    MwCell cells[MW_MAX_SIDES];
    MwPoint ways[MW_MAX_SIDES];
    MwPortals portals;
} Choices;

static void list_choices(const MwMaze *maze, MwCell cell, bool open_only, Choices *choices)
{
    MwCell around[MW_MAX_SIDES];
    unsigned sides = (1U << maze->lattice->neighbours(maze, cell, around)) - 1;
    bool squares = mw_is_flat_grid(maze);
    MwPoint here = squares ? (MwPoint){0, 0} : mw_maze_position(maze, cell);
    int count = 0;
    for (sides &= open_only ? maze->open[cell] : ~0U; sides; sides &= sides - 1) {
        int side = mw_lowest_bit(sides);
        if (around[side] == MW_NO_CELL)
            continue;
        choices->cells[count] = around[side];
        if (squares)
            choices->ways[count++] = mw_headings[(size_t)side * 2];
        else if (maze->wrap)
            choices->ways[count++] = mw_unit(mw_maze_offset(maze, cell, around[side]));
        else
            choices->ways[count++] =
                mw_unit(mw_minus(maze->lattice->position(maze, around[side]), here));
    }
    choices->count = count;
    choices->portals = maze->portal_entries ? mw_portals_at(maze, cell) : (MwPortals){0};
}

static inline MwCell nearest(const Choices *choices, MwDirection direction)
{
    MwPoint heading = mw_headings[direction];
    MwCell best = MW_NO_CELL;
    double best_score = 0.5 - MW_ROUNDING; // the cosine of 60 degrees
    for (int i = 0; i < choices->count; i++) {
        bool clockwise = mw_cross(heading, choices->ways[i]) > 0;
        double score = mw_dot(heading, choices->ways[i]) + (clockwise ? MW_ROUNDING : 0);
        if (score > best_score) {
            best = choices->cells[i];
            best_score = score;
        }
    }
    // A portal has its own direction to itself, and loses any other tie.
    for (int i = 0; i < choices->portals.count; i++) {
        const MwPortal *portal = &choices->portals.items[i];
        double score = mw_dot(heading, mw_headings[portal->direction]) - MW_ROUNDING;
        if (portal->flow & MW_OUTWARD && (portal->direction == direction || score > best_score)) {
            best = portal->to;
            best_score = portal->direction == direction ? INFINITY : score;
        }
    }
    return best;
}

static int count_of(const MwCell leads[MW_DIRECTION_COUNT], MwCell cell)
{
    int count = 0;
    for (int i = 0; i < MW_DIRECTION_COUNT; i++)
        count += leads[i] == cell;
    return count;
}

// Gives a side that portals have left with no direction the nearest that can be spared.
static void make_room(const Choices *choices, int side, MwCell leads[MW_DIRECTION_COUNT])
{
    bool spare[MW_DIRECTION_COUNT];
    for (int i = 0; i < MW_DIRECTION_COUNT; i++)
        spare[i] = leads[i] == MW_NO_CELL || count_of(leads, leads[i]) > 1;
    for (int i = 0; i < choices->portals.count; i++)
        spare[choices->portals.items[i].direction] &= choices->portals.items[i].flow == MW_INWARD;

    int best = -1;
    double best_cosine = -INFINITY;
    for (int i = 0; i < MW_DIRECTION_COUNT; i++) {
        double cosine = mw_dot(mw_headings[i], choices->ways[side]);
        if (spare[i] && cosine > best_cosine + MW_ROUNDING) {
            best = i;
            best_cosine = cosine;
        }
    }
    if (best >= 0)
        leads[best] = choices->cells[side];
}

static MwCell choose_among_portals(const Choices *choices, MwDirection direction)
{
    MwCell leads[MW_DIRECTION_COUNT];
    for (MwDirection each = MW_UP; each < MW_DIRECTION_COUNT; each++)
        leads[each] = nearest(choices, each);
    for (int side = 0; side < choices->count; side++) {
        if (!count_of(leads, choices->cells[side]))
            make_room(choices, side, leads);
    }
    return leads[direction];
}

static inline MwCell choose(const Choices *choices, MwDirection direction)
{
    return choices->portals.count ? choose_among_portals(choices, direction)
                                  : nearest(choices, direction);
}

MwCell mw_maze_toward(const MwMaze *maze, MwCell cell, MwDirection direction)
{
    Choices choices;
    list_choices(maze, cell, true, &choices);
    return choose(&choices, direction);
}

MwCell mw_maze_facing(const MwMaze *maze, MwCell cell, MwDirection direction)
{
    Choices choices;
    list_choices(maze, cell, false, &choices);
    return choose(&choices, direction);
}

MwDirection mw_maze_direction(const MwMaze *maze, MwCell from, MwCell to)
{
    const MwPortal *portal = maze->portal_entries ? mw_maze_portal(maze, from, to) : NULL;
    if (portal && portal->flow & MW_OUTWARD)
        return portal->direction;

    Choices choices;
    list_choices(maze, from, mw_maze_linked(maze, from, to), &choices);
    MwPoint way = mw_unit(mw_maze_offset(maze, from, to));

    MwDirection best = MW_UP;
    double best_cosine = choices.portals.count ? -INFINITY : 0;
    for (MwDirection direction = MW_UP; direction < MW_DIRECTION_COUNT; direction++) {
        double cosine = mw_dot(mw_headings[direction], way);
        if (cosine > best_cosine + MW_ROUNDING && choose(&choices, direction) == to) {
            best = direction;
            best_cosine = cosine;
        }
    }
    return best;
}

MwDirection mw_spare_direction(const MwMaze *maze, MwCell from, MwCell to, MwDirection wish)
{
    MwCell ways[MW_MAX_WAYS];
    int count = mw_maze_ways(maze, from, MW_BOTH_WAYS, ways);
    MwPoint target = mw_unit(mw_maze_offset(maze, from, to));
    MwDirection best = MW_SPARE_DIRECTION;
    double best_score = -INFINITY;
    for (MwDirection direction = MW_UP; direction < MW_DIRECTION_COUNT; direction++) {
        // In rising order, it counts to face the target, to face away from the open sides, to need
        // only one key, to be wished for, and not to be the way through an open side.
        MwPoint heading = mw_headings[direction];
        double score =
            mw_dot(heading, target) / 4 + 8 * (direction % 2 == 0) + 16 * (direction == wish);
        for (int i = 0; i < count; i++) {
            if (ways[i] == to)
                continue;
            const MwPortal *portal = mw_maze_portal(maze, from, ways[i]);
            if (!portal) {
                double cosine = mw_dot(heading, mw_unit(mw_maze_offset(maze, from, ways[i])));
                score -= cosine > NEAR_COSINE ? 32 : cosine;
            } else if (portal->flow & MW_OUTWARD && portal->direction == direction) {
                score = -INFINITY;
            }
        }
        if (score > best_score + MW_ROUNDING) {
            best = direction;
            best_score = score;
        }
    }
    return best;
}

// Turns the eight directions of a keyboard or pad into neighbours, on any shape.
#include "maze/geometry.h"
#include "maze/shapes/vector.h"

#define SLANT 0.70710678118654752440

static const MwPoint headings[MW_DIRECTION_COUNT] = {
    {0, -1}, {SLANT, -SLANT}, {1, 0},  {SLANT, SLANT},
    {0, 1},  {-SLANT, SLANT}, {-1, 0}, {-SLANT, -SLANT},
};

// The neighbours beyond some of a cell's sides, each with the unit vector to it.
typedef struct Choices {
    int count;
    MwCell cells[MW_MAX_SIDES];
    MwPoint ways[MW_MAX_SIDES];
} Choices;

static void list_choices(const MwMaze *maze, MwCell cell, bool open_only, Choices *choices)
{
    MwCell around[MW_MAX_SIDES];
    int count =
        open_only ? mw_maze_links(maze, cell, around) : mw_maze_neighbours(maze, cell, around);
    MwPoint here = mw_maze_position(maze, cell);
    choices->count = 0;
    for (int i = 0; i < count; i++) {
        if (around[i] == MW_NO_CELL)
            continue;
        choices->cells[choices->count] = around[i];
        choices->ways[choices->count++] =
            mw_unit(mw_minus(mw_maze_position(maze, around[i]), here));
    }
}

static MwCell choose(const Choices *choices, MwPoint heading)
{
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
    return best;
}

MwCell mw_maze_toward(const MwMaze *maze, MwCell cell, MwDirection direction)
{
    Choices choices;
    list_choices(maze, cell, true, &choices);
    return choose(&choices, headings[direction]);
}

MwCell mw_maze_facing(const MwMaze *maze, MwCell cell, MwDirection direction)
{
    Choices choices;
    list_choices(maze, cell, false, &choices);
    return choose(&choices, headings[direction]);
}

MwDirection mw_maze_direction(const MwMaze *maze, MwCell from, MwCell to)
{
    Choices choices;
    list_choices(maze, from, mw_maze_linked(maze, from, to), &choices);
    MwPoint way = mw_unit(mw_minus(mw_maze_position(maze, to), mw_maze_position(maze, from)));

    MwDirection best = MW_UP;
    double best_cosine = 0;
    for (MwDirection direction = MW_UP; direction < MW_DIRECTION_COUNT; direction++) {
        double cosine = mw_dot(headings[direction], way);
        if (cosine > best_cosine + MW_ROUNDING && choose(&choices, headings[direction]) == to) {
            best = direction;
            best_cosine = cosine;
        }
    }
    return best;
}

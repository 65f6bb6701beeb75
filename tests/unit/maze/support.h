// What the maze tests share: mazes of every kind, and slow, obvious answers to check against.
#ifndef MW_TESTS_MAZE_SUPPORT_H
#define MW_TESTS_MAZE_SUPPORT_H

#include "base/random.h"
#include "maze/generate.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum {
    MOST_CELLS = 512, // in a maze from varied_maze
};

static inline MwLayout layout_of(MwMazeShape shape, int32_t width, int32_t height)
{
    return (MwLayout){shape, width, height, MW_STAGGER_NONE};
}

static inline MwCell any_cell(const MwMaze *maze, MwRandom *random)
{
    return (MwCell)mw_random_below(random, (uint32_t)maze->cells);
}

MwMaze *blank(MwLayout layout);
MwMaze *generated(MwLayout layout, MwRecipe recipe);

// Square tiles from rows of '#' and '.'.
MwMaze *drawn(int32_t width, const char *tiles);

// Tiles of which about `percent` are solid.
MwMaze *scattered(MwLayout layout, uint32_t percent, MwRandom *random);

// Successive numbers go through every shape and stagger: perfect, braided, roomy and broken apart.
MwMaze *varied_maze(int number);

// Opens or closes a random side of a random cell.
void edit_at_random(MwMaze *maze, MwRandom *random);

int32_t count_passages(const MwMaze *maze);
int32_t count_dead_ends(const MwMaze *maze);
int32_t count_regions(const MwMaze *maze, MwCells blocked);
bool is_among(MwCells cells, MwCell cell);

// Dijkstra's algorithm with no queue. Distances are -1 where there is no way.
void plain_dijkstra(const MwMaze *maze, const MwSearch *search, double *distances);

#endif

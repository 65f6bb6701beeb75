// The maze library's benchmarks.
#ifndef MW_BENCH_MAZE_H
#define MW_BENCH_MAZE_H

#include "maze/generate.h"
#include "maze/movingai.h"

// Processor time, in seconds.
double now(void);

// Ends the program, saying why, unless `done`.
void require(bool done, const MwError *error);

// Ends the program if there is no memory.
void *allocate(size_t count, size_t size);

MwMaze *generated(MwLayout layout, MwRecipe recipe);

// A tile map with queries on it.
typedef struct Map {
    char name[64];
    MwMaze *maze;
    MwQuery *queries;
    size_t count;
} Map;

// Loads NAME.map and NAME.map.scen.
Map load_map(const char *path);

// Generated maps, by number from 0; `maze` is NULL after the last. The router's limits were chosen
// on the first set and the Moving AI maps. Keep the second for checking.
Map tuning_map(int number);
Map held_out_map(int number);

// Draws a square maze in tiles, with corridors `wide` tiles wide and walls of one.
MwMaze *as_tiles(const MwMaze *maze, int32_t wide);

void free_map(Map *map);

void bench_published_maps(const char *folder);
void bench_tuning_maps(void);
void bench_held_out_maps(void);
void bench_trees(void);
void bench_sight(void);
void bench_backtracker(void);
void bench_growth(void);

#endif

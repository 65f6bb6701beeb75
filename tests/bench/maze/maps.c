#include "bench.h"

#include "base/random.h"
#include "platform/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 512,
    QUERIES = 200,
};

Map load_map(const char *path)
{
    Map map = {0};
    const char *name = strrchr(path, '/') + 1;
    snprintf(map.name, sizeof map.name, "%.*s", (int)(strlen(name) - strlen(".map")), name);
    char scenario[4096];
    snprintf(scenario, sizeof scenario, "%s.scen", path);

    MwError error;
    size_t size;
    char *tiles = mw_disk_read(path, &size, &error);
    char *queries = mw_disk_read(scenario, &size, &error);
    require(tiles && queries, &error);
    map.maze = mw_movingai_map(tiles, &error);
    require(map.maze, &error);
    map.queries = mw_movingai_queries(queries, map.maze, &map.count, &error);
    require(map.queries, &error);
    free(tiles);
    free(queries);
    return map;
}

void free_map(Map *map)
{
    mw_maze_free(map->maze);
    free(map->queries);
}

// Takes over the tiles.
static MwMaze *tile_map(int32_t width, int32_t height, char *tiles)
{
    MwError error;
    MwMaze *maze = mw_maze_new((MwLayout){MW_TILES, width, height, MW_STAGGER_NONE}, &error);
    require(maze, &error);
    mw_maze_set_tiles(maze, tiles);
    free(tiles);
    return maze;
}

MwMaze *as_tiles(const MwMaze *maze, int32_t wide)
{
    int32_t pitch = wide + 1;
    int32_t across = maze->layout.width;
    int32_t width = across * pitch;
    int32_t height = maze->layout.height * pitch;
    char *tiles = allocate((size_t)width, (size_t)height);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            MwCell cell = y / pitch * across + x / pitch;
            bool east = mw_maze_linked(maze, cell, cell + 1);
            bool south = mw_maze_linked(maze, cell, cell + across);
            bool floor = (x % pitch < wide || east) && (y % pitch < wide || south);
            if (floor && x % pitch == wide && y % pitch == wide)
                floor = mw_maze_linked(maze, cell + 1, cell + across + 1) &&
                        mw_maze_linked(maze, cell + across, cell + across + 1);
            tiles[y * width + x] = floor ? '.' : '#';
        }
    }
    return tile_map(width, height, tiles);
}

static MwMaze *carved(int32_t wide, MwRecipe recipe)
{
    int32_t side = SIDE / (wide + 1);
    MwMaze *maze = generated((MwLayout){MW_SQUARE, side, side, MW_STAGGER_NONE}, recipe);
    MwMaze *tiles = as_tiles(maze, wide);
    mw_maze_free(maze);
    return tiles;
}

// Scatters walls, then lets each tile follow the majority round it a few times, which makes caves.
static MwMaze *scattered(uint32_t percent, int smoothings)
{
    MwRandom random = {percent};
    char *tiles = allocate(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles[i] = mw_random_below(&random, 100) < percent ? '#' : '.';
    for (; smoothings; smoothings--) {
        char *next = allocate(SIDE, SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int walls = 0;
            for (int near = 0; near < 9; near++) {
                int x = i % SIDE + near % 3 - 1;
                int y = i / SIDE + near / 3 - 1;
                walls += x < 0 || y < 0 || x >= SIDE || y >= SIDE || tiles[y * SIDE + x] == '#';
            }
            next[i] = walls > 4 ? '#' : '.';
        }
        free(tiles);
        tiles = next;
    }
    return tile_map(SIDE, SIDE, tiles);
}

// Random pairs of cells from a region that has at least a tenth of the map.
static void add_queries(Map *map)
{
    const MwMaze *maze = map->maze;
    int32_t *steps = allocate((size_t)maze->cells, sizeof *steps);
    MwCell *region = allocate((size_t)maze->cells, sizeof *region);
    MwRandom random = {1};
    uint32_t size = 0;
    while (size < (uint32_t)maze->cells / 10) {
        MwCell source = (MwCell)mw_random_below(&random, (uint32_t)maze->cells);
        MwError error;
        require(mw_maze_steps(maze, &(MwSearch){.sources = {&source, 1}}, steps, &error), &error);
        size = 0;
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            if (steps[cell] >= 0)
                region[size++] = cell;
        }
    }
    map->count = QUERIES;
    map->queries = allocate(QUERIES, sizeof *map->queries);
    for (int i = 0; size && i < QUERIES; i++) {
        map->queries[i].from = region[mw_random_below(&random, size)];
        map->queries[i].to = region[mw_random_below(&random, size)];
    }
    free(steps);
    free(region);
}

static Map named(const char *name, MwMaze *maze)
{
    Map map = {.maze = maze};
    snprintf(map.name, sizeof map.name, "%s", name);
    add_queries(&map);
    return map;
}

Map tuning_map(int number)
{
    switch (number) {
    case 0:
        return named("wilson, 1 wide", carved(1, (MwRecipe){.algorithm = MW_WILSON}));
    case 1:
        return named("10% braid, 1 wide", carved(1, (MwRecipe){.braid = 10}));
    case 2:
        return named("kruskal, 2 wide", carved(2, (MwRecipe){.algorithm = MW_KRUSKAL}));
    case 3:
        return named("50% braid, 8 wide", carved(8, (MwRecipe){.braid = 50}));
    case 4:
        return named("rooms, 3 wide", carved(3, (MwRecipe){.rooms = 150, .room_size = 10}));
    case 5:
        return named("caves", scattered(45, 4));
    case 6:
        return named("boulders", scattered(33, 4));
    case 7:
        return named("30% scattered", scattered(30, 0));
    case 8:
        return named("1% scattered", scattered(1, 0));
    case 9:
        return named("20% scattered", scattered(20, 0));
    default:
        return (Map){0};
    }
}

Map held_out_map(int number)
{
    switch (number) {
    case 0:
        return named("prim, 1 wide", carved(1, (MwRecipe){MW_PRIM, .seed = 9}));
    case 1:
        return named("eller, 16 wide", carved(16, (MwRecipe){MW_ELLER, .seed = 9}));
    case 2:
        return named("hunted, 3 wide", carved(3, (MwRecipe){MW_HUNT_AND_KILL, .seed = 9}));
    case 3:
        return named("braided, 2 wide", carved(2, (MwRecipe){MW_DIVISION, .braid = 100}));
    case 4:
        return named("halls, 1 wide", carved(1, (MwRecipe){.rooms = 300, .room_size = 16}));
    case 5:
        return named("halls, 6 wide", carved(6, (MwRecipe){MW_WILSON, .rooms = 60, .braid = 30}));
    case 6:
        return named("narrow caves", scattered(48, 2));
    case 7:
        return named("islands", scattered(40, 8));
    case 8:
        return named("35% scattered", scattered(35, 0));
    default:
        return (Map){0};
    }
}

// Paths and distance fields beside libtcod's. Both answer the same queries, once each, and both
// produce the whole route. libtcod cuts corners, so it is a clock and not an oracle.
#include "bench.h"

#include "base/random.h"
#include "maze/router.h"

#include <glob.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_QUERIES = 400, // from each map, evenly spaced
    FIELDS = 30,
};

static TCOD_map_t tcod_map(const MwMaze *maze)
{
    int32_t width = maze->layout.width;
    TCOD_map_t map = TCOD_map_new(width, maze->layout.height);
    for (MwCell cell = 0; cell < maze->cells; cell++)
        TCOD_map_set_properties(map, cell % width, cell / width, true,
                                mw_maze_is_floor(maze, cell));
    return map;
}

// Thins the queries, and shuffles them so that none gains from a like one just before it.
static void sample(Map *map)
{
    size_t count = map->count < MOST_QUERIES ? map->count : MOST_QUERIES;
    MwRandom random = {1};
    for (size_t i = 0; i < count; i++) {
        MwQuery query = map->queries[i * map->count / count];
        size_t place = mw_random_below(&random, (uint32_t)i + 1);
        map->queries[i] = map->queries[place];
        map->queries[place] = query;
    }
    map->count = count;
}

static double time_tcod(const Map *map)
{
    int32_t width = map->maze->layout.width;
    TCOD_map_t tiles = tcod_map(map->maze);
    TCOD_path_t path = TCOD_path_new_using_map(tiles, sqrtf(2));
    double start = now();
    for (size_t i = 0; i < map->count; i++) {
        MwQuery query = map->queries[i];
        TCOD_path_compute(path, query.from % width, query.from / width, query.to % width,
                          query.to / width);
    }
    double seconds = now() - start;
    TCOD_path_delete(path);
    TCOD_map_delete(tiles);
    return seconds / (double)map->count;
}

// Seconds for each query; `preparation` is for the index.
static double time_router(const Map *map, MwMoves moves, double *preparation)
{
    MwError error;
    double start = now();
    MwRouter *router = mw_router_new(map->maze, moves, &error);
    require(router, &error);
    *preparation = now() - start;

    start = now();
    for (size_t i = 0; i < map->count; i++) {
        MwRoute route;
        require(mw_router_find(router, map->queries[i].from, map->queries[i].to, &route, &error),
                &error);
    }
    double seconds = now() - start;
    mw_router_free(router);
    return seconds / (double)map->count;
}

static void print_heading(const char *title)
{
    printf("\n%s\n%-20s %12s %12s %10s %9s\n", title, "map", "libtcod us", "router us", "index ms",
           "ratio");
}

static double print_row(const char *name, double theirs, double ours, double preparation)
{
    printf("%-20s %12.1f %12.2f %10.1f %8.0fx\n", name, theirs * 1e6, ours * 1e6, preparation * 1e3,
           theirs / ours);
    return theirs / ours;
}

static double compare_paths(Map *map)
{
    sample(map);
    double preparation;
    double ours = time_router(map, MW_MOVES_DIAGONAL, &preparation);
    return print_row(map->name, time_tcod(map), ours, preparation);
}

// libtcod is told not to step diagonally, which is the same field and its quicker setting.
static void compare_fields(const Map *map)
{
    const MwMaze *maze = map->maze;
    int32_t width = maze->layout.width;
    TCOD_map_t tiles = tcod_map(maze);
    TCOD_dijkstra_t dijkstra = TCOD_dijkstra_new(tiles, 0);
    int32_t *steps = allocate((size_t)maze->cells, sizeof *steps);
    double theirs = 0;
    double ours = 0;
    for (size_t i = 0; i < FIELDS; i++) {
        MwCell source = map->queries[i % map->count].from;
        MwError error;
        double start = now();
        TCOD_dijkstra_compute(dijkstra, source % width, source / width);
        double middle = now();
        require(mw_maze_steps(maze, &(MwSearch){.sources = {&source, 1}}, steps, &error), &error);
        theirs += middle - start;
        ours += now() - middle;
    }
    printf("\nDistance field on %s: libtcod %.2f ms, ours %.2f ms: %.1fx (target 4x)\n", map->name,
           theirs * 1e3 / FIELDS, ours * 1e3 / FIELDS, theirs / ours);
    free(steps);
    TCOD_dijkstra_delete(dijkstra);
    TCOD_map_delete(tiles);
}

void bench_published_maps(const char *folder)
{
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/*.map", folder);
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) {
        printf("\nSKIPPED the Moving AI maps: there are none in %s (see MW_MOVINGAI)\n", folder);
        return;
    }

    print_heading("Optimal paths on the Moving AI maps");
    double logarithms = 0;
    Map perfect = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Map map = load_map(found.gl_pathv[i]);
        logarithms += log(compare_paths(&map));
        if (strcmp(map.name, "maze512-1-0") == 0)
            perfect = map;
        else
            free_map(&map);
    }
    printf("Geometric mean: %.0fx (target 200x, 1000x on maze512-1-0, each index within 100 ms)\n",
           exp(logarithms / (double)found.gl_pathc));
    if (perfect.maze)
        compare_fields(&perfect);
    free_map(&perfect);
    globfree(&found);
}

static void compare_on_set(const char *title, Map (*make)(int number))
{
    print_heading(title);
    double logarithms = 0;
    int count = 0;
    for (Map map; (map = make(count)).maze; count++) {
        logarithms += log(compare_paths(&map));
        free_map(&map);
    }
    printf("Geometric mean: %.0fx\n", exp(logarithms / count));
}

void bench_tuning_maps(void)
{
    compare_on_set("Optimal paths on generated maps of 512x512", tuning_map);
}

void bench_held_out_maps(void)
{
    compare_on_set("The same on maps that the router was not tuned on", held_out_map);
}

static Map with_random_queries(MwMaze *maze)
{
    Map map = {.maze = maze, .count = MOST_QUERIES};
    map.queries = allocate(map.count, sizeof *map.queries);
    MwRandom random = {1};
    for (size_t i = 0; i < 2 * map.count;) {
        MwCell cell = (MwCell)mw_random_below(&random, (uint32_t)maze->cells);
        if (mw_maze_is_floor(maze, cell)) {
            *(i % 2 ? &map.queries[i / 2].to : &map.queries[i / 2].from) = cell;
            i++;
        }
    }
    return map;
}

// libtcod knows only squares, so it gets a maze from the same generator with as many floor tiles.
void bench_trees(void)
{
    print_heading("Perfect mazes of 131,000 cells, every cell of the route listed (target 1000x)");
    MwRecipe recipe = {.algorithm = MW_BACKTRACKER, .seed = 1};
    MwMaze *squares = generated((MwLayout){MW_SQUARE, 256, 256, MW_STAGGER_NONE}, recipe);
    Map tiles = with_random_queries(as_tiles(squares, 1));
    double theirs = time_tcod(&tiles);
    mw_maze_free(squares);
    free_map(&tiles);

    static const MwLayout layouts[] = {{MW_SQUARE, 362, 362, MW_STAGGER_NONE},
                                       {MW_HEX, 209, 0, MW_STAGGER_NONE},
                                       {MW_POLAR, 212, 0, MW_STAGGER_NONE},
                                       {MW_TRIANGLE, 362, 362, MW_STAGGER_NONE}};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        Map map = with_random_queries(generated(layouts[i], recipe));
        double preparation;
        double ours = time_router(&map, MW_MOVES_LINKED, &preparation);
        print_row(mw_shape_names[layouts[i].shape], theirs, ours, preparation);
        free_map(&map);
    }
}

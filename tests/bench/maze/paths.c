// Paths and distance fields beside libtcod's. Both answer the same queries, once each. libtcod
// lists every tile of a route, and the router only where it turns, so the tiles between are listed
// here in its time. libtcod cuts corners, so it is a clock and not an oracle.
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

// Lists every tile of a route that is given by its turning points.
static size_t fill_in(const MwRoute *route, int32_t width, MwCell *tiles)
{
    size_t count = 0;
    for (size_t i = 1; i < route->count; i++) {
        MwCell from = route->cells[i - 1], to = route->cells[i];
        int32_t dx = to % width - from % width, dy = to / width - from / width;
        int32_t across = (dx > 0) - (dx < 0), down = ((dy > 0) - (dy < 0)) * width;
        for (int32_t step = 0; step < abs(dx) || step < abs(dy); step++)
            tiles[count++] = from += (step < abs(dx) ? across : 0) + (step < abs(dy) ? down : 0);
    }
    return count;
}

// Seconds for each query; `preparation` is for the index.
static double time_router(const Map *map, MwMoves moves, double *preparation)
{
    MwError error;
    double start = now();
    MwRouter *router = mw_router_new(map->maze, moves, &error);
    require(router, &error);
    *preparation = now() - start;

    MwCell *tiles = allocate((size_t)map->maze->cells, sizeof *tiles);
    start = now();
    for (size_t i = 0; i < map->count; i++) {
        MwRoute route;
        require(mw_router_find(router, map->queries[i].from, map->queries[i].to, &route, &error),
                &error);
        size_t count =
            moves == MW_MOVES_LINKED ? 0 : fill_in(&route, map->maze->layout.width, tiles);
        require(count == 0 || tiles[count - 1] == map->queries[i].to ||
                    mw_fail(&error, "a route does not end at its goal"),
                &error);
    }
    double seconds = now() - start;
    free(tiles);
    mw_router_free(router);
    return seconds / (double)map->count;
}

static void print_heading(const char *title)
{
    printf("\n%s\n%-20s %12s %12s %10s %9s %11s\n", title, "map", "libtcod us", "router us",
           "index ms", "ratio", "with index");
}

// Sums of the logarithms of ratios: for queries alone, and with the index shared among them.
typedef struct Tally {
    double alone, indexed;
    int count;
} Tally;

static void print_row(const char *name, double theirs, const Map *map, MwMoves moves, Tally *tally)
{
    double preparation;
    double ours = time_router(map, moves, &preparation);
    double indexed = ours + preparation / (double)map->count;
    printf("%-20s %12.1f %12.2f %10.1f %8.0fx %10.0fx\n", name, theirs * 1e6, ours * 1e6,
           preparation * 1e3, theirs / ours, theirs / indexed);
    tally->alone += log(theirs / ours);
    tally->indexed += log(theirs / indexed);
    tally->count++;
}

static void print_mean(Tally tally)
{
    printf("Geometric mean: %.0fx, and %.0fx with the index\n", exp(tally.alone / tally.count),
           exp(tally.indexed / tally.count));
}

static void compare_paths(Map *map, Tally *tally)
{
    sample(map);
    print_row(map->name, time_tcod(map), map, MW_MOVES_DIAGONAL, tally);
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
    printf("\nDistance field on %s: libtcod %.2f ms, ours %.2f ms: %.1fx\n", map->name,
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
    Tally tally = {0};
    Map perfect = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Map map = load_map(found.gl_pathv[i]);
        compare_paths(&map, &tally);
        if (strcmp(map.name, "maze512-1-0") == 0)
            perfect = map;
        else
            free_map(&map);
    }
    print_mean(tally);
    if (perfect.maze)
        compare_fields(&perfect);
    free_map(&perfect);
    globfree(&found);
}

static void compare_on_set(const char *title, Map (*make)(int number))
{
    print_heading(title);
    Tally tally = {0};
    for (Map map; (map = make(tally.count)).maze;) {
        compare_paths(&map, &tally);
        free_map(&map);
    }
    print_mean(tally);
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
    print_heading("Perfect mazes of 131,000 cells, every cell of the route listed");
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
        print_row(mw_shape_names[layouts[i].shape], theirs, &map, MW_MOVES_LINKED, &(Tally){0});
        free_map(&map);
    }
}

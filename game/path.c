// mazewright path: answers Moving AI queries.
#include "commands.h"

#include "base/terminal.h"
#include "maze/movingai.h"
#include "maze/router.h"
#include "platform/disk.h"
#include "vfs/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *read_text(const char *path, MwError *error)
{
    size_t size;
    char *bytes = mw_disk_read(path, &size, error);
    if (!bytes)
        return NULL;
    char *text = mw_text_decode(bytes, size, &size);
    free(bytes);
    if (!text)
        mw_error_set(error, "not enough memory to read %s", path);
    return text;
}

static void print_route(MwRoute route, int32_t width, bool with_points)
{
    printf("%.12g", route.length);
    for (size_t i = 0; with_points && i < route.count; i++)
        printf(" %d,%d", route.cells[i] % width, route.cells[i] / width);
    putchar('\n');
}

// Land or water. No route leads from one to the other.
typedef struct Terrain {
    MwMaze *maze;
    MwRouter *router;
} Terrain;

typedef struct Benchmark {
    const char *map_path, *scenario_path;
    char *map, *scenario;
    MwTerrainDef scale;
    Terrain land, water;
    MwQuery *queries;
    size_t count;
} Benchmark;

// The terrain, which is made when it is first needed.
static const Terrain *find_terrain(Benchmark *benchmark, bool water, MwError *error)
{
    Terrain *terrain = water ? &benchmark->water : &benchmark->land;
    if (terrain->router)
        return terrain;
    MwTerrainDef def = benchmark->scale;
    def.water = water;
    terrain->maze = mw_movingai_terrain(benchmark->map, def, error);
    if (terrain->maze)
        terrain->router = mw_router_new(terrain->maze, MW_MOVES_DIAGONAL, error);
    if (terrain->router)
        return terrain;
    mw_error_set(error, "%s: %s", benchmark->map_path, error->message);
    return NULL;
}

static bool read_benchmark(Benchmark *benchmark, MwError *error)
{
    benchmark->map = read_text(benchmark->map_path, error);
    benchmark->scenario = benchmark->map ? read_text(benchmark->scenario_path, error) : NULL;
    if (!benchmark->scenario)
        return false;

    const char *name = benchmark->map_path + strlen(benchmark->map_path);
    while (name > benchmark->map_path && !strchr("/\\", name[-1]))
        name--;
    benchmark->scale = mw_movingai_scale(benchmark->scenario, name);
    const Terrain *land = find_terrain(benchmark, false, error);
    if (!land)
        return false;
    benchmark->queries =
        mw_movingai_queries(benchmark->scenario, land->maze, &benchmark->count, error);
    return benchmark->queries || mw_fail(error, "%s: %s", benchmark->scenario_path, error->message);
}

static bool answer(Benchmark *benchmark, MwQuery query, bool with_points, MwError *error)
{
    bool afloat = !mw_maze_is_floor(benchmark->land.maze, query.from);
    const Terrain *terrain = find_terrain(benchmark, afloat, error);
    MwRoute route;
    if (!terrain || !mw_router_find(terrain->router, query.from, query.to, &route, error))
        return false;
    print_route(route, terrain->maze->layout.width, with_points);
    return true;
}

static void free_benchmark(Benchmark *benchmark)
{
    mw_router_free(benchmark->land.router);
    mw_router_free(benchmark->water.router);
    mw_maze_free(benchmark->land.maze);
    mw_maze_free(benchmark->water.maze);
    free(benchmark->queries);
    free(benchmark->scenario);
    free(benchmark->map);
}

int run_path(const Arguments *arguments)
{
    if (!find_argument(arguments, "scen"))
        return run_script_command(arguments); // level files are read in Lua

    MwError error;
    Benchmark benchmark = {.map_path = argument_text(arguments, "target", NULL),
                           .scenario_path = argument_text(arguments, "scen", NULL)};
    bool with_points = find_argument(arguments, "points");
    bool done = read_benchmark(&benchmark, &error);
    for (size_t i = 0; done && i < benchmark.count; i++)
        done = answer(&benchmark, benchmark.queries[i], with_points, &error);
    if (!done)
        mw_terminal_complain("%s", error.message);
    free_benchmark(&benchmark);
    return done ? STATUS_DONE : STATUS_BAD_CONTENT;
}

// mazewright path: answers Moving AI queries.
#include "commands.h"

#include "base/terminal.h"
#include "maze/movingai.h"
#include "maze/router.h"
#include "platform/disk.h"
#include "vfs/text.h"

#include <stdio.h>
#include <stdlib.h>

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

static MwMaze *read_map(const char *path, MwError *error)
{
    char *text = read_text(path, error);
    MwMaze *map = text ? mw_movingai_map(text, error) : NULL;
    if (text && !map)
        mw_error_set(error, "%s: %s", path, error->message);
    free(text);
    return map;
}

static MwQuery *read_queries(const char *path, const MwMaze *map, size_t *count, MwError *error)
{
    char *text = read_text(path, error);
    MwQuery *queries = text ? mw_movingai_queries(text, map, count, error) : NULL;
    if (text && !queries)
        mw_error_set(error, "%s: %s", path, error->message);
    free(text);
    return queries;
}

static void print_route(MwRoute route, int32_t width, bool with_points)
{
    printf("%.12g", route.length);
    for (size_t i = 0; with_points && i < route.count; i++)
        printf(" %d,%d", route.cells[i] % width, route.cells[i] / width);
    putchar('\n');
}

int run_path(const Arguments *arguments)
{
    if (!find_argument(arguments, "scen"))
        return run_script_command(arguments); // level files are read in Lua

    MwError error;
    size_t count = 0;
    MwMaze *map = read_map(argument_text(arguments, "target", NULL), &error);
    MwQuery *queries =
        map ? read_queries(argument_text(arguments, "scen", NULL), map, &count, &error) : NULL;
    MwRouter *router = queries ? mw_router_new(map, MW_MOVES_DIAGONAL, &error) : NULL;

    bool with_points = find_argument(arguments, "points");
    bool done = router;
    for (size_t i = 0; done && i < count; i++) {
        MwRoute route;
        done = mw_router_find(router, queries[i].from, queries[i].to, &route, &error);
        if (done)
            print_route(route, map->layout.width, with_points);
    }
    if (!done)
        mw_terminal_complain("%s", error.message);
    mw_router_free(router);
    free(queries);
    mw_maze_free(map);
    return done ? STATUS_DONE : STATUS_BAD_CONTENT;
}

#include "support.h"

#include "maze/movingai.h"
#include "maze/router.h"

#include <glob.h>
#include <stdio.h>

enum {
    MOST_TILES = 48 * 48,
};

static bool is_open(const MwMaze *map, int32_t x, int32_t y)
{
    MwLayout layout = map->layout;
    return x >= 0 && y >= 0 && x < layout.width && y < layout.height &&
           mw_maze_is_floor(map, y * layout.width + x);
}

static bool can_step(const MwMaze *map, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    return is_open(map, x + dx, y + dy) && is_open(map, x + dx, y) && is_open(map, x, y + dy);
}

// Walks a route, checking each step and that each point is a turn, and checks its length.
static void check_turns(const MwMaze *map, MwRoute route, MwCell from, MwCell to)
{
    int32_t width = map->layout.width;
    assert_true(route.count && route.cells[0] == from && route.cells[route.count - 1] == to);
    int32_t x = from % width;
    int32_t y = from / width;
    int32_t last_heading = 0;
    double length = 0;
    bool legal = true;
    for (size_t i = 1; i < route.count; i++) {
        int32_t across = route.cells[i] % width - x;
        int32_t down = route.cells[i] / width - y;
        int32_t dx = (across > 0) - (across < 0);
        int32_t dy = (down > 0) - (down < 0);
        legal &=
            (dx || dy) && (!dx || !dy || abs(across) == abs(down)) && 3 * dy + dx != last_heading;
        last_heading = 3 * dy + dx;
        length += sqrt((double)across * across + (double)down * down);
        for (; legal && y * width + x != route.cells[i]; x += dx, y += dy)
            legal = can_step(map, x, y, dx, dy);
    }
    assert_true(legal && fabs(length - route.length) < 1e-6);
}

// Dijkstra's algorithm in eight directions, over a plain list of the tiles that it has reached.
static void diagonal_dijkstra(const MwMaze *map, MwCell source, double *distances)
{
    int32_t width = map->layout.width;
    for (MwCell cell = 0; cell < map->cells; cell++)
        distances[cell] = -1;
    MwCell open[MOST_TILES] = {source};
    size_t count = mw_maze_is_floor(map, source);
    distances[source] = count ? 0 : -1;
    while (count) {
        size_t nearest = 0;
        for (size_t i = 1; i < count; i++)
            nearest = distances[open[i]] < distances[open[nearest]] ? i : nearest;
        MwCell cell = open[nearest];
        open[nearest] = open[--count];
        for (int i = 0; i < 9; i++) {
            int32_t dx = i % 3 - 1;
            int32_t dy = i / 3 - 1;
            if (!can_step(map, cell % width, cell / width, dx, dy))
                continue;
            double *known = &distances[cell + dy * width + dx];
            double distance = distances[cell] + sqrt(dx * dx + dy * dy);
            if (*known < 0)
                open[count++] = cell + dy * width + dx;
            if (*known < 0 || distance < *known)
                *known = distance;
        }
    }
}

// Scattered tiles from none to half, or bars and blocks.
static MwMaze *random_map(int number, MwRandom *random)
{
    int32_t width = 1 + (int32_t)mw_random_below(random, 48);
    MwLayout layout = layout_of(MW_TILES, width, 1 + (int32_t)mw_random_below(random, 48));
    MwMaze *map = scattered(layout, number % 2 ? (uint32_t)number % 50 : 0, random);
    for (int blocks = number % 2 ? 0 : number % 30; blocks; blocks--) {
        MwCell corner = any_cell(map, random);
        int32_t across = 1 + (int32_t)mw_random_below(random, 12);
        for (int32_t i = 0; i < 12; i++)
            mw_maze_set_floor(map, (corner + i / across * width + i % across) % map->cells, false);
    }
    return map;
}

static void diagonal_routes_agree_with_dijkstra_also_after_edits(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 300; number++) {
        MwMaze *map = random_map(number, &random);
        MwRouter *router = mw_router_new(map, MW_MOVES_DIAGONAL, NULL);
        for (int round = 0; round < 3; round++) {
            double expected[MOST_TILES];
            MwCell from = any_cell(map, &random);
            diagonal_dijkstra(map, from, expected);
            for (int i = 0; i < 60; i++) {
                MwCell to = i ? any_cell(map, &random) : from;
                MwRoute route;
                assert_true(mw_router_find(router, from, to, &route, NULL));
                assert_true(fabs(route.length - expected[to]) < 1e-6);
                if (expected[to] >= 0)
                    check_turns(map, route, from, to);
            }
            MwCell edited = any_cell(map, &random);
            mw_maze_set_floor(map, edited, !mw_maze_is_floor(map, edited));
        }
        mw_router_free(router);
        mw_maze_free(map);
    }
}

static void check_linked_routes(const MwMaze *maze, MwRouter *router, MwCell from)
{
    double expected[MOST_CELLS];
    plain_dijkstra(maze, &(MwSearch){.sources = {&from, mw_maze_is_floor(maze, from)}}, expected);
    MwRouter *fresh = mw_router_new(maze, MW_MOVES_LINKED, NULL);
    for (MwCell to = 0; to < maze->cells; to++) {
        MwRoute route;
        assert_true(mw_router_find(router, from, to, &route, NULL));
        assert_true(route.length == expected[to] && (double)route.count == expected[to] + 1);
        assert_true(!route.count || (route.cells[0] == from && route.cells[route.count - 1] == to));
        for (size_t i = 1; i < route.count; i++)
            assert_true(mw_maze_linked(maze, route.cells[i - 1], route.cells[i]));

        // Not even ties may depend on what the router was asked before.
        if (to == maze->cells - 1 && route.count) {
            MwRoute first;
            assert_true(mw_router_find(fresh, from, to, &first, NULL));
            assert_memory_equal(first.cells, route.cells, route.count * sizeof *route.cells);
        }
    }
    mw_router_free(fresh);
}

static void linked_routes_agree_with_dijkstra_also_after_edits(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 180; number++) {
        MwMaze *maze = varied_maze(number);
        MwRouter *router = mw_router_new(maze, MW_MOVES_LINKED, NULL);
        for (int round = 0; round < 6; round++) {
            check_linked_routes(maze, router, any_cell(maze, &random));
            edit_at_random(maze, &random);
        }
        mw_router_free(router);
        mw_maze_free(maze);
    }
}

// Large enough to leave a core, and the open one too dense to be contracted at all.
static void routes_on_large_mazes_agree_with_a_plain_search(void **state)
{
    (void)state;
    MwRandom random = {1};
    MwMaze *mazes[] = {scattered(layout_of(MW_HEX, 60, 0), 25, &random),
                       scattered(layout_of(MW_HEX, 140, 0), 3, &random),
                       scattered(layout_of(MW_TILES, 150, 150), 10, &random),
                       generated(layout_of(MW_POLAR, 80, 0), (MwRecipe){.braid = 100})};
    for (size_t i = 0; i < sizeof mazes / sizeof(MwMaze *); i++) {
        MwMaze *maze = mazes[i];
        MwRouter *router = mw_router_new(maze, MW_MOVES_LINKED, NULL);
        int32_t *steps = calloc((size_t)maze->cells, sizeof *steps);
        MwCell from = 0;
        for (int query = 0; steps && query < 200; query++) {
            if (query % 50 == 0) {
                from = any_cell(maze, &random);
                MwSearch search = {.sources = {&from, mw_maze_is_floor(maze, from)}};
                assert_true(mw_maze_steps(maze, &search, steps, NULL));
            }
            MwCell to = any_cell(maze, &random);
            MwRoute route;
            assert_true(mw_router_find(router, from, to, &route, NULL));
            assert_int_equal(route.count, steps[to] + 1);
            for (size_t step = 1; step < route.count; step++)
                assert_true(mw_maze_linked(maze, route.cells[step - 1], route.cells[step]));
        }
        free(steps);
        mw_router_free(router);
        mw_maze_free(maze);
    }
}

// A folded corridor, so long that its weight does not fit 32 bits.
static void a_very_long_route_is_still_right(void **state)
{
    (void)state;
    enum {
        WIDTH = 32767,
        HEIGHT = 63
    };
    char *tiles = calloc(WIDTH * HEIGHT + 1, 1);
    for (int32_t i = 0; tiles && i < WIDTH * HEIGHT; i++) {
        int32_t x = i % WIDTH;
        int32_t y = i / WIDTH;
        bool joins = y % 4 == 1 ? x == WIDTH - 1 : x == 0;
        tiles[i] = y % 2 == 0 || joins || (y == 1 && x == 5) ? '.' : '#';
    }
    MwMaze *map = drawn(WIDTH, tiles);
    MwRouter *router = mw_router_new(map, MW_MOVES_DIAGONAL, NULL);
    MwRoute route;
    assert_true(mw_router_find(router, map->cells - WIDTH, WIDTH - 2, &route, NULL));
    assert_true(route.length == 30.0 * (WIDTH + 1) + WIDTH);
    mw_router_free(router);
    mw_maze_free(map);
    free(tiles);
}

static void diagonal_moves_need_a_map_of_square_tiles(void **state)
{
    (void)state;
    for (MwMazeShape shape = 0; shape < MW_TILES; shape++) {
        MwMaze *maze = generated(layout_of(shape, 4, 4), (MwRecipe){0});
        MwError error;
        assert_null(mw_router_new(maze, MW_MOVES_DIAGONAL, &error));
        assert_non_null(strstr(error.message, "diagonal moves need"));
        mw_maze_free(maze);
    }
}

static char *read_file(const char *path, const char *suffix)
{
    char name[4096];
    snprintf(name, sizeof name, "%s%s", path, suffix);
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    char *text = calloc(1 << 22, 1);
    assert_in_range(fread(text, 1, (1 << 22) - 1, file), 1, (1 << 22) - 2);
    fclose(file);
    return text;
}

static void check_published_map(const char *path)
{
    char *map_text = read_file(path, "");
    char *query_text = read_file(path, ".scen");
    MwMaze *map = mw_movingai_map(map_text, NULL);
    assert_non_null(map);
    size_t count = 0;
    MwQuery *queries = mw_movingai_queries(query_text, map, &count, NULL);
    assert_true(queries && count > 100);

    // Files of version 1.0 round to two decimals, and the others to six digits.
    double rounding = strncmp(query_text, "version 1.0", 11) == 0 ? 0.005 : 0;
    MwRouter *router = mw_router_new(map, MW_MOVES_DIAGONAL, NULL);
    for (size_t i = 0; queries && i < count; i++) {
        MwRoute route;
        assert_true(mw_router_find(router, queries[i].from, queries[i].to, &route, NULL));
        if (fabs(route.length - queries[i].length) > rounding + 1e-5 * route.length)
            fail_msg("%s, query %zu: %f, published %f", path, i + 1, route.length,
                     queries[i].length);
        check_turns(map, route, queries[i].from, queries[i].to);
    }
    print_message("%zu queries on %s\n", count, strrchr(path, '/') + 1);
    mw_router_free(router);
    free(queries);
    mw_maze_free(map);
    free(map_text);
    free(query_text);
}

static void every_moving_ai_query_has_its_published_length(void **state)
{
    (void)state;
    const char *shared = getenv("MW_SHARED");
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/movingai/*.map",
             shared ? shared : MW_SOURCE_DIR "/../shared");
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        skip();
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_published_map(found.gl_pathv[i]);
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagonal_routes_agree_with_dijkstra_also_after_edits),
        cmocka_unit_test(linked_routes_agree_with_dijkstra_also_after_edits),
        cmocka_unit_test(routes_on_large_mazes_agree_with_a_plain_search),
        cmocka_unit_test(a_very_long_route_is_still_right),
        cmocka_unit_test(diagonal_moves_need_a_map_of_square_tiles),
        cmocka_unit_test(every_moving_ai_query_has_its_published_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

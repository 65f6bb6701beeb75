#include "maze/router.h"

#include "maze/routing/network.h"
#include "maze/routing/subgoals.h"
#include "maze/search.h"
#include "maze/ways.h"

#include <math.h>

struct MwRouter {
    const MwMaze *maze;
    MwMoves moves;
    bool built;
    bool searches;     // in place of an index, because a passage is one-way
    uint64_t revision; // of the maze when it was indexed
    MwPool pool;
    MwNetwork network;
    MwCell *cells; // the last route
    // For diagonal moves.
    MwSubgoals subgoals;
    MwAccess *ways;
    int32_t *waypoints;
};

static bool graph_of_passages(const MwMaze *maze, MwGraph *graph, MwPool *scratch, MwError *error)
{
    bool plain = mw_maze_is_plain(maze);
    size_t edges = (size_t)maze->portal_entries;
    for (MwCell cell = 0; cell < maze->cells; cell++)
        edges += (size_t)mw_bit_count(maze->open[cell]);
    *graph = (MwGraph){.nodes = maze->cells};
    if (!mw_graph_allocate(graph, edges, scratch, error))
        return false;

    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell links[MW_MAX_WAYS];
        int count = mw_ways(maze, plain, cell, MW_OUTWARD, links);
        for (int i = 0; i < count; i++)
            graph->edges[graph->first[cell] + i] = (MwEdge){links[i], 1};
        graph->first[cell + 1] = graph->first[cell] + count;
        graph->names[cell] = cell;
    }
    return true;
}

static bool index_passages(MwRouter *router, MwPool *scratch, MwError *error)
{
    MwGraph graph;
    MwPool *pool = &router->pool;
    router->cells = mw_pool_array(pool, (size_t)router->maze->cells, sizeof *router->cells, error);
    router->searches = mw_has_one_ways(router->maze);
    if (router->searches)
        return router->cells;
    return router->cells && graph_of_passages(router->maze, &graph, scratch, error) &&
           mw_network_build(&router->network, &graph, 1, pool, scratch, error);
}

static bool index_tiles(MwRouter *router, MwPool *scratch, MwError *error)
{
    MwGraph graph;
    MwPool *pool = &router->pool;
    if (!mw_subgoals_build(&router->subgoals, &graph, router->maze, pool, scratch, error))
        return false;
    int32_t most_ways = router->subgoals.most_ways;
    size_t longest = (size_t)graph.nodes + 2;
    router->ways = mw_pool_array(pool, 2 * (size_t)most_ways, sizeof *router->ways, error);
    router->waypoints = mw_pool_array(pool, longest, sizeof *router->waypoints, error);
    router->cells = mw_pool_array(pool, 2 * longest, sizeof *router->cells, error);
    return router->ways && router->waypoints && router->cells &&
           mw_network_build(&router->network, &graph, most_ways, pool, scratch, error);
}

static bool build(MwRouter *router, MwError *error)
{
    MwPool scratch = {0};
    mw_pool_empty(&router->pool);
    router->revision = router->maze->revision;
    router->built = router->moves == MW_MOVES_DIAGONAL ? index_tiles(router, &scratch, error)
                                                       : index_passages(router, &scratch, error);
    mw_pool_empty(&scratch);
    if (!router->built)
        mw_pool_empty(&router->pool);
    return router->built;
}

MwRouter *mw_router_new(const MwMaze *maze, MwMoves moves, MwError *error)
{
    MwRouter *router = mw_array(1, sizeof *router, error);
    if (!router)
        return NULL;
    router->maze = maze;
    router->moves = moves;
    if (build(router, error))
        return router;
    free(router);
    return NULL;
}

void mw_router_free(MwRouter *router)
{
    if (router)
        mw_pool_empty(&router->pool);
    free(router);
}

size_t mw_router_bytes(const MwRouter *router)
{
    return sizeof *router + router->pool.bytes;
}

static MwRoute through_passages(MwRouter *router, MwCell from, MwCell to)
{
    MwEnd start = {&(MwAccess){from, 0}, 1};
    MwEnd goal = {&(MwAccess){to, 0}, 1};
    size_t count = mw_network_find(&router->network, start, goal, to, router->cells);
    return (MwRoute){router->cells, count, (double)count - 1};
}

static bool search(MwRouter *router, MwCell from, MwCell to, MwRoute *route, MwError *error)
{
    MwSearch query = {.sources = {&from, 1}, .goals = {&to, 1}};
    size_t count;
    bool done = mw_maze_path(router->maze, &query, router->cells, &count, error);
    *route = (MwRoute){router->cells, count, (double)count - 1};
    return done;
}

// A route in the making, which keeps a cell only where the direction changes.
typedef struct Pen {
    MwCell *cell;
    int32_t heading;
} Pen;

static inline void draw(Pen *pen, int32_t heading, MwCell to)
{
    pen->cell += heading != pen->heading;
    pen->heading = heading;
    *pen->cell = to;
}

static inline int32_t sign(int32_t number)
{
    return (number > 0) - (number < 0);
}

// Joins each waypoint to the next by going diagonally first, then straight.
static MwRoute join_waypoints(MwRouter *router, size_t count)
{
    const int32_t *waypoints = router->waypoints;
    int32_t width = router->maze->layout.width;
    int32_t x = mw_tile_x(waypoints[0]);
    int32_t y = mw_tile_y(waypoints[0]);
    Pen pen = {router->cells, 0};
    *pen.cell = y * width + x;
    int32_t blocks = 0;
    int32_t slants = 0;
    for (size_t i = 1; i < count; i++) {
        int32_t across = mw_tile_x(waypoints[i]) - x;
        int32_t down = mw_tile_y(waypoints[i]) - y;
        blocks += abs(across) + abs(down);
        x += across;
        y += down;
        if (across * down != 0) {
            int32_t slant = abs(across) < abs(down) ? abs(across) : abs(down);
            int32_t heading = 3 * sign(down) + sign(across);
            slants += slant;
            across -= sign(across) * slant;
            down -= sign(down) * slant;
            draw(&pen, heading, (y - down) * width + x - across);
        }
        if (across | down)
            draw(&pen, 3 * sign(down) + sign(across), y * width + x);
    }
    double length = (blocks - 2 * slants) + slants * sqrt(2);
    return (MwRoute){router->cells, (size_t)(pen.cell - router->cells) + 1, length};
}

static MwRoute across_tiles(MwRouter *router, MwCell from, MwCell to)
{
    const MwSubgoals *subgoals = &router->subgoals;
    int32_t first = mw_tile(from % subgoals->width, from / subgoals->width);
    int32_t last = mw_tile(to % subgoals->width, to / subgoals->width);
    size_t between = 0;
    if (!mw_subgoals_clear(subgoals, first, last)) {
        MwEnd start = mw_subgoals_connect(subgoals, first, router->ways);
        MwEnd goal = mw_subgoals_connect(subgoals, last, router->ways + start.count);
        between = mw_network_find(&router->network, start, goal, last, router->waypoints + 1);
        if (!between)
            return (MwRoute){router->cells, 0, -1};
    }
    router->waypoints[0] = first;
    router->waypoints[between + 1] = last;
    return join_waypoints(router, between + 2);
}

bool mw_router_find(MwRouter *router, MwCell from, MwCell to, MwRoute *route, MwError *error)
{
    const MwMaze *maze = router->maze;
    *route = (MwRoute){NULL, 0, -1};
    if ((!router->built || router->revision != maze->revision) && !build(router, error))
        return false;
    if (!mw_maze_is_floor(maze, from) || !mw_maze_is_floor(maze, to))
        return true;
    if (router->searches)
        return search(router, from, to, route, error);
    *route = router->moves == MW_MOVES_DIAGONAL ? across_tiles(router, from, to)
                                                : through_passages(router, from, to);
    return true;
}

#include "maze/search.h"

#include "maze/memory.h"
#include "maze/routing/heap.h"
#include "maze/ways.h"

#include <string.h>

// What a cell's distance holds before the search comes to it. Only negative ones can be entered.
enum {
    UNREACHED = -1,
    GOAL = -2,
    BLOCKED = INT32_MAX,
};

// Marks the goals and blocked cells, and queues the sources. Returns a source that is a goal.
static MwCell begin(const MwMaze *maze, const MwSearch *search, int32_t *steps, MwCell *queue,
                    size_t *queued)
{
    memset(steps, 0xff, (size_t)maze->cells * sizeof *steps);
    for (size_t i = 0; i < search->goals.count; i++)
        steps[search->goals.items[i]] = GOAL;

    MwCell goal = MW_NO_CELL;
    for (size_t i = 0; i < search->sources.count; i++) {
        MwCell source = search->sources.items[i];
        if (steps[source] == GOAL && goal == MW_NO_CELL)
            goal = source;
        if (steps[source] < 0)
            queue[(*queued)++] = source;
        steps[source] = 0;
    }
    for (size_t i = 0; i < search->blocked.count; i++) {
        if (steps[search->blocked.items[i]] < 0)
            steps[search->blocked.items[i]] = BLOCKED;
    }
    return goal;
}

static MwCell flood_any(const MwMaze *maze, MwFlow flow, int32_t *steps, MwCell *queue,
                        size_t queued)
{
    bool plain = mw_maze_is_plain(maze);
    for (size_t head = 0; head < queued; head++) {
        MwCell links[MW_MAX_WAYS];
        int count = mw_ways(maze, plain, queue[head], flow, links);
        for (int i = 0; i < count; i++) {
            int32_t mark = steps[links[i]];
            if (mark >= 0)
                continue;
            steps[links[i]] = steps[queue[head]] + 1;
            queue[queued++] = links[i];
            if (mark == GOAL)
                return links[i];
        }
    }
    return MW_NO_CELL;
}

// The same on squares. A queued cell carries its open sides in its lowest four bits, less the one
// that it was entered by. Along a corridor that leaves one side, which leads somewhere new, so the
// processor guesses every branch right.
static MwCell flood_squares(const MwMaze *maze, int32_t *steps, uint32_t *queue, size_t queued)
{
    const MwCell offsets[] = {-maze->layout.width, 1, maze->layout.width, -1};
    for (size_t i = 0; i < queued; i++)
        queue[i] = queue[i] << 4 | maze->open[queue[i]];
    for (size_t head = 0; head < queued; head++) {
        MwCell cell = (MwCell)(queue[head] >> 4);
        int32_t distance = steps[cell] + 1;
        for (unsigned sides = queue[head] & 15; sides; sides &= sides - 1) {
            int side = mw_lowest_bit(sides);
            MwCell next = cell + offsets[side];
            int32_t mark = steps[next];
            if (mark >= 0)
                continue;
            steps[next] = distance;
            mw_look_ahead(steps, sizeof *steps, cell, next);
            mw_look_ahead(maze->open, 1, cell, next);
            queue[queued++] = (uint32_t)next << 4 | (maze->open[next] & ~(1U << (side ^ 2)));
            if (mark == GOAL)
                return next;
        }
    }
    return MW_NO_CELL;
}

// Breadth-first search. Stops at the first goal that it reaches, and returns it.
static MwCell flood(const MwMaze *maze, const MwSearch *search, MwFlow flow, int32_t *steps,
                    MwCell *queue)
{
    size_t queued = 0;
    MwCell goal = begin(maze, search, steps, queue, &queued);
    if (goal != MW_NO_CELL)
        return goal;
    if (mw_is_flat_grid(maze) && mw_maze_is_plain(maze))
        return flood_squares(maze, steps, (uint32_t *)queue, queued);
    return flood_any(maze, flow, steps, queue, queued);
}

static bool count_steps(const MwMaze *maze, const MwSearch *search, MwFlow flow, int32_t *steps,
                        MwError *error)
{
    MwCell *queue = mw_array((size_t)maze->cells, sizeof *queue, error);
    if (!queue)
        return false;
    flood(maze, &(MwSearch){.sources = search->sources, .blocked = search->blocked}, flow, steps,
          queue);
    free(queue);

    for (size_t i = 0; i < search->blocked.count; i++) {
        if (steps[search->blocked.items[i]] == BLOCKED)
            steps[search->blocked.items[i]] = UNREACHED;
    }
    return true;
}

bool mw_maze_steps(const MwMaze *maze, const MwSearch *search, int32_t *steps, MwError *error)
{
    return count_steps(maze, search, MW_OUTWARD, steps, error);
}

bool mw_maze_steps_to(const MwMaze *maze, const MwSearch *search, int32_t *steps, MwError *error)
{
    return count_steps(maze, search, MW_INWARD, steps, error);
}

static double cost_of(const MwSearch *search, MwCell cell)
{
    return search->costs ? search->costs[cell] : 1;
}

// Dijkstra's algorithm. A cost belongs to the cell entered, so the first way found to a cell is its
// cheapest, and no cell is queued twice. `steps` counts the steps of that way; `distances` may be
// NULL. Against the flow, a cell's key is the distance of those that it is entered from.
static bool spread(const MwMaze *maze, const MwSearch *search, MwFlow flow, int32_t *steps,
                   MwCell *parents, double *distances, MwCell *goal, MwError *error)
{
    MwHeap heap = {mw_array((size_t)maze->cells, sizeof *heap.entries, error), 0};
    bool *is_goal = mw_array((size_t)maze->cells, sizeof *is_goal, error);
    bool ready = heap.entries && is_goal;
    size_t sources = 0;
    *goal = ready ? begin(maze, search, steps, parents, &sources) : MW_NO_CELL;
    for (size_t i = 0; i < sources; i++) {
        mw_heap_push(&heap, flow == MW_INWARD ? cost_of(search, parents[i]) : 0, parents[i]);
        if (distances)
            distances[parents[i]] = 0;
    }

    bool plain = mw_maze_is_plain(maze);
    while (heap.count && *goal == MW_NO_CELL) {
        MwHeapEntry nearest = mw_heap_pop(&heap);
        if (is_goal[nearest.item])
            *goal = nearest.item;

        MwCell links[MW_MAX_WAYS];
        int count = mw_ways(maze, plain, nearest.item, flow, links);
        for (int i = 0; i < count; i++) {
            MwCell next = links[i];
            if (steps[next] >= 0)
                continue;
            is_goal[next] = steps[next] == GOAL;
            steps[next] = steps[nearest.item] + 1;
            parents[next] = nearest.item;
            double key = nearest.key + cost_of(search, next);
            mw_heap_push(&heap, key, next);
            if (distances)
                distances[next] = flow == MW_INWARD ? nearest.key : key;
        }
    }
    free(heap.entries);
    free(is_goal);
    return ready;
}

static bool add_costs(const MwMaze *maze, const MwSearch *search, MwFlow flow, double *distances,
                      MwError *error)
{
    int32_t *steps = mw_array(2 * (size_t)maze->cells, sizeof *steps, error);
    if (!steps)
        return false;
    for (MwCell cell = 0; cell < maze->cells; cell++)
        distances[cell] = UNREACHED;

    MwSearch everywhere = *search;
    everywhere.goals.count = 0;
    MwCell goal;
    bool done =
        spread(maze, &everywhere, flow, steps, steps + maze->cells, distances, &goal, error);
    free(steps);
    return done;
}

bool mw_maze_distances(const MwMaze *maze, const MwSearch *search, double *distances,
                       MwError *error)
{
    return add_costs(maze, search, MW_OUTWARD, distances, error);
}

bool mw_maze_distances_to(const MwMaze *maze, const MwSearch *search, double *distances,
                          MwError *error)
{
    return add_costs(maze, search, MW_INWARD, distances, error);
}

// The first cell that leads to this one and is a step nearer to the sources.
static MwCell step_back(const MwMaze *maze, bool plain, const int32_t *steps, MwCell cell)
{
    MwCell links[MW_MAX_WAYS];
    int count = mw_ways(maze, plain, cell, MW_INWARD, links);
    for (int i = 0; i < count; i++) {
        if (steps[links[i]] == steps[cell] - 1)
            return links[i];
    }
    return MW_NO_CELL;
}

bool mw_maze_path(const MwMaze *maze, const MwSearch *search, MwCell *path, size_t *count,
                  MwError *error)
{
    *count = 0;
    int32_t *steps = mw_array((search->costs ? 2 : 1) * (size_t)maze->cells, sizeof *steps, error);
    if (!steps)
        return false;

    MwCell *parents = steps + maze->cells;
    MwCell cell;
    bool done = true;
    if (search->costs)
        done = spread(maze, search, MW_OUTWARD, steps, parents, NULL, &cell, error);
    else
        cell = flood(maze, search, MW_OUTWARD, steps, path);

    if (cell != MW_NO_CELL) {
        bool plain = mw_maze_is_plain(maze);
        *count = (size_t)steps[cell] + 1;
        for (int32_t i = steps[cell]; i > 0; i--) {
            path[i] = cell;
            cell = search->costs ? parents[cell] : step_back(maze, plain, steps, cell);
        }
        path[0] = cell;
    }
    free(steps);
    return done;
}

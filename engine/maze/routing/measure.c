#include "maze/measure.h"

#include "maze/memory.h"
#include "maze/structure.h"
#include "maze/ways.h"

enum {
    SPAN_BUDGET = 4000 * 4000, // cells visited, beyond the two searches that settle a tree
};

// Marks the cells of the largest region with a `most` of INT32_MAX and the rest with -1, and
// returns through `first` its lowest cell.
static bool mark_largest_region(const MwMaze *maze, int32_t *most, int32_t *sizes, MwCell *first,
                                bool *is_tree, MwError *error)
{
    int32_t regions;
    if (!mw_maze_components(maze, (MwCells){0}, most, &regions, error))
        return false;
    for (MwCell cell = 0; cell < maze->cells; cell++)
        sizes[most[cell]] += most[cell] != 0;
    int32_t largest = 1;
    for (int32_t region = 2; region <= regions; region++)
        largest = sizes[region] > sizes[largest] ? region : largest;

    bool plain = mw_maze_is_plain(maze);
    int64_t open_sides = 0;
    *first = MW_NO_CELL;
    for (MwCell cell = maze->cells - 1; cell >= 0; cell--) {
        most[cell] = most[cell] == largest ? INT32_MAX : -1;
        if (most[cell] > 0) {
            *first = cell;
            open_sides += plain ? mw_bit_count(maze->open[cell]) : mw_maze_way_count(maze, cell);
        }
    }
    *is_tree = open_sides / 2 < sizes[largest];
    return true;
}

// After a search from one cell, narrows the range in which each cell's own farthest distance lies.
// Returns the cell to search from next, among those that might still beat `best`: by turns the one
// that promises most, and the most central, which rules out most others (Takes and Kosters).
// It tells only of the cells that it reaches, and from which there are `back` steps to return.
static MwCell narrow(const MwMaze *maze, const int32_t *steps, const int32_t *back, int32_t reach,
                     int32_t best, int32_t *least, int32_t *most, bool central)
{
    MwCell next = MW_NO_CELL;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (most[cell] <= best)
            continue;
        if ((steps[cell] | back[cell]) >= 0) {
            int32_t lower = back[cell] > reach - steps[cell] ? back[cell] : reach - steps[cell];
            least[cell] = lower > least[cell] ? lower : least[cell];
            most[cell] = reach + back[cell] < most[cell] ? reach + back[cell] : most[cell];
        }
        if (most[cell] > best &&
            (next == MW_NO_CELL || (central ? least[cell] < least[next] : most[cell] > most[next])))
            next = cell;
    }
    return next;
}

bool mw_maze_farthest_pair(const MwMaze *maze, MwSpan *span, MwError *error)
{
    size_t cells = (size_t)maze->cells;
    bool directed = mw_has_one_ways(maze);
    int32_t *most = mw_array((directed ? 4 : 3) * cells + 1, sizeof *most, error);
    if (!most)
        return false;
    int32_t *least = most + cells;
    int32_t *steps = least + cells;
    int32_t *back = directed ? steps + cells : steps;
    MwCell source = MW_NO_CELL;
    bool is_tree = false;
    bool done = mark_largest_region(maze, most, steps, &source, &is_tree, error);
    is_tree &= !directed;
    *span = (MwSpan){.from = source, .to = source};

    int32_t most_searches = is_tree ? 2 : 2 + SPAN_BUDGET / maze->cells;
    for (; done && source != MW_NO_CELL && span->searches < most_searches; span->searches++) {
        MwSearch search = {.sources = {&source, 1}};
        done = mw_maze_steps(maze, &search, steps, error) &&
               (!directed || mw_maze_steps_to(maze, &search, back, error));
        MwCell far = source;
        for (MwCell cell = 0; cell < maze->cells; cell++)
            far = steps[cell] > steps[far] ? cell : far;
        if (steps[far] > span->steps) {
            bool in_order = directed || source < far;
            span->from = in_order ? source : far;
            span->to = in_order ? far : source;
            span->steps = steps[far];
        }
        source =
            narrow(maze, steps, back, steps[far], span->steps, least, most, span->searches % 2);
    }
    span->exact = is_tree || source == MW_NO_CELL;
    free(most);
    return done;
}

// A cell's place in the search outward from the solution.
typedef struct Stray {
    int32_t depth; // counted from 1 on the solution; 0 until the search comes
    int32_t false_path;
} Stray;

// How many ways lead on from a cell on a path, other than back along it.
static int ways_on(const MwMaze *maze, const MwCell *path, size_t place)
{
    if (mw_maze_is_plain(maze))
        return mw_bit_count(maze->open[path[place]]) - (place > 0);
    MwCell ways[MW_MAX_WAYS];
    return mw_maze_ways(maze, path[place], MW_OUTWARD, ways) -
           (place > 0 && mw_maze_linked(maze, path[place], path[place - 1]));
}

// `queue` starts with the solution's `count` cells, and `depths` as zeros.
static void explore(const MwMaze *maze, MwCell *queue, size_t count, Stray *strays, int32_t *depths,
                    MwMeasures *measures)
{
    for (size_t i = 0; i < count; i++) {
        strays[queue[i]].depth = 1;
        measures->decisions += i + 1 < count && ways_on(maze, queue, i) > 1;
    }
    bool plain = mw_maze_is_plain(maze);
    count--; // what lies beyond the goal misleads no one
    for (size_t head = 0; head < count; head++) {
        Stray here = strays[queue[head]];
        MwCell links[MW_MAX_WAYS];
        int link_count = mw_ways(maze, plain, queue[head], MW_OUTWARD, links);
        for (int i = 0; i < link_count; i++) {
            if (strays[links[i]].depth)
                continue;
            int32_t false_path = here.depth == 1 ? measures->false_paths++ : here.false_path;
            strays[links[i]] = (Stray){here.depth + 1, false_path};
            depths[false_path] = here.depth;
            queue[count++] = links[i];
        }
    }
}

bool mw_maze_measure(const MwMaze *maze, MwCell from, MwCell to, MwMeasures *measures,
                     MwError *error)
{
    MwCell *queue = mw_array(2 * (size_t)maze->cells, sizeof *queue, error);
    Stray *strays = mw_array((size_t)maze->cells, sizeof *strays, error);
    MwSearch search = {.sources = {&from, 1}, .goals = {&to, 1}};
    size_t count = 0;
    bool done = queue && strays && mw_maze_path(maze, &search, queue, &count, error);
    *measures = (MwMeasures){.solution = (int32_t)count - 1};
    if (count) {
        int32_t *depths = queue + maze->cells;
        explore(maze, queue, count, strays, depths, measures);
        measures->difficulty = measures->solution / 10;
        for (int32_t i = 0; i < measures->false_paths; i++) {
            measures->deepest = depths[i] > measures->deepest ? depths[i] : measures->deepest;
            measures->mean_depth += depths[i];
            measures->difficulty += mw_highest_bit((uint64_t)depths[i]);
        }
        measures->mean_depth /= measures->false_paths ? measures->false_paths : 1;
    }
    free(queue);
    free(strays);
    return done;
}

// A* with landmarks (Goldberg and Harrelson): two nodes are at least as far apart as the difference
// between their distances from any third.
#include "maze/network.h"

enum {
    LANDMARKS = 16,
    // Longer distances are stored as this, which weakens the bound but keeps it true.
    FAR = 1 << 30,
    // Each landmark costs a search of the whole core, so a large core gets fewer: as many as this
    // number of edges allows.
    LANDMARK_BUDGET = 3000000,
    FEWEST_LANDMARKS = 2,
};

typedef struct Bearings {
    int32_t distances[LANDMARKS];
} Bearings;

// What a search knows of a node, if `search` is the current one.
typedef struct Label {
    int64_t cost;
    uint32_t search;
    int32_t estimate; // of the cost still to come
    int32_t parent;   // or, at the start, the complement of the access used
    int32_t exit;     // the goal's cheapest access at this node, or -1
} Label;

struct MwCore {
    MwGraph graph;
    int32_t *regions;
    Bearings *bearings;
    Label *labels;
    MwHeap heap;
    uint32_t search;
    Bearings goal;
    int32_t target;
};

// Numbers the connected regions from 1, and returns a node of the largest.
static int32_t label_regions(MwCore *core, int32_t *queue)
{
    const MwGraph *graph = &core->graph;
    int32_t largest = 0;
    int32_t largest_size = 0;
    for (int32_t first = 0; first < graph->nodes; first++) {
        if (core->regions[first])
            continue;
        int32_t size = 0;
        queue[size++] = first;
        core->regions[first] = first + 1;
        for (int32_t head = 0; head < size; head++) {
            for (int32_t i = graph->first[queue[head]]; i < graph->first[queue[head] + 1]; i++) {
                int32_t next = graph->edges[i].to;
                if (!core->regions[next]) {
                    core->regions[next] = first + 1;
                    queue[size++] = next;
                }
            }
        }
        if (size > largest_size) {
            largest = queue[size - 1];
            largest_size = size;
        }
    }
    return largest;
}

// Dijkstra's algorithm, as far as FAR.
static void measure_from(MwCore *core, int32_t landmark, int32_t *distances)
{
    const MwGraph *graph = &core->graph;
    for (int32_t node = 0; node < graph->nodes; node++)
        distances[node] = FAR;
    distances[landmark] = 0;
    mw_heap_push(&core->heap, 0, landmark);
    while (core->heap.count) {
        MwHeapEntry nearest = mw_heap_pop(&core->heap);
        int32_t here = distances[nearest.item];
        if (nearest.key > here)
            continue;
        for (int32_t i = graph->first[nearest.item]; i < graph->first[nearest.item + 1]; i++) {
            MwEdge edge = graph->edges[i];
            if (here + edge.weight < distances[edge.to]) {
                distances[edge.to] = here + edge.weight;
                mw_heap_push(&core->heap, here + edge.weight, edge.to);
            }
        }
    }
}

// Puts each landmark as far as possible from those before it, all in the largest region.
static void place_landmarks(MwCore *core, int32_t *distances, int32_t *clearances)
{
    int32_t edges = core->graph.first[core->graph.nodes];
    int32_t landmark = label_regions(core, distances);
    int32_t count =
        edges ? FEWEST_LANDMARKS + LANDMARK_BUDGET / (edges + 4 * core->graph.nodes) : 0;
    for (int32_t i = 0; i < count && i < LANDMARKS; i++) {
        measure_from(core, landmark, distances);
        int32_t widest = -1;
        for (int32_t node = 0; node < core->graph.nodes; node++) {
            core->bearings[node].distances[i] = distances[node];
            if (!i || distances[node] < clearances[node])
                clearances[node] = distances[node];
            if (clearances[node] > widest && core->regions[node] == core->regions[landmark]) {
                widest = clearances[node];
                landmark = node;
            }
        }
    }
}

MwCore *mw_core_build(const MwGraph *graph, int32_t most_ways, MwPool *pool, MwError *error)
{
    size_t nodes = (size_t)graph->nodes;
    size_t pushes = (size_t)graph->first[nodes] + (size_t)most_ways;
    MwCore *core = mw_pool_array(pool, 1, sizeof *core, error);
    if (!core)
        return NULL;
    core->graph = *graph;
    core->regions = mw_pool_array(pool, nodes, sizeof *core->regions, error);
    core->bearings = mw_pool_array(pool, nodes, sizeof *core->bearings, error);
    core->labels = mw_pool_array(pool, nodes, sizeof *core->labels, error);
    core->heap.entries = mw_pool_array(pool, pushes, sizeof *core->heap.entries, error);
    int32_t *scratch = mw_array(2 * nodes, sizeof *scratch, error);
    bool ready = core->regions && core->bearings && core->labels && core->heap.entries && scratch;
    if (ready)
        place_landmarks(core, scratch, scratch + nodes);
    free(scratch);
    return ready ? core : NULL;
}

static int32_t estimate(const MwCore *core, int32_t node)
{
    int32_t best = core->graph.on_grid ? mw_open_weight(core->graph.names[node], core->target) : 0;
    const int32_t *distances = core->bearings[node].distances;
    for (int i = 0; i < LANDMARKS; i++) {
        int32_t bound = abs(distances[i] - core->goal.distances[i]);
        best = bound > best ? bound : best;
    }
    return best;
}

static inline Label *label_of(MwCore *core, int32_t node)
{
    Label *label = &core->labels[node];
    if (label->search != core->search)
        *label = (Label){MW_NO_WAY, core->search, estimate(core, node), -1, -1};
    return label;
}

// Of two nodes that promise the same, the one nearer the goal comes first.
static double priority(const Label *label)
{
    return (double)(label->cost + label->estimate) + label->estimate * 0x1p-31;
}

static inline void reach(MwCore *core, int32_t node, int64_t cost, int32_t parent, int64_t limit)
{
    Label *label = label_of(core, node);
    if (cost < label->cost && cost + label->estimate < limit) {
        label->cost = cost;
        label->parent = parent;
        mw_heap_push(&core->heap, priority(label), node);
    }
}

static void aim(MwCore *core, MwEnd goal, int32_t target)
{
    core->heap.count = 0;
    core->target = target;
    if (!++core->search) {
        for (int32_t node = 0; node < core->graph.nodes; node++)
            core->labels[node].search = 0;
        core->search = 1;
    }

    for (int32_t way = 0; way < goal.count; way++) {
        const int32_t *distances = core->bearings[goal.ways[way].node].distances;
        int32_t cost = goal.ways[way].cost < FAR ? (int32_t)goal.ways[way].cost : FAR - 1;
        for (int i = 0; i < LANDMARKS; i++) {
            int32_t known = way ? core->goal.distances[i] : FAR;
            core->goal.distances[i] = distances[i] + cost < known ? distances[i] + cost : known;
        }
    }
    for (int32_t way = 0; way < goal.count; way++) {
        Label *label = label_of(core, goal.ways[way].node);
        if (label->exit < 0 || goal.ways[way].cost < goal.ways[label->exit].cost)
            label->exit = way;
    }
}

bool mw_core_search(MwCore *core, MwEnd start, MwEnd goal, int32_t target, MwCrossing *best)
{
    if (core->regions[start.ways[0].node] != core->regions[goal.ways[0].node])
        return false;
    aim(core, goal, target);
    for (int32_t way = 0; way < start.count; way++)
        reach(core, start.ways[way].node, start.ways[way].cost, ~way, best->cost);

    const MwGraph *graph = &core->graph;
    int32_t last = -1;
    while (core->heap.count && core->heap.entries[0].key < (double)best->cost) {
        MwHeapEntry entry = mw_heap_pop(&core->heap);
        Label here = core->labels[entry.item];
        if (entry.key > priority(&here))
            continue;
        if (here.exit >= 0 && here.cost + goal.ways[here.exit].cost < best->cost) {
            best->cost = here.cost + goal.ways[here.exit].cost;
            best->goal = here.exit;
            last = entry.item;
        }
        for (int32_t i = graph->first[entry.item]; i < graph->first[entry.item + 1]; i++)
            reach(core, graph->edges[i].to, here.cost + graph->edges[i].weight, entry.item,
                  best->cost);
    }
    if (last < 0)
        return false;
    while (last >= 0)
        last = core->labels[last].parent;
    best->start = ~last;
    return true;
}

int32_t *mw_core_retrace(const MwCore *core, int32_t node, int32_t *path)
{
    int32_t *end = path;
    for (; node >= 0; node = core->labels[node].parent)
        *end++ = core->graph.names[node];
    for (int32_t *last = end - 1; path < last; path++, last--) {
        int32_t name = *path;
        *path = *last;
        *last = name;
    }
    return end;
}

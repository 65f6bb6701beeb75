#include "maze/routing/landmarks.h"

#include "maze/routing/heap.h"

enum {
    LANDMARKS = 16,
    // Longer distances are stored as this, which weakens the bound but keeps it true.
    FAR = 1 << 30,
    // Each landmark costs a search of the whole graph, so a large one gets fewer: as many as this
    // number of edges allows.
    LANDMARK_BUDGET = 1500000,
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
    int32_t exit;     // the goal's access at this node, or -1
} Label;

struct MwLandmarks {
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
static int32_t label_regions(MwLandmarks *landmarks, int32_t *queue)
{
    const MwGraph *graph = &landmarks->graph;
    int32_t largest = 0;
    int32_t largest_size = 0;
    for (int32_t first = 0; first < graph->nodes; first++) {
        if (landmarks->regions[first])
            continue;
        int32_t size = 0;
        queue[size++] = first;
        landmarks->regions[first] = first + 1;
        for (int32_t head = 0; head < size; head++) {
            for (int32_t i = graph->first[queue[head]]; i < graph->first[queue[head] + 1]; i++) {
                int32_t next = graph->edges[i].to;
                if (!landmarks->regions[next]) {
                    landmarks->regions[next] = first + 1;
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
static void measure_from(MwLandmarks *landmarks, int32_t landmark, int32_t *distances)
{
    const MwGraph *graph = &landmarks->graph;
    for (int32_t node = 0; node < graph->nodes; node++)
        distances[node] = FAR;
    distances[landmark] = 0;
    mw_heap_push(&landmarks->heap, 0, landmark);
    while (landmarks->heap.count) {
        MwHeapEntry nearest = mw_heap_pop(&landmarks->heap);
        int32_t here = distances[nearest.item];
        if (nearest.key > here)
            continue;
        for (int32_t i = graph->first[nearest.item]; i < graph->first[nearest.item + 1]; i++) {
            MwEdge edge = graph->edges[i];
            if (here + edge.weight < distances[edge.to]) {
                distances[edge.to] = here + edge.weight;
                mw_heap_push(&landmarks->heap, here + edge.weight, edge.to);
            }
        }
    }
}

// Puts each landmark as far as possible from those before it, all in the largest region.
static void place_landmarks(MwLandmarks *landmarks, int32_t *distances, int32_t *clearances)
{
    int32_t edges = landmarks->graph.first[landmarks->graph.nodes];
    int32_t landmark = label_regions(landmarks, distances);
    int32_t count =
        edges ? FEWEST_LANDMARKS + LANDMARK_BUDGET / (edges + 8 * landmarks->graph.nodes) : 0;
    for (int32_t i = 0; i < count && i < LANDMARKS; i++) {
        measure_from(landmarks, landmark, distances);
        int32_t widest = -1;
        for (int32_t node = 0; node < landmarks->graph.nodes; node++) {
            landmarks->bearings[node].distances[i] = distances[node];
            if (!i || distances[node] < clearances[node])
                clearances[node] = distances[node];
            if (clearances[node] > widest &&
                landmarks->regions[node] == landmarks->regions[landmark]) {
                widest = clearances[node];
                landmark = node;
            }
        }
    }
}

MwLandmarks *mw_landmarks_build(const MwGraph *graph, MwPool *pool, MwError *error)
{
    size_t nodes = (size_t)graph->nodes;
    size_t pushes = (size_t)graph->first[nodes] + nodes + 1;
    MwLandmarks *landmarks = mw_pool_array(pool, 1, sizeof *landmarks, error);
    if (!landmarks)
        return NULL;
    landmarks->graph = *graph;
    landmarks->regions = mw_pool_array(pool, nodes, sizeof *landmarks->regions, error);
    landmarks->bearings = mw_pool_array(pool, nodes, sizeof *landmarks->bearings, error);
    landmarks->labels = mw_pool_array(pool, nodes, sizeof *landmarks->labels, error);
    landmarks->heap.entries = mw_pool_array(pool, pushes, sizeof *landmarks->heap.entries, error);
    int32_t *scratch = mw_array(2 * nodes, sizeof *scratch, error);
    bool ready = landmarks->regions && landmarks->bearings && landmarks->labels &&
                 landmarks->heap.entries && scratch;
    if (ready)
        place_landmarks(landmarks, scratch, scratch + nodes);
    free(scratch);
    return ready ? landmarks : NULL;
}

static int32_t estimate(const MwLandmarks *landmarks, int32_t node)
{
    int32_t best = landmarks->graph.on_grid
                       ? mw_open_weight(landmarks->graph.names[node], landmarks->target)
                       : 0;
    const int32_t *distances = landmarks->bearings[node].distances;
    for (int i = 0; i < LANDMARKS; i++) {
        int32_t bound = abs(distances[i] - landmarks->goal.distances[i]);
        best = bound > best ? bound : best;
    }
    return best;
}

static inline Label *label_of(MwLandmarks *landmarks, int32_t node)
{
    Label *label = &landmarks->labels[node];
    if (label->search != landmarks->search)
        *label = (Label){MW_NO_WAY, landmarks->search, estimate(landmarks, node), -1, -1};
    return label;
}

// Of two nodes that promise the same, the one nearer the goal comes first.
static double priority(const Label *label)
{
    return (double)(label->cost + label->estimate) + label->estimate * 0x1p-31;
}

static inline void reach(MwLandmarks *landmarks, int32_t node, int64_t cost, int32_t parent,
                         int64_t limit)
{
    Label *label = label_of(landmarks, node);
    if (cost < label->cost && cost + label->estimate < limit) {
        label->cost = cost;
        label->parent = parent;
        mw_heap_push(&landmarks->heap, priority(label), node);
    }
}

static void aim(MwLandmarks *landmarks, MwEnd goal, int32_t target)
{
    landmarks->heap.count = 0;
    landmarks->target = target;
    if (!++landmarks->search) {
        for (int32_t node = 0; node < landmarks->graph.nodes; node++)
            landmarks->labels[node].search = 0;
        landmarks->search = 1;
    }

    for (int32_t way = 0; way < goal.count; way++) {
        const int32_t *distances = landmarks->bearings[goal.ways[way].node].distances;
        int32_t cost = goal.ways[way].cost < FAR ? (int32_t)goal.ways[way].cost : FAR - 1;
        for (int i = 0; i < LANDMARKS; i++) {
            int32_t known = way ? landmarks->goal.distances[i] : FAR;
            landmarks->goal.distances[i] =
                distances[i] + cost < known ? distances[i] + cost : known;
        }
    }
    for (int32_t way = 0; way < goal.count; way++)
        label_of(landmarks, goal.ways[way].node)->exit = way;
}

bool mw_landmarks_search(MwLandmarks *landmarks, MwEnd start, MwEnd goal, int32_t target,
                         MwCrossing *best)
{
    if (!start.count || !goal.count ||
        landmarks->regions[start.ways[0].node] != landmarks->regions[goal.ways[0].node])
        return false;
    aim(landmarks, goal, target);
    for (int32_t way = 0; way < start.count; way++)
        reach(landmarks, start.ways[way].node, start.ways[way].cost, ~way, best->cost);

    const MwGraph *graph = &landmarks->graph;
    int32_t last = -1;
    while (landmarks->heap.count && landmarks->heap.entries[0].key < (double)best->cost) {
        MwHeapEntry entry = mw_heap_pop(&landmarks->heap);
        Label here = landmarks->labels[entry.item];
        if (entry.key > priority(&here))
            continue;
        if (here.exit >= 0 && here.cost + goal.ways[here.exit].cost < best->cost) {
            best->cost = here.cost + goal.ways[here.exit].cost;
            best->goal = here.exit;
            last = entry.item;
        }
        for (int32_t i = graph->first[entry.item]; i < graph->first[entry.item + 1]; i++)
            reach(landmarks, graph->edges[i].to, here.cost + graph->edges[i].weight, entry.item,
                  best->cost);
    }
    if (last < 0)
        return false;
    while (last >= 0)
        last = landmarks->labels[last].parent;
    best->start = ~last;
    return true;
}

int32_t mw_landmarks_previous(const MwLandmarks *landmarks, int32_t node)
{
    return landmarks->labels[node].parent;
}

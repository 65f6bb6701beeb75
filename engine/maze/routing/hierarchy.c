#include "maze/routing/hierarchy.h"

#include "maze/routing/heap.h"
#include "maze/routing/landmarks.h"

// What a climb knows of a node, if `search` is the current one.
typedef struct Label {
    int64_t cost;
    uint32_t search;
    int32_t parent; // or, at the bottom, the complement of the access used
} Label;

// The way up from one end of a query.
typedef struct Climb {
    Label *labels;
    MwEnd core;  // where it comes to the core, as the core numbers its nodes
    int32_t top; // where the best path leaves it
} Climb;

struct MwHierarchy {
    MwContraction contraction;
    int32_t *to_core, *from_core; // a node's number in the core, and the reverse
    MwLandmarks *landmarks;
    MwHeap heap;
    Climb start, goal;
    uint32_t search;
};

static bool extract_core(MwHierarchy *hierarchy, MwGraph *core, MwPool *pool, MwError *error)
{
    const MwGraph *graph = &hierarchy->contraction.graph;
    *core = (MwGraph){.on_grid = graph->on_grid};
    size_t edges = 0;
    for (int32_t node = 0; node < graph->nodes; node++) {
        if (hierarchy->contraction.levels[node] == MW_CORE_LEVEL) {
            hierarchy->from_core[core->nodes] = node;
            hierarchy->to_core[node] = core->nodes++;
            edges += (size_t)(graph->first[node + 1] - graph->first[node]);
        }
    }
    if (core->nodes == graph->nodes) {
        *core = *graph;
        return true;
    }
    if (!mw_graph_allocate(core, edges, pool, error))
        return false;

    int32_t count = 0;
    for (int32_t index = 0; index < core->nodes; index++) {
        int32_t node = hierarchy->from_core[index];
        for (int32_t i = graph->first[node]; i < graph->first[node + 1]; i++)
            core->edges[count++] =
                (MwEdge){hierarchy->to_core[graph->edges[i].to], graph->edges[i].weight};
        core->first[index + 1] = count;
        core->names[index] = graph->names[node];
    }
    return true;
}

static bool build_climb(Climb *climb, size_t nodes, MwPool *pool, MwError *error)
{
    climb->labels = mw_pool_array(pool, nodes, sizeof *climb->labels, error);
    climb->core.ways = mw_pool_array(pool, nodes, sizeof *climb->core.ways, error);
    return climb->labels && climb->core.ways;
}

MwHierarchy *mw_hierarchy_build(const MwGraph *graph, MwPool *pool, MwPool *scratch, MwError *error)
{
    size_t nodes = (size_t)graph->nodes;
    MwHierarchy *hierarchy = mw_pool_array(pool, 1, sizeof *hierarchy, error);
    if (!hierarchy || !mw_contract(&hierarchy->contraction, graph, pool, scratch, error))
        return NULL;
    hierarchy->to_core = mw_pool_array(pool, nodes, sizeof *hierarchy->to_core, error);
    hierarchy->from_core = mw_pool_array(pool, nodes, sizeof *hierarchy->from_core, error);
    hierarchy->heap.entries = mw_pool_array(pool, nodes, sizeof *hierarchy->heap.entries, error);
    MwGraph core;
    if (hierarchy->to_core && hierarchy->from_core && hierarchy->heap.entries &&
        build_climb(&hierarchy->start, nodes, pool, error) &&
        build_climb(&hierarchy->goal, nodes, pool, error) &&
        extract_core(hierarchy, &core, pool, error))
        hierarchy->landmarks = mw_landmarks_build(&core, pool, error);
    return hierarchy->landmarks ? hierarchy : NULL;
}

static inline void reach(MwHierarchy *hierarchy, Climb *climb, int32_t node, int64_t cost,
                         int32_t parent)
{
    Label *label = &climb->labels[node];
    if (label->search != hierarchy->search) {
        *label = (Label){cost, hierarchy->search, parent};
        uint8_t level = hierarchy->contraction.levels[node];
        if (level == MW_CORE_LEVEL)
            climb->core.ways[climb->core.count++].node = hierarchy->to_core[node];
        else
            mw_heap_push(&hierarchy->heap, level, node);
    }
    bool cheaper = cost < label->cost;
    label->cost = cheaper ? cost : label->cost;
    label->parent = cheaper ? parent : label->parent;
}

// Labels all that lies above an end. Taking nodes by level settles each before any that it leads
// to. Lowers `best` wherever the other end's climb has been too.
static void climb_from(MwHierarchy *hierarchy, MwEnd end, Climb *climb, Climb *other, int64_t *best)
{
    const MwGraph *graph = &hierarchy->contraction.graph;
    climb->core.count = 0;
    for (int32_t way = 0; way < end.count; way++)
        reach(hierarchy, climb, end.ways[way].node, end.ways[way].cost, ~way);

    while (hierarchy->heap.count) {
        int32_t node = mw_heap_pop(&hierarchy->heap).item;
        int64_t cost = climb->labels[node].cost;
        const Label *met = &other->labels[node];
        if (met->search == hierarchy->search && cost + met->cost < *best) {
            *best = cost + met->cost;
            climb->top = other->top = node;
        }
        for (int32_t i = graph->first[node]; cost < *best && i < graph->first[node + 1]; i++)
            reach(hierarchy, climb, graph->edges[i].to, cost + graph->edges[i].weight, node);
    }
    for (MwAccess *way = climb->core.ways; way < climb->core.ways + climb->core.count; way++)
        way->cost = climb->labels[hierarchy->from_core[way->node]].cost;
}

static int32_t access_used(const Climb *climb)
{
    int32_t node = climb->top;
    while (node >= 0)
        node = climb->labels[node].parent;
    return ~node;
}

bool mw_hierarchy_search(MwHierarchy *hierarchy, MwEnd start, MwEnd goal, int32_t target,
                         MwCrossing *best)
{
    Climb *up = &hierarchy->start;
    Climb *down = &hierarchy->goal;
    if (!++hierarchy->search) {
        for (int32_t node = 0; node < hierarchy->contraction.graph.nodes; node++)
            up->labels[node].search = down->labels[node].search = 0;
        hierarchy->search = 1;
    }

    MwCrossing found = {.cost = best->cost};
    climb_from(hierarchy, start, up, down, &found.cost);
    climb_from(hierarchy, goal, down, up, &found.cost);
    if (mw_landmarks_search(hierarchy->landmarks, up->core, down->core, target, &found)) {
        up->top = hierarchy->from_core[up->core.ways[found.start].node];
        down->top = hierarchy->from_core[down->core.ways[found.goal].node];
    }
    if (found.cost == best->cost)
        return false;
    *best = (MwCrossing){found.cost, access_used(up), access_used(down)};
    return true;
}

// Writes the names of the nodes that a detour passes. Shortcuts nest no deeper than the levels go.
static int32_t *unfold(const MwShortcut *shortcuts, int32_t detour, int32_t *path)
{
    while (detour) {
        MwShortcut shortcut = shortcuts[abs(detour)];
        int32_t first = detour > 0 ? shortcut.first : -shortcut.second;
        if (first)
            path = unfold(shortcuts, first, path);
        *path++ = shortcut.middle;
        detour = detour > 0 ? shortcut.second : -shortcut.first;
    }
    return path;
}

// Writes the names after a node, back along an edge to the parent that it came from.
static int32_t *step_back(const MwContraction *contraction, int32_t node, int32_t parent,
                          int32_t *path)
{
    int32_t edge = contraction->graph.first[parent];
    while (contraction->graph.edges[edge].to != node)
        edge++;
    path = unfold(contraction->shortcuts, -contraction->detours[edge], path);
    *path = contraction->graph.names[parent];
    return path + 1;
}

static int32_t *descend(const MwHierarchy *hierarchy, const Climb *climb, int32_t *path)
{
    for (int32_t node = climb->top; climb->labels[node].parent >= 0;
         node = climb->labels[node].parent)
        path = step_back(&hierarchy->contraction, node, climb->labels[node].parent, path);
    return path;
}

// Parents lead from the top of the goal's climb back to the start, and also on to the goal. So the
// first part is written backward and turned round.
int32_t *mw_hierarchy_retrace(const MwHierarchy *hierarchy, int32_t *path)
{
    int32_t node = hierarchy->goal.top;
    int32_t *end = path;
    *end++ = hierarchy->contraction.graph.names[node];
    while (node != hierarchy->start.top) {
        int32_t parent =
            hierarchy
                ->from_core[mw_landmarks_previous(hierarchy->landmarks, hierarchy->to_core[node])];
        end = step_back(&hierarchy->contraction, node, parent, end);
        node = parent;
    }
    end = descend(hierarchy, &hierarchy->start, end);
    for (int32_t *last = end - 1; path < last; path++, last--) {
        int32_t name = *path;
        *path = *last;
        *last = name;
    }
    return descend(hierarchy, &hierarchy->goal, end);
}

// Removes nodes, those with fewest edges first, for as long as that is cheap.
#include "maze/routing/hierarchy.h"

#include <string.h>

// The limits were chosen by measurement; docs/performance-maze.md has the figures.
enum {
    MOST_EDGES = 10, // of a node that is removed
    SPARE = 3,       // how many more shortcuts than edges it may need
    MOST_SHORTCUTS = MOST_EDGES + SPARE,
    // How many links to look at: enough for any maze of corridors, and at least this many.
    BUDGET_PER_NODE = 80,
    LEAST_BUDGET = 5000000,
    // A graph with more edges than this, and more than this to a node, would not shrink enough.
    MANY_EDGES = 300000,
    DENSE = 4,
    SWEEPS = 80, // which also keeps levels below MW_CORE_LEVEL
    HEAVIEST = 1 << 29,
    CHUNK = 1 << 12, // links, at least, in each piece of memory
};

typedef struct Link {
    int32_t to, weight, detour;
} Link;

typedef struct Node {
    Link *links; // to nodes that remain, or that did when this one was removed
    int32_t count, room;
    uint8_t level;
    bool removed;
    bool refused; // it needs too many shortcuts, and its links have not changed since
} Node;

typedef struct Work {
    const MwGraph *graph;
    Node *nodes;
    int32_t *nearby; // by node: HEAVIEST + 1, but for those next to the one in hand
    int32_t *remaining;
    MwShortcut *shortcuts;
    int32_t shortcut_count, shortcut_room;
    Link *spare;
    size_t spare_count;
    int64_t budget; // links to look at
    MwPool *scratch;
    MwError *error;
} Work;

// Two of a node's links, between which it is the only shortest way.
typedef struct Pair {
    int32_t first, second;
} Pair;

static bool make_room(Work *work, Node *node, int32_t room)
{
    if (!work->spare || work->spare_count < (size_t)room) {
        work->spare_count = (size_t)room + CHUNK;
        work->spare = mw_pool_array(work->scratch, work->spare_count, sizeof(Link), work->error);
        if (!work->spare)
            return false;
    }
    if (node->count)
        memcpy(work->spare, node->links, (size_t)node->count * sizeof(Link));
    node->links = work->spare;
    node->room = room;
    work->spare += room;
    work->spare_count -= (size_t)room;
    return true;
}

// The position of a node's link to another, or its count if it has none.
static int32_t find_link(const Node *node, int32_t to)
{
    int32_t i = 0;
    while (i < node->count && node->links[i].to != to)
        i++;
    return i;
}

// Adds a link, in place of any to the same node.
static bool add_link(Work *work, Node *node, Link link)
{
    int32_t i = find_link(node, link.to);
    if (i == node->room && !make_room(work, node, 2 * node->room))
        return false;
    node->links[i] = link;
    node->count += i == node->count;
    return true;
}

// Whether one or two links lead from the node in hand to another within a weight.
static bool has_witness(Work *work, int32_t to, int32_t weight)
{
    const Node *node = &work->nodes[to];
    bool found = work->nearby[to] <= weight;
    int32_t i = 0;
    for (; !found && i < node->count; i++)
        found = work->nearby[node->links[i].to] + node->links[i].weight <= weight;
    work->budget -= i + 1;
    return found;
}

// Lists the shortcuts that removing a node would need. Returns how many, or -1 if too many.
static int32_t find_pairs(Work *work, int32_t middle, Pair *pairs)
{
    const Node *node = &work->nodes[middle];
    int32_t most = node->count + SPARE;
    int32_t count = 0;
    for (int32_t first = 0; first + 1 < node->count && count >= 0; first++) {
        const Node *from = &work->nodes[node->links[first].to];
        for (int32_t i = 0; i < from->count; i++)
            work->nearby[from->links[i].to] = from->links[i].weight;
        work->nearby[middle] = HEAVIEST + 1;

        for (int32_t second = first + 1; second < node->count && count >= 0; second++) {
            int32_t weight = node->links[first].weight + node->links[second].weight;
            if (weight <= HEAVIEST && has_witness(work, node->links[second].to, weight))
                continue;
            if (weight > HEAVIEST || count == most)
                count = -1;
            else
                pairs[count++] = (Pair){first, second};
        }

        for (int32_t i = 0; i < from->count; i++)
            work->nearby[from->links[i].to] = HEAVIEST + 1;
        work->budget -= 2 * from->count;
    }
    return count;
}

static bool remove_node(Work *work, int32_t middle, const Pair *pairs, int32_t count)
{
    Node *node = &work->nodes[middle];
    node->removed = true;
    work->budget -= 10 * (node->count + 2 * count);
    for (int32_t i = 0; i < node->count; i++) {
        Node *other = &work->nodes[node->links[i].to];
        int32_t back = find_link(other, middle);
        other->links[back] = other->links[--other->count];
        other->refused = false;
        if (other->level <= node->level)
            other->level = node->level + 1;
    }
    for (int32_t i = 0; i < count; i++) {
        Link a = node->links[pairs[i].first];
        Link b = node->links[pairs[i].second];
        int32_t index = ++work->shortcut_count;
        work->shortcuts[index] = (MwShortcut){-a.detour, work->graph->names[middle], b.detour};
        if (!add_link(work, &work->nodes[a.to], (Link){b.to, a.weight + b.weight, index}) ||
            !add_link(work, &work->nodes[b.to], (Link){a.to, a.weight + b.weight, -index}))
            return false;
    }
    return true;
}

static bool can_afford_more(const Work *work)
{
    return work->budget > 0 && work->shortcut_count + MOST_SHORTCUTS < work->shortcut_room;
}

// Each sweep is a little less choosy than the last. Holding a node's level against it spreads the
// removals evenly, which keeps the climb from any node short. Sweeping in order, and not from a
// priority queue, stays in the cache.
static bool remove_cheap_nodes(Work *work)
{
    int32_t remaining = work->graph->nodes;
    for (int32_t limit = 2; limit < SWEEPS && can_afford_more(work); limit++) {
        int32_t kept = 0;
        for (int32_t i = 0; i < remaining && can_afford_more(work); i++) {
            int32_t index = work->remaining[i];
            Node *node = &work->nodes[index];
            if (!node->refused && node->count <= MOST_EDGES &&
                node->count + 2 * node->level <= limit) {
                Pair pairs[MOST_SHORTCUTS];
                int32_t count = find_pairs(work, index, pairs);
                node->refused = count < 0;
                if (count >= 0 && !remove_node(work, index, pairs, count))
                    return false;
            }
            work->remaining[kept] = index;
            kept += !node->removed;
        }
        work->budget -= remaining;
        remaining = kept;
    }
    return true;
}

static bool begin(Work *work)
{
    const MwGraph *graph = work->graph;
    size_t nodes = (size_t)graph->nodes;
    work->shortcut_room = graph->first[nodes] + 2 * MOST_SHORTCUTS;
    work->nodes = mw_pool_array(work->scratch, nodes, sizeof *work->nodes, work->error);
    work->nearby = mw_pool_array(work->scratch, nodes, sizeof *work->nearby, work->error);
    work->remaining = mw_pool_array(work->scratch, nodes, sizeof *work->remaining, work->error);
    work->shortcuts =
        mw_pool_array(work->scratch, (size_t)work->shortcut_room, sizeof(MwShortcut), work->error);
    if (!work->nodes || !work->nearby || !work->remaining || !work->shortcuts)
        return false;

    for (int32_t index = 0; index < graph->nodes; index++) {
        Node *node = &work->nodes[index];
        if (!make_room(work, node, graph->first[index + 1] - graph->first[index] + 1))
            return false;
        for (int32_t i = graph->first[index]; i < graph->first[index + 1]; i++)
            node->links[node->count++] = (Link){graph->edges[i].to, graph->edges[i].weight, 0};
        work->nearby[index] = HEAVIEST + 1;
        work->remaining[index] = index;
    }
    return true;
}

static bool allocate(MwContraction *result, size_t edges, size_t shortcuts, MwPool *pool,
                     MwError *error)
{
    result->detours = mw_pool_array(pool, edges, sizeof *result->detours, error);
    result->levels =
        mw_pool_array(pool, (size_t)result->graph.nodes, sizeof *result->levels, error);
    result->shortcuts = mw_pool_array(pool, shortcuts, sizeof *result->shortcuts, error);
    return result->detours && result->levels && result->shortcuts &&
           mw_graph_allocate(&result->graph, edges, pool, error);
}

static bool finish(const Work *work, MwContraction *result, MwPool *pool)
{
    size_t nodes = (size_t)work->graph->nodes;
    size_t shortcuts = (size_t)work->shortcut_count + 1;
    size_t edges = 0;
    for (size_t index = 0; index < nodes; index++)
        edges += (size_t)work->nodes[index].count;
    MwGraph *graph = &result->graph;
    *graph = *work->graph;
    if (!allocate(result, edges, shortcuts, pool, work->error))
        return false;

    memcpy(result->shortcuts, work->shortcuts, shortcuts * sizeof *result->shortcuts);
    memcpy(graph->names, work->graph->names, nodes * sizeof *graph->names);
    int32_t edge = 0;
    for (size_t index = 0; index < nodes; index++) {
        const Node *node = &work->nodes[index];
        result->levels[index] = node->removed ? node->level : MW_CORE_LEVEL;
        for (int32_t i = 0; i < node->count; i++, edge++) {
            graph->edges[edge] = (MwEdge){node->links[i].to, node->links[i].weight};
            result->detours[edge] = node->links[i].detour;
        }
        graph->first[index + 1] = edge;
    }
    return true;
}

// The whole graph becomes the core.
static bool leave_whole(MwContraction *result, const MwGraph *graph, MwPool *pool, MwError *error)
{
    size_t nodes = (size_t)graph->nodes;
    size_t edges = (size_t)graph->first[nodes];
    result->graph = *graph;
    if (!allocate(result, edges, 0, pool, error))
        return false;
    memcpy(result->graph.first, graph->first, (nodes + 1) * sizeof *graph->first);
    memcpy(result->graph.names, graph->names, nodes * sizeof *graph->names);
    memcpy(result->graph.edges, graph->edges, edges * sizeof *graph->edges);
    memset(result->levels, MW_CORE_LEVEL, nodes);
    return true;
}

bool mw_contract(MwContraction *contraction, const MwGraph *graph, MwPool *pool, MwPool *scratch,
                 MwError *error)
{
    int64_t edges = graph->first[graph->nodes];
    if (edges > MANY_EDGES && edges > DENSE * (int64_t)graph->nodes)
        return leave_whole(contraction, graph, pool, error);
    Work work = {.graph = graph, .scratch = scratch, .error = error};
    work.budget = BUDGET_PER_NODE * (int64_t)graph->nodes;
    work.budget = work.budget < LEAST_BUDGET ? LEAST_BUDGET : work.budget;
    return begin(&work) && remove_cheap_nodes(&work) && finish(&work, contraction, pool);
}

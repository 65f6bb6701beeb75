#include "maze/routing/forest.h"

#include <string.h>

// A node while the graph is being stripped.
typedef struct Twig {
    int32_t degree;     // edges to nodes not yet stripped; 0 once it is stripped itself
    MwEdge up;          // to its parent; weight 0 for a root
    int32_t below;      // how many nodes hang from it
    int32_t heir;       // the child with the most below it, which continues its chain
    int32_t chain_rest; // how many nodes follow it in its chain
} Twig;

static void hang(const MwGraph *graph, Twig *twigs, int32_t node)
{
    Twig *twig = &twigs[node];
    const MwEdge *edge = &graph->edges[graph->first[node]];
    while (!twigs[edge->to].degree)
        edge++;
    twig->degree = 0;
    twig->up = *edge;

    Twig *parent = &twigs[edge->to];
    if (!parent->below || twig->below > twigs[parent->heir].below) {
        parent->heir = node;
        parent->chain_rest = twig->chain_rest + 1;
    }
    parent->below += twig->below + 1;
    parent->degree--;
}

// Strips dead ends until none is left. Lists them, children first, and returns how many.
static int32_t strip(const MwGraph *graph, Twig *twigs, int32_t *order)
{
    for (int32_t node = 0; node < graph->nodes; node++)
        twigs[node].degree = graph->first[node + 1] - graph->first[node];
    int32_t count = 0;
    for (int32_t leaf = 0; leaf < graph->nodes; leaf++) {
        for (int32_t node = leaf; twigs[node].degree == 1; node = twigs[node].up.to) {
            hang(graph, twigs, node);
            order[count++] = node;
            int32_t next = twigs[node].up.to;
            mw_look_ahead(twigs, sizeof *twigs, node, next);
            mw_look_ahead(graph->first, sizeof *graph->first, node, next);
            mw_look_ahead(graph->edges, sizeof *graph->edges, graph->first[node],
                          graph->first[next]);
        }
    }
    return count;
}

// Gives each node its branch, parents first, and each chain a run of places.
static void lay_out(MwForest *forest, const MwGraph *graph, const Twig *twigs, const int32_t *order,
                    int32_t stripped)
{
    int32_t places = 0;
    int32_t roots = 0;
    for (int32_t node = 0; node < graph->nodes; node++) {
        if (!twigs[node].up.weight) {
            forest->branches[node] = (MwBranch){.place = places, .above = -1, .root = roots++};
            places += twigs[node].chain_rest + 1;
        }
    }
    while (stripped) {
        int32_t node = order[--stripped];
        int32_t soon = order[stripped < 32 ? 0 : stripped - 32];
        mw_prefetch(twigs, soon, sizeof *twigs);
        mw_prefetch(forest->branches, soon, sizeof *forest->branches);
        MwEdge up = twigs[node].up;
        MwBranch branch = forest->branches[up.to];
        branch.distance += up.weight;
        branch.depth++;
        branch.place++;
        if (twigs[up.to].heir != node) {
            branch.top = branch.depth;
            branch.above = up.to;
            branch.place = places;
            places += twigs[node].chain_rest + 1;
        }
        forest->branches[node] = branch;
    }
    for (int32_t node = 0; node < graph->nodes; node++)
        forest->names[forest->branches[node].place] = graph->names[node];
}

static bool extract_loops(MwGraph *loops, const MwGraph *graph, const MwBranch *branches,
                          int32_t stripped, MwPool *pool, MwError *error)
{
    *loops = (MwGraph){.nodes = graph->nodes - stripped, .on_grid = graph->on_grid};
    if (!mw_graph_allocate(loops, (size_t)(graph->first[graph->nodes] - 2 * stripped), pool, error))
        return false;

    int32_t count = 0;
    for (int32_t node = 0; node < graph->nodes; node++) {
        if (branches[node].depth)
            continue;
        for (int32_t i = graph->first[node]; i < graph->first[node + 1]; i++) {
            const MwBranch *other = &branches[graph->edges[i].to];
            if (!other->depth)
                loops->edges[count++] = (MwEdge){other->root, graph->edges[i].weight};
        }
        loops->names[branches[node].root] = graph->names[node];
        loops->first[branches[node].root + 1] = count;
    }
    return true;
}

bool mw_forest_build(MwForest *forest, MwGraph *loops, const MwGraph *graph, MwPool *pool,
                     MwPool *scratch, MwError *error)
{
    size_t nodes = (size_t)graph->nodes;
    forest->branches = mw_pool_array(pool, nodes, sizeof *forest->branches, error);
    forest->names = mw_pool_array(pool, nodes, sizeof *forest->names, error);
    Twig *twigs = mw_array(nodes, sizeof *twigs, error);
    int32_t *order = mw_array(nodes, sizeof *order, error);
    bool ready = forest->branches && forest->names && twigs && order;
    int32_t stripped = 0;
    if (ready) {
        stripped = strip(graph, twigs, order);
        lay_out(forest, graph, twigs, order, stripped);
    }
    free(twigs);
    free(order);
    return ready && extract_loops(loops, graph, forest->branches, stripped, scratch, error);
}

const MwBranch *mw_forest_meeting(const MwForest *forest, int32_t a, int32_t b)
{
    const MwBranch *first = &forest->branches[a];
    const MwBranch *second = &forest->branches[b];
    // Along a chain, place and depth rise together.
    while (first->top != second->top ||
           first->place - first->depth != second->place - second->depth) {
        if (first->top > second->top)
            first = &forest->branches[first->above];
        else
            second = &forest->branches[second->above];
    }
    return first->depth < second->depth ? first : second;
}

// How many nodes, from a branch upward, are in its chain and below `depth`.
static int32_t run_length(const MwBranch *branch, int32_t depth)
{
    return branch->top > depth ? branch->depth - branch->top + 1 : branch->depth - depth;
}

int32_t *mw_forest_climb(const MwForest *forest, int32_t node, int32_t depth, int32_t *path)
{
    int32_t *end = path + forest->branches[node].depth - depth;
    for (; path < end; node = forest->branches[node].above) {
        const MwBranch *branch = &forest->branches[node];
        const int32_t *names = forest->names + branch->place;
        int32_t count = run_length(branch, depth);
        for (int32_t i = 0; i < count; i++)
            *path++ = names[-i];
    }
    return end;
}

int32_t *mw_forest_descend(const MwForest *forest, int32_t depth, int32_t node, int32_t *path)
{
    int32_t *end = path + forest->branches[node].depth - depth;
    for (int32_t *rest = end; rest > path; node = forest->branches[node].above) {
        const MwBranch *branch = &forest->branches[node];
        int32_t count = run_length(branch, depth);
        rest -= count;
        memcpy(rest, forest->names + branch->place + 1 - count, (size_t)count * sizeof *rest);
    }
    return end;
}

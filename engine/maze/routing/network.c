#include "maze/routing/network.h"

bool mw_network_build(MwNetwork *network, const MwGraph *graph, int32_t most_ways, MwPool *pool,
                      MwPool *scratch, MwError *error)
{
    MwGraph loops;
    if (!mw_forest_build(&network->forest, &loops, graph, pool, scratch, error))
        return false;
    network->loops = mw_hierarchy_build(&loops, pool, scratch, error);
    network->roots = mw_pool_array(pool, 2 * (size_t)most_ways, sizeof *network->roots, error);
    return network->loops && network->roots;
}

// The same end, as the loops see it.
static MwEnd at_roots(const MwForest *forest, MwEnd end, MwAccess *roots)
{
    for (int32_t way = 0; way < end.count; way++) {
        const MwBranch *branch = &forest->branches[end.ways[way].node];
        roots[way] = (MwAccess){branch->root, end.ways[way].cost + branch->distance};
    }
    return (MwEnd){roots, end.count};
}

size_t mw_network_find(MwNetwork *network, MwEnd start, MwEnd goal, int32_t target, int32_t *path)
{
    if (!start.count || !goal.count)
        return 0;
    const MwForest *forest = &network->forest;
    MwEnd from = at_roots(forest, start, network->roots);
    MwEnd to = at_roots(forest, goal, network->roots + start.count);

    // Two ways that meet below their root never come to the loops.
    MwCrossing best = {MW_NO_WAY, 0, 0};
    const MwBranch *meeting = NULL;
    for (int32_t i = 0; i < start.count; i++) {
        for (int32_t j = 0; from.ways[i].cost > start.ways[i].cost && j < goal.count; j++) {
            if (from.ways[i].node != to.ways[j].node)
                continue;
            const MwBranch *at = mw_forest_meeting(forest, start.ways[i].node, goal.ways[j].node);
            int64_t cost = from.ways[i].cost + to.ways[j].cost - 2 * at->distance;
            if (cost < best.cost) {
                best = (MwCrossing){cost, i, j};
                meeting = at;
            }
        }
    }

    int32_t *end;
    if (mw_hierarchy_search(network->loops, from, to, target, &best)) {
        end = mw_forest_climb(forest, start.ways[best.start].node, 0, path);
        end = mw_hierarchy_retrace(network->loops, end);
        end = mw_forest_descend(forest, 0, goal.ways[best.goal].node, end);
    } else if (meeting) {
        end = mw_forest_climb(forest, start.ways[best.start].node, meeting->depth - 1, path);
        end = mw_forest_descend(forest, meeting->depth, goal.ways[best.goal].node, end);
    } else {
        return 0;
    }
    return (size_t)(end - path);
}

#include "maze/routing/router_graph.h"

bool mw_graph_allocate(MwGraph *graph, size_t edges, MwPool *pool, MwError *error)
{
    graph->first = mw_pool_array(pool, (size_t)graph->nodes + 1, sizeof *graph->first, error);
    graph->names = mw_pool_array(pool, (size_t)graph->nodes, sizeof *graph->names, error);
    graph->edges = mw_pool_array(pool, edges, sizeof *graph->edges, error);
    return graph->first && graph->names && graph->edges;
}

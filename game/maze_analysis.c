// The maze command's analysis: one line of JSON, with cells counted from 1.
#include "maze_command.h"

#include "maze/export/writer.h"
#include "maze/measure.h"
#include "maze/structure.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Analysis {
    MwCell from, to;
    MwMeasures measures;
    int32_t regions;
    int32_t *steps;
    bool *cuts;
    MwCell *across;
} Analysis;

static void write_lists(MwWriter *out, const MwMaze *maze, const Analysis *analysis)
{
    int count = 0;
    mw_write(out, "\"dead_ends\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (mw_maze_is_dead_end(maze, cell))
            mw_write(out, "%s%d", count++ ? "," : "", cell + 1);
    }

    count = 0;
    mw_write(out, "],\"cut_cells\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (analysis->cuts[cell])
            mw_write(out, "%s%d", count++ ? "," : "", cell + 1);
    }

    count = 0;
    mw_write(out, "],\"bridges\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell higher[MW_MAX_WAYS];
        int ways = mw_maze_higher_ways(maze, cell, higher);
        for (int i = 0; i < ways; i++) {
            if (mw_is_bridge(analysis->across, cell, higher[i]))
                mw_write(out, "%s[%d,%d]", count++ ? "," : "", cell + 1, higher[i] + 1);
        }
    }

    mw_write(out, "],\"distances\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++)
        mw_write(out, "%s%d", cell ? "," : "", analysis->steps[cell]);
    mw_write(out, "]");
}

static size_t write_analysis(MwWriter *out, const MwMaze *maze, const Analysis *analysis)
{
    MwMeasures measures = analysis->measures;
    char mean_depth[32];
    snprintf(mean_depth, sizeof mean_depth, "%.2f", measures.mean_depth);
    mw_write(
        out,
        "{\"cells\":%d,\"components\":%d,\"from\":%d,\"to\":%d,\"difficulty\":%d,"
        "\"solution\":%d,\"decisions\":%d,\"false_paths\":%d,\"deepest\":%d,\"mean_depth\":%s,",
        maze->cells, analysis->regions, analysis->from + 1, analysis->to + 1, measures.difficulty,
        measures.solution, measures.decisions, measures.false_paths, measures.deepest, mean_depth);
    write_lists(out, maze, analysis);
    mw_write(out, "}\n");
    return out->length;
}

char *make_analysis(const MwMaze *maze, MwCell from, MwCell to, size_t *size, MwError *error)
{
    size_t cells = (size_t)maze->cells;
    Analysis analysis = {
        .from = from,
        .to = to,
        .steps = calloc(cells, sizeof *analysis.steps),
        .cuts = calloc(cells, sizeof *analysis.cuts),
        .across = calloc(cells, sizeof *analysis.across),
    };
    char *text = NULL;
    if (analysis.steps && analysis.cuts && analysis.across &&
        mw_maze_measure(maze, from, to, &analysis.measures, error) &&
        mw_maze_components(maze, (MwCells){0}, analysis.steps, &analysis.regions, error) &&
        mw_maze_steps(maze, &(MwSearch){.sources = {&from, 1}}, analysis.steps, error) &&
        mw_maze_bottlenecks(maze, analysis.cuts, analysis.across, error)) {
        *size = write_analysis(&(MwWriter){0}, maze, &analysis);
        text = malloc(*size);
    }
    if (text)
        write_analysis(&(MwWriter){text, *size, 0}, maze, &analysis);
    else
        mw_error_set(error, "not enough memory to analyse this maze; try a smaller size");
    free(analysis.steps);
    free(analysis.cuts);
    free(analysis.across);
    return text;
}

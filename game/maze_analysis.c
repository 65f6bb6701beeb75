// The maze command's analysis: one line of JSON, with cells counted from 1.
#include "maze_command.h"

#include "maze/measure.h"
#include "maze/structure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Analysis {
    MwMeasures measures;
    int32_t regions;
    int32_t *steps;
    bool *cuts;
    uint8_t *bridges;
} Analysis;

enum {
    LONGEST_PIECE = 512
};

// `bytes` is NULL once memory has run out.
typedef struct Text {
    char *bytes;
    size_t size, capacity;
} Text;

static void print(Text *text, const char *format, ...) MW_PRINTF(2, 3);

static void print(Text *text, const char *format, ...)
{
    if (text->bytes && text->capacity - text->size < LONGEST_PIECE) {
        char *grown = realloc(text->bytes, text->capacity *= 2);
        if (!grown)
            free(text->bytes);
        text->bytes = grown;
    }
    if (!text->bytes)
        return;
    va_list arguments;
    va_start(arguments, format);
    text->size += (size_t)vsnprintf(text->bytes + text->size, LONGEST_PIECE, format, arguments);
    va_end(arguments);
}

static void print_lists(Text *out, const MwMaze *maze, const Analysis *analysis)
{
    int count = 0;
    print(out, "\"dead_ends\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (mw_maze_is_dead_end(maze, cell))
            print(out, "%s%d", count++ ? "," : "", cell + 1);
    }

    count = 0;
    print(out, "],\"cut_cells\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (analysis->cuts[cell])
            print(out, "%s%d", count++ ? "," : "", cell + 1);
    }

    count = 0;
    print(out, "],\"bridges\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell higher[MW_MAX_SIDES];
        int bridges = mw_maze_passages(maze, cell, analysis->bridges[cell], higher);
        for (int i = 0; i < bridges; i++)
            print(out, "%s[%d,%d]", count++ ? "," : "", cell + 1, higher[i] + 1);
    }

    print(out, "],\"distances\":[");
    for (MwCell cell = 0; cell < maze->cells; cell++)
        print(out, "%s%d", cell ? "," : "", analysis->steps[cell]);
    print(out, "]");
}

static char *print_analysis(const MwMaze *maze, MwCell from, MwCell to, const Analysis *analysis,
                            size_t *size)
{
    Text text = {.bytes = malloc(LONGEST_PIECE), .capacity = LONGEST_PIECE};
    Text *out = &text;
    MwMeasures measures = analysis->measures;
    print(out,
          "{\"cells\":%d,\"components\":%d,\"from\":%d,\"to\":%d,\"difficulty\":%d,"
          "\"solution\":%d,\"decisions\":%d,\"false_paths\":%d,\"deepest\":%d,\"mean_depth\":%.2f,",
          maze->cells, analysis->regions, from + 1, to + 1, measures.difficulty, measures.solution,
          measures.decisions, measures.false_paths, measures.deepest, measures.mean_depth);
    print_lists(out, maze, analysis);
    print(out, "}\n");
    *size = text.size;
    return text.bytes;
}

char *make_analysis(const MwMaze *maze, MwCell from, MwCell to, size_t *size, MwError *error)
{
    size_t cells = (size_t)maze->cells;
    Analysis analysis = {
        .steps = calloc(cells, sizeof *analysis.steps),
        .cuts = calloc(cells, sizeof *analysis.cuts),
        .bridges = calloc(cells, sizeof *analysis.bridges),
    };
    char *text = NULL;
    if (analysis.steps && analysis.cuts && analysis.bridges &&
        mw_maze_measure(maze, from, to, &analysis.measures, error) &&
        mw_maze_components(maze, (MwCells){0}, analysis.steps, &analysis.regions, error) &&
        mw_maze_steps(maze, &(MwSearch){.sources = {&from, 1}}, analysis.steps, error) &&
        mw_maze_chokepoints(maze, analysis.cuts, analysis.bridges, error))
        text = print_analysis(maze, from, to, &analysis, size);
    if (!text)
        mw_error_set(error, "not enough memory to analyse this maze; try a smaller size");
    free(analysis.steps);
    free(analysis.cuts);
    free(analysis.bridges);
    return text;
}

// mazewright maze: generates one maze and writes it out. That needs no scripts or devices, and has
// none of their limits. Only a level file goes to Lua, where the readers are.
#include "maze_command.h"

#include "base/terminal.h"
#include "maze/measure.h"
#include "platform/disk.h"
#include "platform/system.h"
#include "vfs/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum Format {
    FORMAT_TXT,
    FORMAT_JSON,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_ANALYSIS,
    FORMAT_NONE,
} Format;

// All that one use of the command holds.
typedef struct Job {
    const Arguments *arguments;
    const char *output; // NULL for standard output
    Format format;
    MwMask mask;
    MwRecipe recipe;
    MwMaze *maze;
    MwCell from, to;
    MwCell *route;
    MwDrawing drawing;
    void *file;
    size_t size;
    MwError error;
} Job;

static const char *const format_names[] = {"txt", "json", "svg", "png", "analysis", "none"};

static Format choose_format(const Job *job)
{
    const char *dot = job->output ? strrchr(job->output, '.') : NULL;
    const char *asked = argument_text(job->arguments, "format", NULL);
    const char *name = asked ? asked : (dot ? dot + 1 : "");
    for (int format = 0; format <= (asked ? FORMAT_NONE : FORMAT_PNG); format++) {
        if (mw_names_match(name, format_names[format]))
            return (Format)format;
    }
    return FORMAT_TXT;
}

// Reads --from or --to, which is MW_NO_CELL if it was not given.
static bool read_end(Job *job, const char *option, MwCell *cell)
{
    const MwField *field = find_argument(job->arguments, option);
    *cell = field ? (MwCell)(field->first - 1) : MW_NO_CELL;
    if (*cell >= job->maze->cells)
        return mw_fail(&job->error, "--%s takes a cell of the maze, from 1 to %d", option,
                       job->maze->cells);
    if (field && !mw_maze_is_floor(job->maze, *cell))
        return mw_fail(&job->error, "--%s %d is outside the mask; choose another cell", option,
                       *cell + 1);
    return true;
}

// Lays out the maze and checks the options against it. Returns the exit status.
static int prepare(Job *job)
{
    const char *mask = argument_text(job->arguments, "mask", NULL);
    if (mask && !read_mask(mask, &job->mask, &job->error))
        return STATUS_BAD_CONTENT;
    MwLayout layout;
    if (!read_recipe(job->arguments, &job->recipe, &job->error) ||
        !read_layout(job->arguments, job->recipe.algorithm, &job->mask, &layout, &job->error))
        return STATUS_USAGE;

    job->maze = mw_maze_new(layout, &job->error);
    if (job->maze && !mw_maze_wrap(job->maze, read_wrap(job->arguments), &job->error))
        return STATUS_USAGE;
    if (!job->maze || (mask && !mw_maze_mask(job->maze, &job->mask, &job->error)))
        return STATUS_BAD_CONTENT;
    bool valid = mw_recipe_check(job->maze, &job->recipe, &job->error) &&
                 read_end(job, "from", &job->from) && read_end(job, "to", &job->to);
    if (valid && job->format == FORMAT_PNG && !job->output && mw_platform_is_terminal(stdout))
        valid = mw_fail(&job->error, "a PNG is no use on a terminal; add -o maze.png");
    return valid ? STATUS_DONE : STATUS_USAGE;
}

static bool warn_if_off_target(Job *job)
{
    MwSpan span;
    MwMeasures measures;
    if (!mw_maze_farthest_pair(job->maze, &span, &job->error) ||
        !mw_maze_measure(job->maze, span.from, span.to, &measures, &job->error))
        return false;
    int32_t target = job->recipe.difficulty;
    if (abs(measures.difficulty - target) > target / 50)
        mw_terminal_complain("the nearest difficulty found is %d; for %d, try a %s size or another "
                             "algorithm",
                             measures.difficulty, target,
                             measures.difficulty < target ? "larger" : "smaller");
    return true;
}

// Fills in whichever of the start and goal was not given. `steps` is working room.
static bool choose_ends(Job *job, int32_t *steps)
{
    if (job->recipe.algorithm == MW_RINGS) {
        job->from = job->from == MW_NO_CELL ? job->maze->cells - 1 : job->from;
        job->to = job->to == MW_NO_CELL ? 0 : job->to;
    }
    if (job->from != MW_NO_CELL && job->to != MW_NO_CELL)
        return true;
    if (job->from == MW_NO_CELL && job->to == MW_NO_CELL) {
        MwSpan span = {0};
        bool done = mw_maze_farthest_pair(job->maze, &span, &job->error);
        job->from = span.from;
        job->to = span.to;
        return done;
    }

    MwCell *open_end = job->from == MW_NO_CELL ? &job->from : &job->to;
    MwCell given = job->from == MW_NO_CELL ? job->to : job->from;
    if (!mw_maze_steps(job->maze, &(MwSearch){.sources = {&given, 1}}, steps, &job->error))
        return false;
    *open_end = given;
    for (MwCell cell = 0; cell < job->maze->cells; cell++)
        *open_end = steps[cell] > steps[*open_end] ? cell : *open_end;
    return true;
}

static bool solve(Job *job)
{
    job->drawing.solved = find_argument(job->arguments, "solution");
    if (job->format == FORMAT_JSON && !job->drawing.solved)
        return true;
    job->route = calloc((size_t)job->maze->cells, sizeof *job->route);
    if (!job->route)
        return mw_fail(&job->error, "not enough memory to solve this maze; try a smaller size");

    job->drawing.route.items = job->route;
    MwSearch search = {.sources = {&job->from, 1}, .goals = {&job->to, 1}};
    if (!choose_ends(job, job->route) ||
        !mw_maze_path(job->maze, &search, job->route, &job->drawing.route.count, &job->error))
        return false;
    return job->drawing.route.count ||
           mw_fail(&job->error,
                   "cells %d and %d are on separate islands of the mask; choose others",
                   job->from + 1, job->to + 1);
}

static bool make_file(Job *job)
{
    static MwExporter *const exporters[] = {mw_export_text, mw_export_json, mw_export_svg};

    if (job->format == FORMAT_PNG) {
        job->file = make_png(job->maze, &job->drawing, &job->size, &job->error);
    } else if (job->format == FORMAT_ANALYSIS) {
        job->file = make_analysis(job->maze, job->from, job->to, &job->size, &job->error);
    } else {
        job->size = exporters[job->format](job->maze, &job->drawing, NULL, 0);
        job->file = malloc(job->size);
        if (!job->file)
            return mw_fail(&job->error, "not enough memory for the output; try a smaller size");
        exporters[job->format](job->maze, &job->drawing, job->file, job->size);
    }
    return job->file;
}

static bool produce(Job *job)
{
    if (!mw_maze_generate(job->maze, &job->recipe, &job->error) ||
        (job->recipe.difficulty && !warn_if_off_target(job)))
        return false;
    if (job->format == FORMAT_NONE)
        return true;
    if (!solve(job) || !make_file(job))
        return false;
    if (job->output)
        return mw_disk_write(job->output, job->file, job->size, &job->error);
    fwrite(job->file, 1, job->size, stdout); // main reports a failure
    return true;
}

// Hands --level to scripts/commands/maze.lua, with the format settled.
static int export_level(const Arguments *arguments, Format format)
{
    static const char *const for_generating[] = {"shape",      "size",  "algorithm", "seed",
                                                 "braid",      "rooms", "room-size", "mask",
                                                 "difficulty", NULL};

    for (const char *const *name = for_generating; *name; name++) {
        if (find_argument(arguments, *name)) {
            mw_terminal_complain("--%s is for generating, not for --level", *name);
            return STATUS_USAGE;
        }
    }
    if (format > FORMAT_PNG) {
        mw_terminal_complain("--level exports json, txt, svg or png; path searches it");
        return STATUS_USAGE;
    }
    // There is room for a field per word, and the command's own name made none.
    Arguments settled = *arguments;
    settled.fields[settled.field_count++] =
        (MwField){.name = "format", .type = MW_FIELD_TEXT, .text = format_names[format]};
    return run_script_command(&settled);
}

int run_maze(const Arguments *arguments)
{
    Job job = {.arguments = arguments, .output = argument_text(arguments, "output", NULL)};
    if (job.output && strcmp(job.output, "-") == 0)
        job.output = NULL;
    job.format = choose_format(&job);
    if (find_argument(arguments, "level"))
        return export_level(arguments, job.format);
    if (find_argument(arguments, "number")) {
        mw_terminal_complain("--number picks a level from a file: give --level too");
        return STATUS_USAGE;
    }

    int status = prepare(&job);
    if (status == STATUS_DONE && !produce(&job))
        status = STATUS_BAD_CONTENT;
    if (status != STATUS_DONE)
        mw_terminal_complain("%s", job.error.message);
    free(job.mask.ink);
    mw_maze_free(job.maze);
    free(job.route);
    free(job.file);
    return status;
}

// maze_bench FOLDER [PART]: runs every part, or the one named.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void require(bool done, const MwError *error)
{
    if (!done) {
        fprintf(stderr, "maze_bench: %s\n", error->message);
        exit(1);
    }
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    require(memory, &(MwError){"out of memory"});
    return memory;
}

MwMaze *generated(MwLayout layout, MwRecipe recipe)
{
    MwError error;
    MwMaze *maze = mw_maze_new(layout, &error);
    require(maze && mw_maze_generate(maze, &recipe, &error), &error);
    return maze;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"tuning", bench_tuning_maps}, {"held-out", bench_held_out_maps},  {"trees", bench_trees},
        {"sight", bench_sight},        {"backtracker", bench_backtracker}, {"growth", bench_growth},
    };

    require(argc > 1, &(MwError){"give the folder of Moving AI maps"});
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (argc < 3 || strcmp(argv[2], "published") == 0)
        bench_published_maps(argv[1]);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc < 3 || strcmp(argv[2], parts[i].name) == 0)
            parts[i].run();
    }
    return 0;
}

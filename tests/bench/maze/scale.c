// How costs grow with the size of a maze.
#include "bench.h"

#include "maze/router.h"
#include "maze/structure.h"
#include "maze/vision.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    REPEATS = 3,
    SEEDS = 9, // because the time of a random walk varies widely
};

static MwLayout squares(int32_t side)
{
    return (MwLayout){MW_SQUARE, side, side, MW_STAGGER_NONE};
}

static double time_sight(const MwMaze *maze, double radius)
{
    static MwCell seen[1024];
    int32_t width = maze->layout.width;
    double start = now();
    for (int i = 0; i < 2500; i++)
        mw_maze_sight(maze, (20 + i / 50) * width + 20 + i % 50, radius, seen, 1024);
    return (now() - start) / 2500;
}

void bench_sight(void)
{
    MwMaze *small = generated(squares(100), (MwRecipe){0});
    MwMaze *large = generated(squares(2000), (MwRecipe){0});
    printf("\nSight\n%-8s %12s %14s %8s\n", "radius", "100x100 us", "2000x2000 us", "ratio");
    for (int radius = 4; radius <= 16; radius *= 2) {
        double near = time_sight(small, radius);
        double far = time_sight(large, radius);
        printf("%-8d %12.1f %14.1f %7.2fx\n", radius, near * 1e6, far * 1e6, far / near);
    }
    mw_maze_free(small);
    mw_maze_free(large);
}

// The textbook search, on arrays that are ready and warm.
static double time_plain_search(const MwMaze *maze, int32_t *steps, MwCell *queue)
{
    const MwCell offsets[] = {-maze->layout.width, 1, maze->layout.width, -1};
    double start = now();
    memset(steps, 0xff, (size_t)maze->cells * sizeof *steps);
    size_t count = 1;
    queue[0] = steps[0] = 0;
    for (size_t head = 0; head < count; head++) {
        MwCell cell = queue[head];
        for (int side = 0; side < 4; side++) {
            if (maze->open[cell] >> side & 1 && steps[cell + offsets[side]] < 0) {
                steps[cell + offsets[side]] = steps[cell] + 1;
                queue[count++] = cell + offsets[side];
            }
        }
    }
    return now() - start;
}

static double time_generating(int32_t side, MwRecipe recipe)
{
    double start = now();
    mw_maze_free(generated(squares(side), recipe));
    return now() - start;
}

// In a process of its own, which may map no more than 256 MB in all.
static void carve_a_hundred_million(void)
{
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_AS, &(struct rlimit){256000000, 256000000});
        double seconds = time_generating(10000, (MwRecipe){0});
        printf("Backtracker, 10000x10000, within 256 MB: %.2f s, %.0f MB of maze\n", seconds,
               (double)mw_maze_bytes(100000000) / 1e6);
        _exit(0);
    }
    waitpid(child, NULL, 0);
}

void bench_backtracker(void)
{
    MwMaze *maze = generated(squares(2048), (MwRecipe){0});
    double cells = maze->cells;
    int32_t *steps = allocate((size_t)maze->cells, sizeof *steps);
    MwCell *queue = allocate((size_t)maze->cells, sizeof *queue);
    double search = INFINITY;
    double carving = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        search = fmin(search, time_plain_search(maze, steps, queue));
        carving = fmin(carving, time_generating(2048, (MwRecipe){0}));
    }
    printf(
        "\nBacktracker, 2048x2048: %.1f ns and %.3f bytes a cell; a plain search %.1f ns: %.2fx\n",
        carving * 1e9 / cells, (double)mw_maze_bytes(maze->cells) / cells, search * 1e9 / cells,
        carving / search);
    free(steps);
    free(queue);
    mw_maze_free(maze);
    carve_a_hundred_million();
}

// The analyses are numbered on from the algorithms.
enum {
    DISTANCES = MW_RINGS,
    CHOKEPOINTS,
    INDEX,
    WORK_COUNT,
};

static double time_analysis(int32_t side, int work, uint64_t seed)
{
    MwMaze *maze = generated(squares(side), (MwRecipe){.seed = seed});
    size_t cells = (size_t)maze->cells;
    void *results = memset(allocate(cells, sizeof(int32_t)), 1, cells * sizeof(int32_t));
    MwError error;
    MwRouter *router = NULL;
    bool done;
    double start = now();
    if (work == DISTANCES)
        done = mw_maze_steps(maze, &(MwSearch){.sources = {&(MwCell){0}, 1}}, results, &error);
    else if (work == CHOKEPOINTS)
        done = mw_maze_chokepoints(maze, results, (uint8_t *)results + cells, &error);
    else
        done = (router = mw_router_new(maze, MW_MOVES_LINKED, &error)) != NULL;
    double seconds = now() - start;
    require(done, &error);
    mw_router_free(router);
    mw_maze_free(maze);
    free(results);
    return seconds;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[SEEDS])
{
    qsort(times, SEEDS, sizeof *times, compare_times);
    return times[SEEDS / 2];
}

static double time_work(int32_t side, int work, uint64_t seed)
{
    return work < DISTANCES ? time_generating(side, (MwRecipe){(MwAlgorithm)work, .seed = seed})
                            : time_analysis(side, work, seed);
}

void bench_growth(void)
{
#ifdef __GLIBC__
    // Otherwise small mazes reuse warm memory, while large ones always get fresh pages.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    malloc_trim(0);
#endif
    static const char *const analyses[] = {"distance field", "cuts and bridges", "router's index"};
    printf("\nGrowth: ten times the cells\n%-18s %12s %8s %12s %8s %12s\n", "work", "40,000 ms", "",
           "400,000 ms", "", "4,000,000 ms");
    for (int work = 0; work < WORK_COUNT; work++) {
        // The sizes take turns, so that a change in the machine's speed falls on all three.
        double times[3][SEEDS];
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            times[0][seed] = time_work(200, work, seed);
            times[1][seed] = time_work(632, work, seed);
            times[2][seed] = time_work(2000, work, seed);
        }
        double small = median(times[0]);
        double middle = median(times[1]);
        double large = median(times[2]);
        printf("%-18s %12.2f %7.1fx %12.2f %7.1fx %12.2f\n",
               work < DISTANCES ? mw_algorithm_names[work] : analyses[work - DISTANCES],
               small * 1e3, middle / small, middle * 1e3, large / middle, large * 1e3);
    }
}

// Saves, replays and shared seeds rely on every build giving the same mazes and the same geometry,
// to the bit. A change to either number here changes what existing seeds mean.
#include "support.h"

#include "base/hash.h"
#include "maze/collision.h"
#include "maze/vision.h"

static uint64_t mix(uint64_t hash, const void *bytes, size_t size)
{
    return hash * 31 + mw_hash(bytes, size);
}

static void a_seed_always_gives_the_same_maze(void **state)
{
    (void)state;
    uint64_t hash = 0;
    for (int i = 0; i < MW_ALGORITHM_COUNT * MW_TILES * 2; i++) {
        MwMaze *maze = blank(layout_of(i / 2 % MW_TILES, 9, 7));
        MwRecipe recipe = {i / 2 / MW_TILES, .seed = 1, .rooms = i % 2 * 2, .braid = i % 2 * 30};
        if (mw_maze_generate(maze, &recipe, NULL))
            hash = mix(hash, maze->open, (size_t)maze->cells);
        mw_maze_free(maze);
    }
    assert_int_equal(hash, UINT64_C(0x228dd5f4d39cf7d8));
}

static void geometry_always_gives_the_same_bits(void **state)
{
    (void)state;
    uint64_t hash = 0;
    for (MwMazeShape shape = 0; shape < MW_TILES; shape++) {
        MwMaze *maze = generated(layout_of(shape, 5, 5), (MwRecipe){.seed = 1});
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            MwPoint at = mw_maze_position(maze, cell);
            MwHit hit;
            MwPoint outline[2048];
            assert_true(mw_maze_sweep(maze, at, (MwPoint){30, 17}, 0.2, &hit));
            hash = mix(hash, &hit, sizeof hit);
            hash = mix(hash, outline, mw_maze_light(maze, at, 3, outline, 2048) * sizeof *outline);
        }
        mw_maze_free(maze);
    }
    assert_int_equal(hash, UINT64_C(0x49898fd8b15d7e35));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_always_gives_the_same_maze),
        cmocka_unit_test(geometry_always_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

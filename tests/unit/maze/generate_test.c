#include "support.h"

#include "maze/carving/carve.h"
#include "maze/mask.h"
#include "maze/measure.h"
#include "maze/structure.h"

static void assert_tree(const MwMaze *maze)
{
    assert_int_equal(count_passages(maze), maze->cells - 1);
    assert_int_equal(count_regions(maze, (MwCells){0}), 1);
    MwMaze *copy = blank(maze->layout);
    assert_true(mw_maze_restore(copy, maze->open, mw_maze_state_bytes(maze->cells), NULL));
    mw_maze_free(copy);
}

static void every_generator_spans_every_shape_from_the_smallest_size(void **state)
{
    (void)state;
    for (MwAlgorithm algorithm = 0; algorithm < MW_RINGS; algorithm++) {
        for (MwMazeShape shape = 0; shape < (algorithm < MW_ELLER ? MW_TILES : MW_HEX); shape++) {
            for (int32_t i = 0; i < 162; i++) {
                MwLayout layout = layout_of(shape, 1 + i % 9, 1 + i / 9 % 9);
                if (!mw_layout_cells(layout, MW_MAX_CELLS, NULL))
                    continue;
                MwMaze *maze = generated(layout, (MwRecipe){algorithm, .seed = (uint64_t)i});
                assert_tree(maze);
                mw_maze_free(maze);
            }
        }
    }
}

static void a_long_corridor_needs_no_deep_stack(void **state)
{
    (void)state;
    for (MwAlgorithm algorithm = 0; algorithm < MW_RINGS; algorithm++) {
        MwMaze *maze = blank(layout_of(MW_SQUARE, 1, 200000));
        bool carved = mw_maze_generate(maze, &(MwRecipe){.algorithm = algorithm}, NULL);
        assert_int_equal(carved, algorithm != MW_WILSON); // whose walks would take hours
        assert_int_equal(count_passages(maze), carved ? maze->cells - 1 : 0);
        mw_maze_free(maze);
    }
}

static void the_backtracker_on_squares_matches_the_general_one(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 200; i++) {
        MwLayout layout = layout_of(MW_SQUARE, 1 + i % 23, 1 + i % 17);
        MwMaze *fast = generated(layout, (MwRecipe){.seed = (uint64_t)i});
        MwMaze *general = blank(layout);
        assert_true(mw_carve_any_backtracker(general, &(MwRandom){(uint64_t)i}, NULL));
        assert_memory_equal(fast->open, general->open, (size_t)fast->cells);
        mw_maze_free(fast);
        mw_maze_free(general);
    }
}

static int compare_weights(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void kruskal_opens_the_walls_in_order_of_weight(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        MwLayout layout = layout_of(seed % MW_TILES, 9, 9);
        MwMaze *plain = blank(layout);
        MwRandom random = {seed};
        uint64_t walls[3 * MOST_CELLS];
        size_t count = 0;
        for (MwCell cell = 0; cell < plain->cells; cell++) {
            MwCell around[MW_MAX_SIDES];
            int sides = mw_maze_neighbours(plain, cell, around);
            for (int side = 0; side < sides; side++) {
                if (around[side] > cell)
                    walls[count++] =
                        mw_random_next(&random) << 32 | (uint64_t)(cell << 16 | around[side]);
            }
        }
        qsort(walls, count, sizeof *walls, compare_weights);
        int32_t sets[MOST_CELLS] = {0};
        for (size_t i = 0; i < count; i++) {
            MwCell a = (uint16_t)(walls[i] >> 16);
            MwCell b = (uint16_t)walls[i];
            if (mw_set_join(sets, a, b))
                mw_maze_link(plain, a, b);
        }

        MwMaze *fast = generated(layout, (MwRecipe){MW_KRUSKAL, .seed = seed});
        assert_memory_equal(fast->open, plain->open, (size_t)fast->cells);
        mw_maze_free(fast);
        mw_maze_free(plain);
    }
}

// Pullen's table (Think Labyrinth) gives whole percentages; a uniform tree tends to 8(pi-2)/pi^3.
static void dead_ends_match_the_published_shares(void **state)
{
    (void)state;
    const struct {
        MwAlgorithm algorithm;
        double percent, tolerance;
    } published[] = {{MW_BACKTRACKER, 10, 0.5},
                     {MW_BINARY_TREE, 25, 0.5},
                     {MW_SIDEWINDER, 27, 1},
                     {MW_KRUSKAL, 30, 1},
                     {MW_WILSON, 29.45, 0.3}};
    for (size_t i = 0; i < sizeof published / sizeof *published; i++) {
        MwMaze *maze = generated(layout_of(MW_SQUARE, 400, 400),
                                 (MwRecipe){published[i].algorithm, .seed = 1});
        assert_float_equal(100.0 * count_dead_ends(maze) / maze->cells, published[i].percent,
                           published[i].tolerance);
        mw_maze_free(maze);
    }
}

// Over the 192 spanning trees of the 3x3 grid.
static double chi_square(MwAlgorithm algorithm)
{
    enum {
        TREES = 192,
        EACH = 200
    };
    int counts[1 << 12] = {0};
    MwMaze *maze = blank(layout_of(MW_SQUARE, 3, 3));
    for (uint64_t seed = 0; seed < TREES * EACH; seed++) {
        assert_true(mw_maze_generate(maze, &(MwRecipe){algorithm, .seed = seed}, NULL));
        int tree = 0;
        for (MwCell i = 0; i < 6; i++)
            tree = tree << 2 | mw_maze_linked(maze, i, i + 3) << 1 |
                   mw_maze_linked(maze, i + i / 2, i + i / 2 + 1);
        counts[tree]++;
    }
    mw_maze_free(maze);

    double sum = 0;
    int seen = 0;
    for (int tree = 0; tree < 1 << 12; tree++) {
        seen += counts[tree] > 0;
        sum += counts[tree] ? pow(counts[tree] - EACH, 2) / EACH : 0;
    }
    assert_int_equal(seen, TREES);
    return sum;
}

static void wilson_is_uniform(void **state)
{
    (void)state;
    const double critical = 239.4; // 191 degrees of freedom, p = 0.01
    assert_true(chi_square(MW_WILSON) < critical);
    assert_true(chi_square(MW_KRUSKAL) > critical); // which shows that the test can fail
}

static void check_ring_wall(const MwMaze *maze, int32_t ring)
{
    double angles[32];
    int gaps = 0;
    for (MwCell cell = 1; cell < maze->cells; cell++) {
        MwPoint at = mw_maze_position(maze, cell);
        double radius = hypot(at.x, at.y);
        MwCell inside =
            mw_maze_cell_at(maze, (MwPoint){at.x - at.x / radius, at.y - at.y / radius});
        if (lround(radius) == ring + 1 && mw_maze_linked(maze, cell, inside))
            angles[gaps++] = atan2(at.y, at.x);
    }
    assert_int_equal(gaps, ring);
    for (int i = 0; i < gaps; i++) {
        for (int j = 0; j < i; j++)
            assert_true(acos(cos(angles[i] - angles[j])) > acos(-1) / ring - 1e-6);
    }
}

static void rings_have_their_gaps_and_a_way_to_the_centre(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 300; i++) {
        int32_t rings = i < 20 ? 1 + i : 6;
        MwMaze *maze =
            generated(layout_of(MW_POLAR, rings, 0), (MwRecipe){MW_RINGS, .seed = (uint64_t)i});
        assert_int_equal(count_regions(maze, (MwCells){0}), 1);
        for (int32_t ring = 1; ring <= rings; ring++)
            check_ring_wall(maze, ring);
        for (MwCell cell = (MwCell)mw_ring_start(rings) + 1; cell < maze->cells; cell++)
            assert_true(mw_maze_linked(maze, cell - 1, cell));
        mw_maze_free(maze);
    }
}

static void braiding_removes_the_share_asked_for(void **state)
{
    (void)state;
    for (int i = 0; i < 33; i++) {
        MwMaze *maze =
            generated(layout_of(i % 3, 12, 12), (MwRecipe){MW_KRUSKAL, .seed = (uint64_t)i});
        int32_t before = count_dead_ends(maze);
        int percent = i / 3 * 10;
        assert_true(mw_maze_braid(maze, percent, 1, (MwCells){0}, NULL));
        assert_int_equal(count_dead_ends(maze), before - (before * percent + 50) / 100);
        mw_maze_free(maze);
    }
}

static void braiding_keeps_what_a_kept_cell_separates(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 200; number++) {
        MwMaze *maze = varied_maze(number);
        MwCell kept[] = {any_cell(maze, &random), any_cell(maze, &random)};
        uint8_t open[] = {maze->open[kept[0]], maze->open[kept[1]]};
        int32_t regions = count_regions(maze, (MwCells){kept, 1});
        assert_true(mw_maze_braid(maze, 100, 1, (MwCells){kept, 2}, NULL));
        assert_int_equal(count_regions(maze, (MwCells){kept, 1}), regions);
        assert_true(maze->open[kept[0]] == open[0] && maze->open[kept[1]] == open[1]);
        mw_maze_free(maze);
    }
}

static void rooms_are_the_only_loops(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        MwMaze *maze = generated(layout_of(MW_SQUARE, 20, 20),
                                 (MwRecipe){.seed = seed, .rooms = 5, .room_size = 2});
        // A room of 2x2 is one loop.
        assert_int_equal(count_passages(maze), maze->cells - 1 + 5);
        mw_maze_free(maze);

        maze =
            generated(layout_of(seed % MW_TILES, 12, 12), (MwRecipe){.seed = seed, .rooms = 999});
        assert_int_equal(count_regions(maze, (MwCells){0}), 1);
        assert_true(count_passages(maze) >= maze->cells);
        mw_maze_free(maze);
    }
}

static void a_mask_gets_a_tree_on_each_island(void **state)
{
    (void)state;
    const char *text = "###.#\r\n#.#\n###  \n";
    MwMask mask;
    assert_true(mw_mask_from_text(&mask, text, strlen(text), NULL));
    for (int i = 0; i < MW_TILES * MW_ELLER; i++) {
        MwMazeShape shape = (MwMazeShape)(i % MW_TILES);
        MwMaze *maze = blank(layout_of(shape, 15, 9));
        assert_true(mw_maze_mask(maze, &mask, NULL));
        assert_true(mw_maze_generate(maze, &(MwRecipe){.algorithm = i / MW_TILES}, NULL));
        int32_t floor = 0;
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            floor += mw_maze_is_floor(maze, cell);
            assert_true(mw_maze_is_floor(maze, cell) || !maze->open[cell]);
        }
        assert_true(shape != MW_SQUARE || floor == 9 * 9);
        assert_int_equal(count_regions(maze, (MwCells){0}), 2);
        assert_int_equal(count_passages(maze), floor - 2);
        assert_false(mw_maze_generate(maze, &(MwRecipe){.algorithm = MW_ELLER}, NULL));
        mw_maze_free(maze);
    }
    free(mask.ink);
}

static void steering_reaches_easy_and_hard_targets(void **state)
{
    (void)state;
    for (int i = 0; i < 3 * MW_TILES; i++) {
        MwMazeShape shape = (MwMazeShape)(i % MW_TILES);
        int32_t target = (int32_t[]){20, 50, 85}[i / MW_TILES];
        MwMaze *maze = generated(layout_of(shape, mw_shape_has_height(shape) ? 20 : 11, 20),
                                 (MwRecipe){.seed = (uint64_t)i, .difficulty = target});
        assert_tree(maze);
        MwSpan span;
        MwMeasures measures;
        assert_true(mw_maze_farthest_pair(maze, &span, NULL));
        assert_true(mw_maze_measure(maze, span.from, span.to, &measures, NULL));
        assert_in_range(measures.difficulty, target - target / 50, target + target / 50);
        mw_maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_spans_every_shape_from_the_smallest_size),
        cmocka_unit_test(a_long_corridor_needs_no_deep_stack),
        cmocka_unit_test(the_backtracker_on_squares_matches_the_general_one),
        cmocka_unit_test(kruskal_opens_the_walls_in_order_of_weight),
        cmocka_unit_test(dead_ends_match_the_published_shares),
        cmocka_unit_test(wilson_is_uniform),
        cmocka_unit_test(rings_have_their_gaps_and_a_way_to_the_centre),
        cmocka_unit_test(braiding_removes_the_share_asked_for),
        cmocka_unit_test(braiding_keeps_what_a_kept_cell_separates),
        cmocka_unit_test(rooms_are_the_only_loops),
        cmocka_unit_test(a_mask_gets_a_tree_on_each_island),
        cmocka_unit_test(steering_reaches_easy_and_hard_targets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

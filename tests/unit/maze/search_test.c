#include "support.h"

#include "maze/measure.h"
#include "maze/structure.h"

static void check_path(const MwMaze *maze, const MwSearch *search, const double *expected)
{
    double nearest = -1;
    for (size_t i = 0; i < search->goals.count; i++) {
        double distance = expected[search->goals.items[i]];
        if (distance >= 0 && (nearest < 0 || distance < nearest))
            nearest = distance;
    }
    MwCell path[MOST_CELLS];
    size_t count;
    assert_true(mw_maze_path(maze, search, path, &count, NULL));
    assert_int_equal(count > 0, nearest >= 0);
    if (!count)
        return;

    double cost = 0;
    for (size_t i = 1; i < count; i++) {
        assert_true(mw_maze_linked(maze, path[i - 1], path[i]));
        assert_false(is_among(search->blocked, path[i]));
        cost += search->costs ? search->costs[path[i]] : 1;
    }
    assert_true(is_among(search->sources, path[0]) && is_among(search->goals, path[count - 1]));
    assert_true(cost == nearest);
}

static void check_search(const MwMaze *maze, bool with_costs, MwRandom *random)
{
    MwCell cells[9];
    double costs[MOST_CELLS];
    for (int i = 0; i < 9; i++)
        cells[i] = any_cell(maze, random);
    for (MwCell cell = 0; cell < maze->cells; cell++)
        costs[cell] = 0.25 * (1 + mw_random_below(random, 20));
    MwSearch search = {{cells, 1 + mw_random_below(random, 3)},
                       {cells + 3, 1 + mw_random_below(random, 3)},
                       {cells + 6, mw_random_below(random, 4)},
                       with_costs ? costs : NULL};

    double expected[MOST_CELLS];
    double distances[MOST_CELLS];
    int32_t steps[MOST_CELLS];
    plain_dijkstra(maze, &search, expected);
    assert_true(mw_maze_distances(maze, &search, distances, NULL));
    assert_true(mw_maze_steps(maze, &search, steps, NULL));
    for (MwCell cell = 0; cell < maze->cells; cell++)
        assert_true(distances[cell] == expected[cell] &&
                    (with_costs || steps[cell] == expected[cell]));
    check_path(maze, &search, expected);
}

static void searches_agree_with_dijkstra_also_after_edits(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 270; number++) {
        MwMaze *maze = varied_maze(number);
        for (int i = 0; i < 10; i++) {
            check_search(maze, i % 2, &random);
            edit_at_random(maze, &random);
        }
        mw_maze_free(maze);
    }
}

static void components_are_what_can_be_reached(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 180; number++) {
        MwMaze *maze = varied_maze(number);
        MwCell blocked = any_cell(maze, &random);
        MwCell source = any_cell(maze, &random);
        int32_t labels[MOST_CELLS];
        int32_t count;
        double distances[MOST_CELLS];
        assert_true(mw_maze_components(maze, (MwCells){&blocked, 1}, labels, &count, NULL));
        plain_dijkstra(maze, &(MwSearch){{&source, 1}, .blocked = {&blocked, 1}}, distances);
        int32_t highest = 0;
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            assert_int_equal(labels[cell] == 0, cell == blocked || !mw_maze_is_floor(maze, cell));
            assert_true(!labels[source] ||
                        (labels[cell] == labels[source]) == (distances[cell] >= 0));
            assert_true(labels[cell] <= highest + 1);
            highest += labels[cell] > highest;
        }
        assert_int_equal(count, highest);
        mw_maze_free(maze);
    }
}

static void chokepoints_are_those_whose_loss_splits_a_region(void **state)
{
    (void)state;
    for (int number = 0; number < 108; number++) {
        MwMaze *maze = varied_maze(number);
        bool cuts[MOST_CELLS];
        uint8_t bridges[MOST_CELLS];
        assert_true(mw_maze_chokepoints(maze, cuts, bridges, NULL));
        int32_t regions = count_regions(maze, (MwCells){0});
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            assert_int_equal(cuts[cell], count_regions(maze, (MwCells){&cell, 1}) > regions);
            assert_int_equal(bridges[cell] & ~maze->open[cell], 0);
            MwCell links[MW_MAX_SIDES];
            for (int i = mw_maze_links(maze, cell, links); i--;) {
                mw_maze_unlink(maze, cell, links[i]);
                assert_int_equal(bridges[cell] >> mw_maze_side(maze, cell, links[i]) & 1,
                                 count_regions(maze, (MwCells){0}) > regions);
                mw_maze_link(maze, cell, links[i]);
            }
        }
        mw_maze_free(maze);
    }
}

static void no_pair_is_farther_than_the_farthest(void **state)
{
    (void)state;
    for (int number = 0; number < 216; number++) {
        MwMaze *maze = varied_maze(number);
        MwSpan span;
        assert_true(mw_maze_farthest_pair(maze, &span, NULL));
        assert_true(span.exact);
        int32_t region[MOST_CELLS];
        int32_t steps[MOST_CELLS];
        if (span.from != MW_NO_CELL) {
            assert_true(mw_maze_steps(maze, &(MwSearch){.sources = {&span.from, 1}}, region, NULL));
            assert_int_equal(region[span.to], span.steps);
        }
        for (MwCell from = 0; span.from != MW_NO_CELL && from < maze->cells; from++) {
            assert_true(mw_maze_steps(maze, &(MwSearch){.sources = {&from, 1}}, steps, NULL));
            for (MwCell to = 0; region[from] >= 0 && to < maze->cells; to++)
                assert_true(steps[to] <= span.steps);
        }
        mw_maze_free(maze);
    }
}

static void measures_count_the_false_paths(void **state)
{
    (void)state;
    MwMaze *maze = drawn(13, "##.##########"
                             "............."
                             "##.##.#####.#"
                             "#####....##.#");
    MwMeasures measures;
    assert_true(mw_maze_measure(maze, 13, 24, &measures, NULL));
    assert_int_equal(measures.solution, 11);
    assert_int_equal(measures.decisions, 2);
    assert_int_equal(measures.false_paths, 3);
    assert_int_equal(measures.deepest, 5);
    assert_true(measures.mean_depth == 7.0 / 3);
    assert_int_equal(measures.difficulty, 1 + 0 + 0 + 2);

    mw_maze_unlink(maze, 20, 21);
    assert_true(mw_maze_measure(maze, 13, 24, &measures, NULL));
    assert_int_equal(measures.solution, -1);
    mw_maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_agree_with_dijkstra_also_after_edits),
        cmocka_unit_test(components_are_what_can_be_reached),
        cmocka_unit_test(chokepoints_are_those_whose_loss_splits_a_region),
        cmocka_unit_test(no_pair_is_farther_than_the_farthest),
        cmocka_unit_test(measures_count_the_false_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A wrapped maze must behave as the middle of a flat one that is paved with copies of it.
#include "support.h"

#include "maze/collision.h"
#include "maze/mask.h"
#include "maze/passage.h"
#include "maze/vision.h"

enum {
    COPIES = 5, // each way
    MAZES = 84,
};

static const MwLayout layouts[] = {
    {MW_SQUARE, 3, 4, 0},
    {MW_TILES, 9, 3, 0},
    {MW_TRIANGLE, 4, 4, 0},
    {MW_TILES, 3, 4, MW_STAGGER_ODD_ROWS},
    {MW_TILES, 11, 6, MW_STAGGER_EVEN_ROWS},
    {MW_TILES, 4, 3, MW_STAGGER_ODD_COLUMNS},
    {MW_TILES, 6, 11, MW_STAGGER_EVEN_COLUMNS},
};

static MwMaze *wrapped(MwLayout layout, MwWrap wrap)
{
    MwMaze *maze = blank(layout);
    assert_true(mw_maze_wrap(maze, wrap, NULL));
    return maze;
}

typedef struct Paving {
    MwMaze *maze, *flat;
    MwPoint shift; // to the middle copy
    MwRandom random;
} Paving;

static MwCell original(const Paving *paving, MwCell cell)
{
    MwLayout layout = paving->maze->layout;
    int32_t width = paving->flat->layout.width;
    return cell == MW_NO_CELL ? cell
                              : cell / width % layout.height * layout.width + cell % layout.width;
}

static MwPoint moved(MwPoint point, MwPoint by)
{
    return (MwPoint){point.x + by.x, point.y + by.y};
}

static MwCell in_middle(const Paving *paving, MwCell cell)
{
    return mw_maze_cell_at(paving->flat,
                           moved(mw_maze_position(paving->maze, cell), paving->shift));
}

static Paving pave(int number)
{
    MwLayout layout = layouts[number % 7];
    MwWrap wrap = number % 2 ? MW_TORUS : MW_CYLINDER;
    Paving paving = {.maze = wrapped(layout, wrap), .random = {(uint64_t)number}};
    MwMaze *maze = paving.maze;
    for (MwCell i = 0; i < 3 * maze->cells; i++) {
        MwCell around[MW_MAX_SIDES];
        MwCell cell = any_cell(maze, &paving.random);
        MwCell other = around[i % mw_maze_neighbours(maze, cell, around)];
        if (other != MW_NO_CELL)
            (number % 3 || i % 5 ? mw_maze_link : mw_maze_link_one_way)(maze, cell, other);
    }
    mw_maze_set_floor(maze, any_cell(maze, &paving.random), false);

    layout.width *= COPIES;
    layout.height *= wrap == MW_TORUS ? COPIES : 1;
    MwMaze *flat = paving.flat = blank(layout);
    for (MwCell cell = 0; cell < flat->cells; cell++) {
        MwCell around[MW_MAX_SIDES];
        for (int side = mw_maze_neighbours(flat, cell, around); side--;) {
            MwCell a = original(&paving, cell);
            MwCell b = original(&paving, around[side]);
            if (b != MW_NO_CELL && mw_maze_linked(maze, a, b))
                (mw_maze_linked(maze, b, a) ? mw_maze_link : mw_maze_link_one_way)(flat, cell,
                                                                                   around[side]);
        }
        if (!mw_maze_is_floor(maze, original(&paving, cell)))
            mw_maze_set_floor(flat, cell, false);
    }
    MwPoint period = mw_maze_period(maze);
    paving.shift = (MwPoint){2 * period.x, 2 * period.y};
    return paving;
}

static double between(Paving *paving, double low, double high)
{
    return low + (high - low) * mw_random_below(&paving->random, 1000003) / 1000003;
}

static void assert_near(MwPoint a, MwPoint b)
{
    assert_true(fabs(a.x - b.x) < 1e-6 && fabs(a.y - b.y) < 1e-6);
}

static void has_the_same_neighbours(const Paving *paving, MwCell cell)
{
    MwCell twin = in_middle(paving, cell);
    MwCell around[MW_MAX_SIDES];
    MwCell expected[MW_MAX_SIDES];
    assert_int_equal(cell, original(paving, twin));
    mw_maze_neighbours(paving->maze, cell, around);
    for (int side = mw_maze_neighbours(paving->flat, twin, expected); side--;) {
        assert_int_equal(original(paving, expected[side]), around[side]);
        if (around[side] != MW_NO_CELL)
            assert_near(mw_maze_offset(paving->flat, twin, expected[side]),
                        mw_maze_offset(paving->maze, cell, around[side]));
    }
    for (MwDirection way = MW_UP; way < MW_DIRECTION_COUNT; way++)
        assert_int_equal(original(paving, mw_maze_toward(paving->flat, twin, way)),
                         mw_maze_toward(paving->maze, cell, way));
}

static void sees_the_same(const Paving *paving, MwCell cell)
{
    MwCell seen[MOST_CELLS];
    MwCell copies[MOST_CELLS];
    MwCells sight = {seen, mw_maze_sight(paving->maze, cell, 3.7, seen, MOST_CELLS)};
    MwCells expected = {
        copies, mw_maze_sight(paving->flat, in_middle(paving, cell), 3.7, copies, MOST_CELLS)};
    for (size_t i = 0; i < expected.count; i++)
        copies[i] = original(paving, copies[i]);
    for (MwCell other = 0; other < paving->maze->cells; other++)
        assert_int_equal(is_among(expected, other), is_among(sight, other));
}

static double lit_area(const MwMaze *maze, MwPoint eye)
{
    MwPoint points[2048];
    size_t count = mw_maze_light(maze, eye, 3, points, 2048);
    double area = 0;
    for (size_t i = 0; i < count; i++)
        area += points[i].x * points[(i + 1) % count].y - points[i].y * points[(i + 1) % count].x;
    return area / 2;
}

static void moves_the_same(Paving *paving, MwCell cell)
{
    MwPoint aside = {between(paving, -1, 1), between(paving, -1, 1)};
    MwPoint start = moved(mw_maze_position(paving->maze, cell), aside);
    MwPoint twin = moved(start, paving->shift);
    MwCell under = mw_maze_cell_at(paving->maze, start);
    assert_int_equal(original(paving, mw_maze_cell_at(paving->flat, twin)), under);
    if (under == MW_NO_CELL)
        return;
    MwPoint folded = mw_maze_fold(paving->maze, twin);
    MwPoint centre = mw_maze_position(paving->maze, under);
    assert_true(hypot(folded.x - centre.x, folded.y - centre.y) <= 1);
    assert_true(fabs(lit_area(paving->maze, start) - lit_area(paving->flat, twin)) < 1e-3);

    MwPoint move = {between(paving, -3, 3), between(paving, -3, 3)};
    MwHit hit = {0};
    MwHit expected = {0};
    assert_int_equal(mw_maze_sweep(paving->flat, twin, move, 0.1, &expected),
                     mw_maze_sweep(paving->maze, start, move, 0.1, &hit));
    assert_true(fabs(hit.fraction - expected.fraction) < 1e-6);
}

static void is_the_middle_of_its_copies(void **state)
{
    (void)state;
    for (int number = 0; number < MAZES; number++) {
        Paving paving = pave(number);
        for (MwCell cell = 0; cell < paving.maze->cells; cell++) {
            has_the_same_neighbours(&paving, cell);
            sees_the_same(&paving, cell);
            moves_the_same(&paving, cell);
        }
        mw_maze_free(paving.maze);
        mw_maze_free(paving.flat);
    }
}

static void no_point_falls_between_the_edges(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        MwMaze *maze = wrapped(layouts[i], MW_TORUS);
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            MwCurve sides[MW_MAX_SIDES];
            for (int side = mw_maze_outline(maze, cell, sides); side--;) {
                for (int n = 0; n < 7 * 9; n++) {
                    MwPoint hair = {(n % 3 - 1) * 2e-16, (n / 3 % 3 - 1) * 1e-17};
                    MwPoint point = moved(mw_curve_point(sides[side], n / 9, 7), hair);
                    MwCell under = mw_maze_cell_at(maze, point);
                    assert_int_not_equal(MW_NO_CELL, under);
                    assert_int_equal(under, mw_maze_cell_at(maze, mw_maze_fold(maze, point)));
                }
            }
        }
        mw_maze_free(maze);
    }
}

static int count_seams(const MwMaze *maze)
{
    int count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell links[MW_MAX_SIDES];
        MwPassage passage;
        for (int i = mw_maze_links(maze, cell, links); i--;) {
            assert_true(mw_maze_passage(maze, links[i], cell, &passage));
            count += passage.kind == MW_SEAM;
        }
    }
    return count;
}

static void every_generator_carves_across_the_seam(void **state)
{
    (void)state;
    for (int number = 0; number < 4 * MW_RINGS; number++) {
        MwRecipe recipe = {.algorithm = (MwAlgorithm)(number / 4), .seed = (uint64_t)number};
        bool any_shape = recipe.algorithm < MW_ELLER;
        MwMazeShape shape = any_shape && number % 4 > 1 ? MW_TRIANGLE : MW_SQUARE;
        MwMaze *maze = wrapped(layout_of(shape, 14, 12), number % 2 ? MW_TORUS : MW_CYLINDER);
        assert_true(mw_maze_generate(maze, &recipe, NULL));
        assert_int_equal(maze->cells - 1, count_passages(maze));
        assert_int_equal(1, count_regions(maze, (MwCells){0}));
        assert_true(count_seams(maze) > 0);

        MwMask ring = {3, 3, (bool[]){1, 1, 1, 1, 0, 1, 1, 1, 1}};
        assert_true(!any_shape || mw_maze_mask(maze, &ring, NULL));
        recipe.rooms = 2;
        recipe.braid = 100;
        assert_true(mw_maze_generate(maze, &recipe, NULL));
        assert_int_equal(1, count_regions(maze, (MwCells){0}));
        assert_true(shape == MW_TRIANGLE || count_dead_ends(maze) == 0);
        mw_maze_free(maze);
    }
}

static void a_one_way_side_is_a_wall_from_behind(void **state)
{
    (void)state;
    for (MwMazeShape shape = MW_SQUARE; shape < MW_TILES; shape++) {
        MwMaze *maze = blank(layout_of(shape, 3, 3));
        for (MwCell from = 0; from < maze->cells; from++) {
            MwCell around[MW_MAX_SIDES];
            MwCurve sides[MW_MAX_SIDES];
            mw_maze_outline(maze, from, sides);
            for (int side = mw_maze_neighbours(maze, from, around); side--;) {
                if (around[side] == MW_NO_CELL)
                    continue;
                mw_maze_link_one_way(maze, from, around[side]);
                MwPoint door = mw_curve_point(sides[side], 1, 2);
                MwPoint out = {(sides[side].b.y - sides[side].a.y) / 4,
                               (sides[side].a.x - sides[side].b.x) / 4};
                MwPoint in = {-out.x, -out.y};
                MwHit hit;
                assert_false(mw_maze_sweep(maze, moved(door, in), moved(out, out), 0.05, &hit));
                assert_false(mw_maze_sweep(maze, door, out, 0.05, &hit));
                assert_true(mw_maze_sweep(maze, moved(door, out), moved(in, in), 0.05, &hit));
                // Only between squares can a disc be exactly on the side.
                assert_true(shape != MW_SQUARE || mw_maze_sweep(maze, door, in, 0.05, &hit));
                assert_int_equal(1, mw_maze_sight(maze, around[side], 5, NULL, 0));
                mw_maze_unlink(maze, from, around[side]);
            }
        }
        mw_maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_the_middle_of_its_copies),
        cmocka_unit_test(no_point_falls_between_the_edges),
        cmocka_unit_test(every_generator_carves_across_the_seam),
        cmocka_unit_test(a_one_way_side_is_a_wall_from_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

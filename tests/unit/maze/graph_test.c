#include "support.h"

#include "maze/geometry.h"

static double distance(MwPoint a, MwPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static void counts_cells_and_refuses_bad_layouts(void **state)
{
    (void)state;
    assert_int_equal(mw_layout_cells(layout_of(MW_SQUARE, 4, 3), 12, NULL), 12);
    assert_int_equal(mw_layout_cells(layout_of(MW_HEX, 2, 0), 999, NULL), 19);
    assert_int_equal(mw_layout_cells(layout_of(MW_POLAR, 6, 0), 999, NULL), 1 + 8 + 32 + 96);

    const MwLayout bad[] = {
        layout_of(MW_SQUARE, 0, 3),          layout_of(MW_SQUARE, 3, -1),
        layout_of(MW_TRIANGLE, 1, 3),        layout_of(MW_SQUARE, INT32_MAX, INT32_MAX),
        layout_of(MW_HEX, INT32_MAX, 0),     layout_of(MW_POLAR, INT32_MAX, 0),
        layout_of(MW_POLAR, 1 << 20, 0),     layout_of(MW_SHAPE_COUNT, 3, 3),
        {MW_HEX, 3, 3, MW_STAGGER_ODD_ROWS},
    };
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        MwError error = {""};
        assert_null(mw_maze_new(bad[i], &error));
        assert_true(error.message[0]);
    }
}

static void check_cell(const MwMaze *maze, MwCell cell)
{
    MwCell around[MW_MAX_SIDES];
    MwCurve sides[MW_MAX_SIDES];
    int count = mw_maze_neighbours(maze, cell, around);
    assert_int_equal(mw_maze_outline(maze, cell, sides), count);
    MwPoint centre = mw_maze_position(maze, cell);
    assert_int_equal(mw_maze_cell_at(maze, centre), cell);

    MwBounds bounds = mw_maze_bounds(maze);
    for (int side = 0; side < count; side++) {
        MwPoint corner = sides[side].b;
        assert_true(distance(corner, sides[(side + 1) % count].a) < 1e-9);
        assert_true(corner.x >= bounds.low.x && corner.x <= bounds.high.x &&
                    corner.y >= bounds.low.y && corner.y <= bounds.high.y);

        // Just inside each side is the cell, and just outside it is that side's neighbour.
        MwPoint middle = mw_curve_point(sides[side], 1, 3);
        MwPoint out = {(corner.y - sides[side].a.y) / 100, (sides[side].a.x - corner.x) / 100};
        assert_int_equal(mw_maze_cell_at(maze, (MwPoint){middle.x - out.x, middle.y - out.y}),
                         cell);
        assert_int_equal(mw_maze_cell_at(maze, (MwPoint){middle.x + out.x, middle.y + out.y}),
                         around[side]);
        if (around[side] == MW_NO_CELL)
            continue;
        assert_true(mw_maze_side(maze, around[side], cell) >= 0);
        if (maze->layout.shape != MW_POLAR)
            assert_true(fabs(distance(centre, mw_maze_position(maze, around[side])) - 1) < 1e-9);
    }
}

static void adjacency_and_geometry_agree(void **state)
{
    (void)state;
    for (int number = 0; number < 92; number++) {
        MwMaze *maze = number < 90 ? varied_maze(number)
                                   : blank(layout_of(number % 2 ? MW_HEX : MW_POLAR, 40, 0));
        for (MwCell cell = 0; cell < maze->cells; cell++)
            check_cell(maze, cell);
        mw_maze_free(maze);
    }
}

static void cells_are_numbered_as_levels_say(void **state)
{
    (void)state;
    MwMaze *hex = blank(layout_of(MW_HEX, 5, 0));
    for (MwCell cell = 1; cell < hex->cells; cell++) {
        MwPoint before = mw_maze_position(hex, cell - 1);
        MwPoint here = mw_maze_position(hex, cell);
        assert_true(here.y > before.y || (here.y == before.y && here.x > before.x));
    }
    MwMaze *polar = blank(layout_of(MW_POLAR, 2, 0));
    assert_int_equal(mw_maze_cell_at(polar, (MwPoint){0.1, -2}), 1);
    assert_int_equal(mw_maze_cell_at(polar, (MwPoint){2, 0.1}), 3);
    assert_int_equal(mw_maze_cell_at(polar, (MwPoint){-0.1, -3}), 24);

    // As in Tiled, odd rows go right and odd columns down.
    MwMaze *rows = blank((MwLayout){MW_TILES, 2, 2, MW_STAGGER_ODD_ROWS});
    MwMaze *columns = blank((MwLayout){MW_TILES, 2, 2, MW_STAGGER_EVEN_COLUMNS});
    assert_true(mw_maze_side(rows, 1, 2) >= 0 && mw_maze_side(rows, 0, 3) < 0);
    assert_true(mw_maze_side(columns, 0, 3) >= 0 && mw_maze_side(columns, 1, 2) < 0);
    mw_maze_free(hex);
    mw_maze_free(polar);
    mw_maze_free(rows);
    mw_maze_free(columns);
}

typedef struct Visited {
    bool cells[MOST_CELLS];
    MwCell last;
} Visited;

static void note(MwCell cell, void *context)
{
    Visited *visited = context;
    assert_true(cell > visited->last);
    visited->cells[cell] = true;
    visited->last = cell;
}

static void a_box_finds_every_cell_in_it(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 900; number++) {
        MwMaze *maze = varied_maze(number);
        MwPoint low = mw_maze_position(maze, any_cell(maze, &random));
        low = (MwPoint){low.x - 2 * mw_random_unit(&random), low.y - 2 * mw_random_unit(&random)};
        MwPoint size = {4 * mw_random_unit(&random), 4 * mw_random_unit(&random)};
        Visited visited = {.last = -1};
        mw_maze_visit_cells(maze, (MwBounds){low, {low.x + size.x, low.y + size.y}}, note,
                            &visited);
        for (int i = 0; i <= 12; i++) {
            for (int j = 0; j <= 12; j++) {
                MwPoint point = {low.x + size.x * i / 12, low.y + size.y * j / 12};
                MwCell cell = mw_maze_cell_at(maze, point);
                assert_true(cell == MW_NO_CELL || visited.cells[cell]);
            }
        }
        mw_maze_free(maze);
    }
}

static void directions_choose_the_nearest_and_then_clockwise(void **state)
{
    (void)state;
    MwMaze *square = drawn(3, ".........");
    assert_int_equal(mw_maze_toward(square, 4, MW_UP_RIGHT), 5);
    mw_maze_unlink(square, 4, 5);
    assert_int_equal(mw_maze_toward(square, 4, MW_UP_RIGHT), 1);
    assert_int_equal(mw_maze_toward(square, 4, MW_RIGHT), MW_NO_CELL);
    assert_int_equal(mw_maze_facing(square, 4, MW_RIGHT), 5);

    MwMaze *hex = blank(layout_of(MW_HEX, 1, 0));
    assert_int_equal(mw_maze_facing(hex, 3, MW_UP), 1);
    assert_int_equal(mw_maze_facing(hex, 3, MW_DOWN), 5);
    mw_maze_link(hex, 3, 1);
    assert_int_equal(mw_maze_toward(hex, 3, MW_RIGHT), 1); // exactly 60 degrees
    mw_maze_free(square);
    mw_maze_free(hex);
}

static void some_direction_reaches_every_neighbour(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 37; number++) {
        MwMaze *maze =
            number ? varied_maze(number) : scattered(layout_of(MW_POLAR, 66, 0), 0, &random);
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            MwCell links[MW_MAX_SIDES];
            for (int i = mw_maze_links(maze, cell, links); i--;)
                assert_int_equal(
                    mw_maze_toward(maze, cell, mw_maze_direction(maze, cell, links[i])), links[i]);
        }
        mw_maze_free(maze);
    }
}

static void a_polar_path_is_measured_along_arcs_and_radii(void **state)
{
    (void)state;
    const double pi = acos(-1);
    MwMaze *maze = blank(layout_of(MW_POLAR, 2, 0));
    // A quarter turn at radius 2, and in to the centre.
    assert_true(fabs(mw_maze_path_length(maze, (MwCell[]){3, 2, 1, 0}, 4) - (pi + 2)) < 1e-9);
    // In through one gap and out through the next but one, two sixteenths of a turn on.
    assert_true(fabs(mw_maze_path_length(maze, (MwCell[]){24, 8, 1, 10}, 4) - (2 + pi / 2)) < 1e-9);
    mw_maze_free(maze);
}

static void restoring_checks_what_it_is_given(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 90; number++) {
        MwMaze *maze = varied_maze(number);
        MwMaze *copy = blank(maze->layout);
        size_t size = mw_maze_state_bytes(maze->cells);
        assert_true(mw_maze_restore(copy, maze->open, size, NULL));
        assert_memory_equal(copy->open, maze->open, size);

        assert_false(mw_maze_restore(copy, maze->open, size - 1, NULL));
        maze->open[any_cell(maze, &random)] ^= 1U << mw_random_below(&random, 8);
        assert_false(mw_maze_restore(copy, maze->open, size, NULL));
        assert_int_equal(count_passages(copy), 0);
        mw_maze_free(maze);
        mw_maze_free(copy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_cells_and_refuses_bad_layouts),
        cmocka_unit_test(adjacency_and_geometry_agree),
        cmocka_unit_test(cells_are_numbered_as_levels_say),
        cmocka_unit_test(a_box_finds_every_cell_in_it),
        cmocka_unit_test(directions_choose_the_nearest_and_then_clockwise),
        cmocka_unit_test(some_direction_reaches_every_neighbour),
        cmocka_unit_test(a_polar_path_is_measured_along_arcs_and_radii),
        cmocka_unit_test(restoring_checks_what_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Sight, light and collision, each checked against the plain list of a maze's walls.
#include "support.h"

#include "maze/collision.h"
#include "maze/vision.h"

typedef struct Walls {
    MwCurve pieces[8192]; // arcs are cut up
    size_t count;
} Walls;

static void add_wall(MwCurve wall, void *context)
{
    Walls *walls = context;
    int pieces = mw_curve_pieces(wall);
    for (int i = 0; i < pieces; i++)
        walls->pieces[walls->count++] =
            (MwCurve){mw_curve_point(wall, i, pieces), mw_curve_point(wall, i + 1, pieces), 0};
}

static const Walls *walls_of(const MwMaze *maze)
{
    static Walls walls;
    walls.count = 0;
    mw_maze_visit_walls(maze, mw_maze_bounds(maze), add_wall, &walls);
    return &walls;
}

static double turn(MwPoint a, MwPoint b, MwPoint c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static double point_to_segment(MwPoint p, MwPoint a, MwPoint b)
{
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    double share = ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy + 1e-30);
    share = share < 0 ? 0 : (share > 1 ? 1 : share);
    dx = p.x - a.x - share * dx;
    dy = p.y - a.y - share * dy;
    return sqrt(dx * dx + dy * dy);
}

// How near a segment comes to a wall. If it crosses one, minus how far it is from not doing so.
static double clearance(const Walls *walls, MwPoint p, MwPoint q)
{
    double least = INFINITY;
    for (size_t i = 0; i < walls->count; i++) {
        MwPoint a = walls->pieces[i].a;
        MwPoint b = walls->pieces[i].b;
        const double ends[] = {point_to_segment(p, a, b), point_to_segment(q, a, b),
                               point_to_segment(a, p, q), point_to_segment(b, p, q)};
        double gap = INFINITY;
        for (int end = 0; end < 4; end++)
            gap = ends[end] < gap ? ends[end] : gap;
        if (turn(p, q, a) * turn(p, q, b) < 0 && turn(a, b, p) * turn(a, b, q) < 0)
            gap = -gap;
        least = gap < least ? gap : least;
    }
    return least;
}

static bool sees(const MwMaze *maze, MwCell from, MwCell to, double radius)
{
    MwCell seen[MOST_CELLS];
    return is_among((MwCells){seen, mw_maze_sight(maze, from, radius, seen, MOST_CELLS)}, to);
}

static MwPoint near_a_centre(const MwMaze *maze, MwCell cell, MwRandom *random)
{
    MwPoint centre = mw_maze_position(maze, cell);
    return (MwPoint){centre.x + 0.2 * (mw_random_unit(random) - 0.5),
                     centre.y + 0.2 * (mw_random_unit(random) - 0.5)};
}

static void sight_is_symmetric(void **state)
{
    (void)state;
    static bool seen[MOST_CELLS][MOST_CELLS];
    for (int number = 0; number < 72; number++) {
        MwMaze *maze = varied_maze(number);
        memset(seen, 0, sizeof seen);
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            MwCell list[MOST_CELLS];
            for (size_t i = mw_maze_sight(maze, cell, 2 + number % 5, list, MOST_CELLS); i--;)
                seen[cell][list[i]] = true;
        }
        for (MwCell a = 0; a < maze->cells; a++) {
            for (MwCell b = 0; b <= a; b++)
                assert_true(seen[a][b] == seen[b][a] &&
                            (seen[a][b] || (a != b && !mw_maze_linked(maze, a, b))));
        }
        mw_maze_free(maze);
    }
}

static void sight_is_blocked_by_walls_and_nothing_else(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 180; number++) {
        MwMaze *maze = varied_maze(number);
        const Walls *walls = walls_of(maze);
        MwCell viewer = any_cell(maze, &random);
        MwPoint eye = mw_maze_position(maze, viewer);
        MwCell list[MOST_CELLS];
        MwCells seen = {list, mw_maze_sight(maze, viewer, 4.2, list, MOST_CELLS)};
        for (MwCell cell = 0; mw_maze_is_floor(maze, viewer) && cell < maze->cells; cell++) {
            MwPoint target = mw_maze_position(maze, cell);
            double room =
                point_to_segment(target, eye, eye) > 4.2 ? -1 : clearance(walls, eye, target);
            if (fabs(room) > 0.003)
                assert_int_equal(is_among(seen, cell), room > 0);
        }
        mw_maze_free(maze);
    }
}

static void sight_grazes_a_corner_but_does_not_pass_a_joint(void **state)
{
    (void)state;
    MwMaze *maze = drawn(2, ".#..");
    assert_true(sees(maze, 0, 3, 2));
    assert_false(sees(maze, 0, 3, 1.4));
    mw_maze_set_floor(maze, 2, false);
    assert_false(sees(maze, 0, 3, 2));
    mw_maze_free(maze);
}

static bool encloses(const MwPoint *outline, size_t count, MwPoint point)
{
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        MwPoint a = outline[i];
        MwPoint b = outline[(i + 1) % count];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= (turn(a, b, point) > 0) == (b.y > a.y);
    }
    return inside;
}

static void light_falls_where_no_wall_is_in_the_way(void **state)
{
    (void)state;
    MwRandom random = {1};
    static MwPoint outline[4096];
    for (int number = 0; number < 108; number++) {
        MwMaze *maze = varied_maze(number);
        const Walls *walls = walls_of(maze);
        MwCell cell = any_cell(maze, &random);
        MwPoint eye =
            number % 2 ? near_a_centre(maze, cell, &random) : mw_maze_position(maze, cell);
        size_t count = mw_maze_light(maze, eye, 4, outline, 4096);
        assert_int_equal(count > 0, mw_maze_is_floor(maze, cell));
        for (int i = 0; count && i < 100; i++) {
            MwPoint point = {eye.x + 5 * (mw_random_unit(&random) - 0.5),
                             eye.y + 5 * (mw_random_unit(&random) - 0.5)};
            double room = clearance(walls, eye, point);
            if (fabs(room) > 0.01)
                assert_int_equal(encloses(outline, count, point), room > 0);
        }
        mw_maze_free(maze);
    }
}

static void a_disc_stops_at_the_first_wall_at_any_speed(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 108; number++) {
        MwMaze *maze = varied_maze(number);
        const Walls *walls = walls_of(maze);
        for (int i = 0; i < 60; i++) {
            MwCell cell = any_cell(maze, &random);
            MwPoint start = near_a_centre(maze, cell, &random);
            double speed = pow(10, i % 8 - 1);
            double angle = i % 3 ? 7 * mw_random_unit(&random) : i * atan(1);
            MwPoint move = {speed * cos(angle), speed * sin(angle)};
            double radius = i % 5 ? 0.01 + 0.25 * mw_random_unit(&random) : 0;
            MwHit hit = {.fraction = 1};
            bool stopped = mw_maze_sweep(maze, start, move, radius, &hit);
            MwPoint end = {start.x + move.x * hit.fraction, start.y + move.y * hit.fraction};

            assert_true(clearance(walls, start, end) > radius - 0.002);
            assert_true(stopped || speed < 100 || !mw_maze_is_floor(maze, cell));
            if (stopped) {
                MwPoint touch = {end.x - hit.normal.x * radius, end.y - hit.normal.y * radius};
                assert_true(clearance(walls, touch, touch) < 0.002);
                assert_true(hit.normal.x * move.x + hit.normal.y * move.y <= 0);
            }
        }
        mw_maze_free(maze);
    }
}

static void a_disc_that_keeps_sliding_never_gets_through(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int number = 0; number < 40; number++) {
        MwMaze *maze = blank(layout_of(number % MW_TILES, 3, 3));
        MwCell cell = number < MW_TILES ? 0 : any_cell(maze, &random);
        MwPoint at = mw_maze_position(maze, cell);
        for (int i = 0; i < 300; i++) {
            MwPoint move = {mw_random_unit(&random) - 0.5, mw_random_unit(&random) - 0.5};
            for (int slide = 0; slide < 4; slide++) {
                MwHit hit = {.fraction = 1};
                mw_maze_sweep(maze, at, move, 0.2, &hit);
                at = (MwPoint){at.x + move.x * hit.fraction, at.y + move.y * hit.fraction};
                double into = move.x * hit.normal.x + move.y * hit.normal.y;
                move = (MwPoint){move.x - into * hit.normal.x, move.y - into * hit.normal.y};
            }
            assert_int_equal(mw_maze_cell_at(maze, at), cell);
        }
        assert_true(clearance(walls_of(maze), at, at) > 0.198);
        mw_maze_free(maze);
    }
}

static void a_touching_disc_may_leave_or_slide(void **state)
{
    (void)state;
    MwMaze *maze = drawn(4, "....");
    MwPoint touching = {0.5, 0.25};
    MwHit hit;
    assert_false(mw_maze_sweep(maze, touching, (MwPoint){0, 0.3}, 0.25, &hit));
    assert_false(mw_maze_sweep(maze, touching, (MwPoint){3, 0}, 0.25, &hit));
    assert_true(mw_maze_sweep(maze, touching, (MwPoint){1, -0.1}, 0.25, &hit));
    assert_true(hit.fraction == 0 && hit.normal.y == 1);
    assert_true(mw_maze_sweep(maze, touching, (MwPoint){0, 0}, 0.25, &hit));
    mw_maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_symmetric),
        cmocka_unit_test(sight_is_blocked_by_walls_and_nothing_else),
        cmocka_unit_test(sight_grazes_a_corner_but_does_not_pass_a_joint),
        cmocka_unit_test(light_falls_where_no_wall_is_in_the_way),
        cmocka_unit_test(a_disc_stops_at_the_first_wall_at_any_speed),
        cmocka_unit_test(a_disc_that_keeps_sliding_never_gets_through),
        cmocka_unit_test(a_touching_disc_may_leave_or_slide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

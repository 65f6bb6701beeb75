// Shapes are checked against geometry: the distance from each pixel to the true outline.
#include "base/random.h"
#include "render/shape.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

enum {
    SIDE = 64
};

typedef struct Picture {
    MwShape shape;
    unsigned coverage[SIDE][SIDE];
} Picture;

static void record(void *context, int x, int y, int count, unsigned coverage)
{
    Picture *picture = context;
    assert_true(x >= 0 && y >= 0 && count > 0 && x + count <= SIDE && y < SIDE);
    for (int i = x; i < x + count; i++) {
        assert_int_equal(picture->coverage[y][i], 0);
        picture->coverage[y][i] = coverage;
    }
}

static MwShape *begin(Picture *picture)
{
    memset(picture, 0, sizeof *picture);
    mw_shape_begin(&picture->shape, (MwBox){0, 0, SIDE, SIDE});
    return &picture->shape;
}

// Returns the area covered.
static double finish(Picture *picture)
{
    assert_true(mw_shape_scan(&picture->shape, record, picture));
    mw_shape_free(&picture->shape);
    double area = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            area += picture->coverage[y][x] / 255.0;
    return area;
}

static double distance_to_segment(MwVec p, MwVec a, MwVec b)
{
    MwVec run = {b.x - a.x, b.y - a.y};
    double along = ((p.x - a.x) * run.x + (p.y - a.y) * run.y) / (run.x * run.x + run.y * run.y);
    along = mw_clamp(along, 0, 1);
    return hypot(p.x - a.x - along * run.x, p.y - a.y - along * run.y);
}

static void a_stroke_covers_what_is_within_half_its_width(void **state)
{
    (void)state;
    MwRandom random = {3};
    for (int trial = 0; trial < 200; trial++) {
        // Small spreads make bends that are tighter than the stroke is wide.
        double spread = trial % 2 ? 100 : 8;
        MwVec points[6];
        for (int i = 0; i < 6; i++)
            points[i] = (MwVec){32 + spread * (mw_random_unit(&random) - 0.5),
                                32 + spread * (mw_random_unit(&random) - 0.5)};
        points[3] = trial % 3 ? points[3] : points[2];
        double radius = 1 + 10 * mw_random_unit(&random);
        Picture picture;
        mw_shape_stroke(begin(&picture), points, 6, 2 * radius, false);
        finish(&picture);

        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double distance = HUGE_VAL;
                for (int i = 0; i < 5; i++)
                    distance = fmin(distance, distance_to_segment((MwVec){x + 0.5, y + 0.5},
                                                                  points[i], points[i + 1]));
                if (fabs(distance - radius) > 0.8)
                    assert_int_equal(picture.coverage[y][x], distance < radius ? 255 : 0);
            }
        }
    }
}

static void curves_have_their_true_areas(void **state)
{
    (void)state;
    Picture picture;
    MwVec centre = {31.3, 32.7};
    mw_shape_rounded(begin(&picture), centre, (MwVec){25, 10}, (MwVec){25, 10}, 0);
    assert_float_equal(finish(&picture), M_PI * 250, 4);
    mw_shape_rounded(begin(&picture), centre, (MwVec){20, 20}, (MwVec){20, 20}, 4);
    assert_float_equal(finish(&picture), 2 * M_PI * 20 * 4, 4);
    mw_shape_arc(begin(&picture), centre, 20, 1, 3, 6);
    assert_float_equal(finish(&picture), 2 * 20 * 6 + M_PI * 9, 4);
    mw_shape_stroke(begin(&picture), &centre, 1, 20, false);
    assert_float_equal(finish(&picture), M_PI * 100, 4);
    mw_shape_stroke(begin(&picture), (MwVec[]){{10, 10}, {40, 50}}, 2, 6, true);
    assert_float_equal(finish(&picture), 56 * 6, 2);
}

static void polygons_meet_without_a_seam_whichever_way_they_wind(void **state)
{
    (void)state;
    Picture picture;
    mw_shape_polygon(begin(&picture), (MwVec[]){{0, 0}, {64, 0}, {64, 50.3}, {0, 7.7}}, 4);
    mw_shape_polygon(&picture.shape, (MwVec[]){{0, 7.7}, {0, 64}, {64, 64}, {64, 50.3}}, 4);
    mw_shape_stroke(&picture.shape, (MwVec[]){{5, 5}, {60, 60}}, 2, 9, false);
    assert_float_equal(finish(&picture), SIDE * SIDE, 0.001);
}

static void far_and_broken_coordinates_are_harmless(void **state)
{
    (void)state;
    Picture picture;
    mw_shape_polygon(begin(&picture), (MwVec[]){{-1e30, -1e30}, {1e30, -1e30}, {0, 1e30}}, 3);
    assert_float_equal(finish(&picture), SIDE * SIDE, 0.001);
    mw_shape_stroke(begin(&picture), (MwVec[]){{NAN, 3}, {-9, INFINITY}}, 2, 2, false);
    mw_shape_polygon(&picture.shape, NULL, 0);
    assert_float_equal(finish(&picture), 0, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_covers_what_is_within_half_its_width),
        cmocka_unit_test(curves_have_their_true_areas),
        cmocka_unit_test(polygons_meet_without_a_seam_whichever_way_they_wind),
        cmocka_unit_test(far_and_broken_coordinates_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

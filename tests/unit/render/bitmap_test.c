#include "render/cache.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static void shrinking_averages_all_the_pixels(void **state)
{
    (void)state;
    MwBitmap *stripes = mw_bitmap_new(90, 90);
    for (int i = 0; i < 90 * 90; i++)
        stripes->pixels[i] = i % 3 ? 0xff000000 : MW_WHITE;
    MwBitmap *small =
        mw_bitmap_resample(stripes, mw_bitmap_box(stripes), (MwSizing){.width = 10, .height = 7});
    for (int i = 0; i < 70; i++)
        assert_int_equal(small->pixels[i], 0xff555555);
    assert_true(small->opaque);
    mw_bitmap_release(small);
    mw_bitmap_release(stripes);
}

static void a_frame_takes_nothing_from_its_neighbours(void **state)
{
    (void)state;
    MwBitmap *sheet = mw_bitmap_new(4, 1);
    sheet->pixels[0] = sheet->pixels[3] = 0xffff0000;
    sheet->pixels[1] = 0xff000000;
    sheet->pixels[2] = 0xff0000f0;
    MwBitmap *frame = mw_bitmap_resample(sheet, (MwBox){1, 0, 3, 1},
                                         (MwSizing){.width = 4, .height = 1, .flip_x = true});
    const MwPixel expected[] = {0xff0000f0, 0xff0000b4, 0xff00003c, 0xff000000};
    assert_memory_equal(frame->pixels, expected, sizeof expected);
    mw_bitmap_release(frame);
    mw_bitmap_release(sheet);
}

static void a_blur_spreads_evenly_and_keeps_flat_colour(void **state)
{
    (void)state;
    MwBitmap *bitmap = mw_bitmap_new(41, 41);
    for (int y = 10; y <= 30; y++)
        mw_pixels_fill(mw_bitmap_row(bitmap, y) + 10, 21, 0xff804020, MW_BLEND_REPLACE);
    assert_true(mw_bitmap_blur(bitmap, 5));
    const MwPixel *middle = mw_bitmap_row(bitmap, 20);
    assert_int_equal(middle[20], 0xff804020);
    assert_int_equal(middle[4], 0);
    assert_in_range(middle[7] >> 24, 1, middle[10] >> 24);
    assert_int_equal(middle[7], middle[33]);
    assert_int_equal(middle[7], mw_bitmap_row(bitmap, 7)[20]);
    mw_bitmap_release(bitmap);
}

static MwCacheKey key(uint64_t number)
{
    return (MwCacheKey){.variant = number};
}

static void the_cache_keeps_within_its_budget_and_keeps_what_is_used(void **state)
{
    (void)state;
    static MwCache cache = {.budget = 100000};
    for (uint64_t i = 0; i < 10000; i++) {
        assert_non_null(mw_cache_add(&cache, key(i), mw_bitmap_new(16, 16)));
        assert_non_null(mw_cache_find(&cache, key(0)));
        assert_true(cache.bytes <= cache.budget);
    }
    assert_null(mw_cache_find(&cache, key(1)));
    assert_non_null(mw_cache_find(&cache, key(9990)));

    for (int frame = 0; frame < 4; frame++) {
        mw_cache_age(&cache, 3);
        assert_non_null(mw_cache_find(&cache, key(0)));
    }
    assert_null(mw_cache_find(&cache, key(9990)));
    mw_cache_clear(&cache);
    assert_int_equal(cache.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shrinking_averages_all_the_pixels),
        cmocka_unit_test(a_frame_takes_nothing_from_its_neighbours),
        cmocka_unit_test(a_blur_spreads_evenly_and_keeps_flat_colour),
        cmocka_unit_test(the_cache_keeps_within_its_budget_and_keeps_what_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/random.h"
#include "render/pixels.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static MwPixel random_pixel(MwRandom *random)
{
    return mw_pixel_from_rgba((uint32_t)mw_random_next(random));
}

static double channel(MwPixel pixel, int index)
{
    return (pixel >> 8 * index & 0xff) / 255.0;
}

static double expected(MwBlend blend, double under, double over, double alpha)
{
    const double by_mode[] = {over + under * (1 - alpha), fmin(1, under + over),
                              under * (over + 1 - alpha), under * (1 - alpha), over};
    return by_mode[blend];
}

static void every_blend_follows_its_formula_at_every_length(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int trial = 0; trial < 5000; trial++) {
        MwBlend blend = (MwBlend)mw_random_below(&random, MW_BLEND_REPLACE + 1);
        MwPixel tint = trial % 2 ? MW_WHITE : random_pixel(&random);
        int count = (int)mw_random_below(&random, 12);
        MwPixel under[12];
        MwPixel over[12];
        MwPixel row[12];
        for (int i = 0; i < 12; i++) {
            row[i] = under[i] = random_pixel(&random);
            over[i] = random_pixel(&random);
        }
        mw_pixels_blend(row, over, count, tint, blend);

        assert_int_equal(row[count], under[count]);
        for (int i = 0; i < count; i++)
            for (int c = 0; c < 4; c++)
                assert_float_equal(channel(row[i], c),
                                   expected(blend, channel(under[i], c),
                                            channel(over[i], c) * channel(tint, c),
                                            channel(over[i], 3) * channel(tint, 3)),
                                   2.5 / 255);
    }
}

static void a_fill_is_a_blend_of_one_colour(void **state)
{
    (void)state;
    MwRandom random = {2};
    for (int trial = 0; trial < 1000; trial++) {
        MwBlend blend = (MwBlend)mw_random_below(&random, MW_BLEND_REPLACE + 1);
        MwPixel colour = random_pixel(&random);
        MwPixel filled[7];
        MwPixel blended[7];
        MwPixel source[7];
        for (int i = 0; i < 7; i++) {
            filled[i] = blended[i] = random_pixel(&random);
            source[i] = colour;
        }
        mw_pixels_fill(filled, 7, colour, blend);
        mw_pixels_blend(blended, source, 7, MW_WHITE, blend);
        assert_memory_equal(filled, blended, sizeof filled);
    }
}

static void what_is_opaque_stays_opaque(void **state)
{
    (void)state;
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        MwPixel pixel = MW_WHITE;
        mw_pixels_fill(&pixel, 1, mw_pixel_from_rgba(0xffffff00 | alpha), MW_BLEND_NORMAL);
        assert_int_equal(pixel, MW_WHITE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_blend_follows_its_formula_at_every_length),
        cmocka_unit_test(a_fill_is_a_blend_of_one_colour),
        cmocka_unit_test(what_is_opaque_stays_opaque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

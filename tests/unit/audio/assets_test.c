// Measures the game's own sounds as the player's mixer decodes them.
#include "fixtures.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>

typedef void Check(const char *path, const MwClip *clip);

static void check_each(const char *pattern, Check *check)
{
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        File file = load_file(path);
        MwClip clip;
        assert_true(mw_clip_decode(&clip, file.bytes, file.size, 60, NULL));

        // Under half of full scale, so that music and an effect cannot clip together either.
        double peak = fmax(peak_of(&clip, 0), peak_of(&clip, 1));
        if (peak < 0.1 || peak > 0.5)
            fail_msg("%s peaks at %.2f of full scale", path, peak);
        check(path, &clip);
        mw_clip_free(&clip);
        free(file.bytes);
    }
    globfree(&found);
}

// A sample, counting round the loop from its seam.
static double at(const MwClip *clip, long frame, int side)
{
    return clip->samples[2 * ((frame + (long)clip->frames) % (long)clip->frames) + side] / 32768.0;
}

static double level(const MwClip *clip, long from, long to)
{
    double sum = 0;
    for (long frame = from; frame < to; frame++)
        sum += at(clip, frame, 0) * at(clip, frame, 0);
    return sqrt(sum / (double)(to - from));
}

// How far the waveform strays from a straight line at worst, which is what makes a click.
static double sharpest_bend(const MwClip *clip, long from, long to)
{
    double bend = 0;
    for (long frame = from; frame < to; frame++)
        for (int side = 0; side < 2; side++)
            bend = fmax(bend, fabs(at(clip, frame - 1, side) - 2 * at(clip, frame, side) +
                                   at(clip, frame + 1, side)));
    return bend;
}

static void check_effect(const char *path, const MwClip *clip)
{
    if (fabs(at(clip, -1, 0)) > 0.002 || fabs(at(clip, 0, 0)) > 0.02)
        fail_msg("%s starts at %f and ends at %f", path, at(clip, 0, 0), at(clip, -1, 0));
}

static void check_loop(const char *path, const MwClip *clip)
{
    assert_in_range(clip->frames / MW_CLIP_RATE, 30, 60);

    double decibels = 20 * log10(level(clip, 0, (long)clip->frames));
    if (decibels < -26 || decibels > -22)
        fail_msg("%s is at %.1f dB, unlike the other music", path, decibels);

    double seam = sharpest_bend(clip, -2, 2);
    if (seam > 0.005)
        fail_msg("%s clicks as it loops: a bend of %f", path, seam);

    long moment = MW_CLIP_RATE / 50;
    double change = level(clip, 0, moment) / level(clip, -moment, 0);
    if (change < 0.5 || change > 2)
        fail_msg("%s changes level %.1f times as it loops", path, change);
}

static void effects_neither_clip_nor_click(void **state)
{
    (void)state;
    check_each(MW_SOURCE_DIR "/assets/sounds/*", check_effect);
}

static void music_is_level_and_loops_without_a_click(void **state)
{
    (void)state;
    check_each(MW_SOURCE_DIR "/assets/music/*", check_loop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_neither_clip_nor_click),
        cmocka_unit_test(music_is_level_and_loops_without_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

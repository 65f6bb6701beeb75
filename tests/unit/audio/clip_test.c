#include "fixtures.h"

#include "audio/wav.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

static void assert_refused(File file, int seconds, const char *words)
{
    MwClip clip = {0};
    MwError error;
    assert_false(mw_clip_decode(&clip, file.bytes, file.size, seconds, &error));
    assert_null(clip.samples);
    assert_mentions(&error, words);
    free(file.bytes);
}

static void any_rate_keeps_its_pitch_and_length(void **state)
{
    (void)state;
    const int rates[] = {8000, 22050, 44100, 48000};
    for (int i = 0; i < 4; i++) {
        File file = make_wav(1 + i % 2, rates[i], 0.5);
        MwClip clip;
        assert_true(mw_clip_decode(&clip, file.bytes, file.size, 1, NULL));
        assert_in_range(clip.frames, 22000, 22100);
        assert_float_equal(hertz_of(&clip), 440, 4);
        assert_float_equal(peak_of(&clip, 1), 0.5, 0.06);
        mw_clip_free(&clip);
        free(file.bytes);
    }
}

static void pitch_changes_speed(void **state)
{
    (void)state;
    File file = make_wav(2, MW_CLIP_RATE, 1);
    MwClip clip, higher;
    assert_true(mw_clip_decode(&clip, file.bytes, file.size, 1, NULL));
    assert_true(mw_clip_repitch(&higher, &clip, 1.5));
    assert_int_equal(higher.frames, MW_CLIP_RATE * 2 / 3);
    assert_float_equal(hertz_of(&higher), 660, 3);
    mw_clip_free(&clip);
    mw_clip_free(&higher);
    free(file.bytes);
}

static void bad_files_are_refused_with_the_cause(void **state)
{
    (void)state;
    assert_refused((File){strdup(""), 0}, 1, "not a WAV or Ogg Vorbis");
    assert_refused((File){strdup("ID3 and then an MP3"), 19}, 1, "not a WAV or Ogg Vorbis");
    assert_refused((File){strdup("OggS....OpusHead"), 16}, 1, "is not Vorbis");
    assert_refused((File){strdup("RIFF....WAVEjunk"), 16}, 1, "cannot be read");
    assert_refused(make_wav(6, 8000, 0.1), 1, "6 channels");
    assert_refused(make_wav(1, 10, 1), 1, "10 Hz");
    assert_refused(make_wav(1, 8000, 0), 1, "no sound");
    assert_refused(make_wav(1, 8000, 2.1), 2, "more than 2 seconds");
    assert_refused(load_file(MW_SOURCE_DIR "/assets/music/race.ogg"), 2, "more than 2 seconds");
}

static void a_length_beyond_the_file_is_cut_down(void **state)
{
    (void)state;
    File honest = make_wav(2, MW_CLIP_RATE, 0.1), piped = make_wav(2, MW_CLIP_RATE, 0.1);
    memset(piped.bytes + 40, 0xff, 4);

    MwClip clip;
    assert_true(mw_clip_decode(&clip, piped.bytes, piped.size, 1, NULL));
    assert_int_equal(clip.frames, MW_CLIP_RATE / 10);
    mw_wav_clamp_chunks(piped.bytes, piped.size);
    assert_memory_equal(piped.bytes, honest.bytes, honest.size);
    mw_clip_free(&clip);
    free(honest.bytes);
    free(piped.bytes);
}

static void damaged_files_give_a_clip_or_a_reason(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int round = 0; round < 200; round++) {
        File file =
            round % 2 ? make_wav(1, 8000, 0.02) : load_file(MW_SOURCE_DIR "/assets/sounds/hop.ogg");
        file.bytes[mw_random_below(&random, 44)] = (char)mw_random_next(&random);
        file.size -= mw_random_below(&random, 300);

        MwClip clip = {0};
        MwError error = {""};
        if (mw_clip_decode(&clip, file.bytes, file.size, 1, &error))
            assert_in_range(clip.frames, 1, MW_CLIP_RATE);
        else
            assert_mentions(&error, "; ");
        mw_clip_free(&clip);
        free(file.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_rate_keeps_its_pitch_and_length),
        cmocka_unit_test(pitch_changes_speed),
        cmocka_unit_test(bad_files_are_refused_with_the_cause),
        cmocka_unit_test(a_length_beyond_the_file_is_cut_down),
        cmocka_unit_test(damaged_files_give_a_clip_or_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

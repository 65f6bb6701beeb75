// Plays through SDL's dummy driver and listens to what the mixer hands it.
#include "fixtures.h"

#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>

#define TONE "mods/test/tone.wav"
#define MUSIC "assets/music/race.ogg"

enum {
    PATIENCE_MS = 20000,
};

typedef struct Rig {
    char folder[32];
    char tone[64];
    MwVfs *vfs;
    MwAudio *audio;
    SDL_atomic_t buffers;
    SDL_atomic_t peaks[2];
} Rig;

static void overhear(void *context, Uint8 *bytes, int size)
{
    Rig *rig = context;
    void *samples = bytes;
    MwClip clip = {samples, (size_t)size / 4};
    for (int side = 0; side < 2; side++) {
        int percent = (int)(100 * peak_of(&clip, side) + 0.5);
        if (percent > SDL_AtomicGet(&rig->peaks[side]))
            SDL_AtomicSet(&rig->peaks[side], percent);
    }
    SDL_AtomicIncRef(&rig->buffers);
}

// Lets a few buffers play, and returns the highest left peak since the last call, in percent.
static int hear(Rig *rig)
{
    int until = SDL_AtomicGet(&rig->buffers) + 4;
    for (int ms = 0; SDL_AtomicGet(&rig->buffers) < until; ms++) {
        assert_true(ms < PATIENCE_MS);
        mw_audio_update(rig->audio);
        SDL_Delay(1);
    }
    return SDL_AtomicSet(&rig->peaks[0], 0);
}

static void wait_until_heard(Rig *rig, bool sound)
{
    for (int tries = 0; (hear(rig) > 0) != sound; tries++)
        assert_true(tries < 50);
}

static void write_tone(const Rig *rig, File file)
{
    assert_true(mw_disk_write(rig->tone, file.bytes, file.size, NULL));
    free(file.bytes);
}

static void start(Rig *rig, const char *driver)
{
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    for (int i = 0; i < 10; i++)
        mw_audio_update(rig->audio);
    Mix_SetPostMix(overhear, rig);
}

static int set_up(void **state)
{
    Rig *rig = *state = malloc(sizeof *rig);
    *rig = (Rig){.folder = "/tmp/mazewright-XXXXXX"};
    assert_non_null(mkdtemp(rig->folder));
    snprintf(rig->tone, sizeof rig->tone, "%s/tone.wav", rig->folder);
    write_tone(rig, make_wav(1, MW_CLIP_RATE, 0.02));

    rig->vfs = mw_vfs_open(NULL, MW_SOURCE_DIR, NULL);
    assert_true(mw_vfs_mount(rig->vfs, rig->folder, "mods/test", NULL));
    rig->audio = mw_audio_create(rig->vfs);
    return 0;
}

static int tear_down(void **state)
{
    Rig *rig = *state;
    mw_audio_destroy(rig->audio);
    SDL_Quit();
    mw_vfs_close(rig->vfs);
    remove(rig->tone);
    remove(rig->folder);
    free(rig);
    return 0;
}

static void the_first_frame_does_not_wait_for_a_device(void **state)
{
    Rig *rig = *state;
    assert_true(mw_audio_play_music(rig->audio, MUSIC, NULL));
    mw_audio_update(rig->audio);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    start(rig, "dummy");
    wait_until_heard(rig, true);
}

static void without_a_device_only_bad_files_fail(void **state)
{
    Rig *rig = *state;
    start(rig, "no-such-driver");
    assert_false(mw_audio_has_device(rig->audio));
    assert_true(mw_audio_play(rig->audio, TONE, MW_VOICE_DEFAULT, NULL));
    assert_true(mw_audio_play_music(rig->audio, MUSIC, NULL));

    MwError error;
    assert_false(mw_audio_play(rig->audio, "mods/test/none.wav", MW_VOICE_DEFAULT, &error));
    assert_mentions(&error, "mods/test/none.wav");
    assert_false(mw_audio_play(rig->audio, MUSIC, MW_VOICE_DEFAULT, &error));
    assert_mentions(&error, MUSIC ": it lasts more than 20 seconds");
    assert_false(mw_audio_play_music(rig->audio, "scripts/core/problem.lua", &error));
    assert_mentions(&error, "problem.lua: this is not a WAV");
}

static void effects_follow_their_own_volume_and_pan(void **state)
{
    Rig *rig = *state;
    start(rig, "dummy");
    mw_audio_set_volumes(rig->audio, 0.5, 0);
    mw_audio_play_music(rig->audio, MUSIC, NULL);
    for (int copy = 0; copy < 3; copy++)
        mw_audio_play(rig->audio, TONE, (MwVoice){.volume = 9, .pan = -1, .pitch = 1}, NULL);
    assert_int_equal(hear(rig), 25);
    assert_int_equal(SDL_AtomicGet(&rig->peaks[1]), 0);

    mw_audio_set_volumes(rig->audio, 0, 1);
    wait_until_heard(rig, true);
}

static void music_loops_holds_changes_and_stops(void **state)
{
    Rig *rig = *state;
    start(rig, "dummy");
    mw_audio_play_music(rig->audio, TONE, NULL);
    for (int tries = 0; hear(rig) < 50; tries++) // the fade alone outlasts the tone
        assert_true(tries < 50);

    mw_audio_hold_music(rig->audio, true);
    wait_until_heard(rig, false);
    mw_audio_hold_music(rig->audio, false);
    wait_until_heard(rig, true);

    mw_audio_play_music(rig->audio, MUSIC, NULL);
    mw_audio_play_music(rig->audio, NULL, NULL);
    wait_until_heard(rig, false);
    mw_audio_play_music(rig->audio, MUSIC, NULL);
    wait_until_heard(rig, true);
}

static void a_forgotten_file_is_read_again(void **state)
{
    Rig *rig = *state;
    start(rig, "dummy");
    assert_true(mw_audio_play(rig->audio, TONE, MW_VOICE_DEFAULT, NULL));
    write_tone(rig, make_wav(6, 8000, 0.1));
    assert_true(mw_audio_play(rig->audio, TONE, MW_VOICE_DEFAULT, NULL));
    mw_audio_forget(rig->audio, TONE);
    assert_false(mw_audio_play(rig->audio, TONE, MW_VOICE_DEFAULT, NULL));
    assert_int_equal(hear(rig), 50);
}

static void music_comes_back_with_a_device(void **state)
{
    Rig *rig = *state;
    // The disk driver's device is a file, so it can be made to come and go.
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    start(rig, "disk");
    mw_audio_play_music(rig->audio, MUSIC, NULL);
    wait_until_heard(rig, true);

    SDL_setenv("SDL_DISKAUDIOFILE", rig->folder, 1);
    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEREMOVED});
    mw_audio_update(rig->audio);
    assert_false(mw_audio_has_device(rig->audio));
    assert_true(mw_audio_play(rig->audio, TONE, MW_VOICE_DEFAULT, NULL));

    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    hear(rig);
    wait_until_heard(rig, true);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(the_first_frame_does_not_wait_for_a_device),
        TEST(without_a_device_only_bad_files_fail),
        TEST(effects_follow_their_own_volume_and_pan),
        TEST(music_loops_holds_changes_and_stops),
        TEST(a_forgotten_file_is_read_again),
        TEST(music_comes_back_with_a_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

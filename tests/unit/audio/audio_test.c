// Plays through SDL's dummy driver and listens to what the mixer hands it.
#include "fixtures.h"

#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    assert_false(mw_audio_play_music(rig->audio, "scripts/lib/problem.lua", &error));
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

typedef struct WavSort {
    Uint16 coding, bits, block;
    const char *sound; // one block, to be repeated
    const char *format_tail;
    size_t format_tail_size;
    const char *chunk; // goes before the sound
    size_t chunk_size;
} WavSort;

static File make_sort_of_wav(WavSort sort)
{
    enum {
        ROOM = 1 << 16,
        BLOCKS = 2001
    };
    File file = {.bytes = malloc(ROOM)};
    SDL_RWops *out = SDL_RWFromMem(file.bytes, ROOM);
    SDL_RWwrite(out, "RIFF\xff\xff\xff\xffWAVEfmt ", 16, 1);
    SDL_WriteLE32(out, 16 + (Uint32)sort.format_tail_size);
    SDL_WriteLE16(out, sort.coding);
    SDL_WriteLE16(out, 1);
    SDL_WriteLE32(out, 22050);
    SDL_WriteLE32(out, 22050U * sort.block);
    SDL_WriteLE16(out, sort.block);
    SDL_WriteLE16(out, sort.bits);
    if (sort.format_tail)
        SDL_RWwrite(out, sort.format_tail, sort.format_tail_size, 1);
    if (sort.chunk)
        SDL_RWwrite(out, sort.chunk, sort.chunk_size, 1);
    SDL_RWwrite(out, "data", 4, 1);
    SDL_WriteLE32(out, BLOCKS * sort.block);
    for (int i = 0; i < BLOCKS; i++)
        SDL_RWwrite(out, sort.sound, sort.block, 1);
    file.size = (size_t)SDL_RWtell(out);
    SDL_RWclose(out);
    return file;
}

#define FORMAT_TAIL(text) .format_tail = (text), .format_tail_size = sizeof(text) - 1
#define CHUNK(text) .chunk = (text), .chunk_size = sizeof(text) - 1
#define ZERO "\0\0\0\0"
// A sampler's chunk that holds one loop, whatever `count` says.
#define LOOP(count, first, last)                                                                   \
    CHUNK("smpl\x3c\0\0\0" ZERO ZERO ZERO ZERO ZERO ZERO ZERO count ZERO ZERO ZERO first last ZERO \
              ZERO)

static void every_sort_of_wav_plays_as_music(void **state)
{
    // Each holds a level of half of full scale, or near it.
    static const WavSort sorts[] = {
        {1, 8, 1, .sound = "\xc0"},
        {1, 24, 3, .sound = "\0\0\x40"},
        {1, 32, 4, .sound = "\0\0\0\x40"},
        {3, 32, 4, .sound = "\0\0\0\x3f"},
        {6, 8, 1, .sound = "\xa5"},
        {7, 8, 1, .sound = "\x8f"},
        {0x11, 4, 8, "\0\x40\0\0" ZERO, FORMAT_TAIL("\2\0\x09\0")},
        {2, 4, 8, "\0\x10\0\0\x40\0\x40\0",
         FORMAT_TAIL("\x20\0\4\0\7\0\0\1\0\0\0\2\0\xff" ZERO "\xc0\0\x40\0\xf0\0\0\0"
                     "\xcc\1\x30\xff\x88\1\x18\xff")},
        {0xfffe, 24, 3, "\0\0\x40",
         FORMAT_TAIL("\x16\0\x18\0\4\0\0\0\1\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71")},
        {1, 16, 2, "\0\x40", CHUNK("note\3\0\0\0odd\0")},
        {1, 16, 2, "\0\x40", CHUNK("smpl\2\0\0\0\0\0")},
        {1, 16, 2, "\0\x40", LOOP("\xff\xff\xff\x7f", ZERO, "\0\4\0\0")},
        {1, 16, 2, "\0\x40", LOOP("\1\0\0\0", "\0\1\0\0", "\xff\xff\xff\x7f")},
        {1, 16, 2, "\0\x40", LOOP("\1\0\0\0", ZERO, "\4\0\0\0")},
    };
    Rig *rig = *state;
    start(rig, "dummy");
    for (size_t i = 0; i < SDL_arraysize(sorts); i++) {
        MwError error;
        write_tone(rig, make_sort_of_wav(sorts[i]));
        if (!mw_audio_play_music(rig->audio, TONE, &error))
            fail_msg("sort %zu: %s", i, error.message);
        for (int tries = 0; hear(rig) < 20; tries++) // the fade outlasts the sound
            if (tries == 50)
                fail_msg("sort %zu is silent", i);
        Mix_HaltMusic();
        mw_audio_play_music(rig->audio, NULL, NULL);
        wait_until_heard(rig, false);
    }
}

static void wav_music_may_be_a_single_wave(void **state)
{
    Rig *rig = *state;
    start(rig, "dummy");
    write_tone(rig, make_wav(1, 8000, 1.0 / 440));
    assert_true(mw_audio_play_music(rig->audio, TONE, NULL));
    wait_until_heard(rig, true);
}

static void wav_music_keeps_to_its_own_loop(void **state)
{
    Rig *rig = *state;
    start(rig, "dummy");
    File file = make_sort_of_wav((WavSort){1, 8, 1, "\xa0", LOOP("\1\0\0\0", ZERO, "\0\4\0\0")});
    memset(file.bytes + file.size - 500, 0xff, 500); // louder, and beyond the loop
    write_tone(rig, file);
    assert_true(mw_audio_play_music(rig->audio, TONE, NULL));
    for (int tries = 0; hear(rig) < 24; tries++)
        assert_true(tries < 50);
    for (int i = 0; i < 4; i++)
        assert_in_range(hear(rig), 20, 30);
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

// Lets time pass much faster than the mixer plays. Returns the seconds until a rest's last one.
static int seconds_until_rested(Rig *rig)
{
    int updates = 0;
    for (; !mw_audio_has_rested(rig->audio); updates++) {
        assert_true(updates < 60 * 300);
        mw_audio_update(rig->audio);
    }
    return updates / 60;
}

static void music_rests_and_comes_back(void **state)
{
    Rig *rig = *state;
    start(rig, "dummy");
    mw_audio_play_music(rig->audio, MUSIC, NULL);
    int last = 0;
    for (int spell = 0; spell < 4; spell++) {
        wait_until_heard(rig, true);
        int seconds = seconds_until_rested(rig);
        assert_in_range(seconds, 60, 180);
        assert_int_not_equal(seconds, last);
        assert_true(!Mix_PlayingMusic() || Mix_FadingMusic() == MIX_FADING_OUT);
        last = seconds;
        for (int update = 0; update < 60; update++)
            mw_audio_update(rig->audio);
        assert_int_equal(Mix_FadingMusic(), MIX_FADING_IN);
    }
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
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 0}});
    mw_audio_update(rig->audio);
    assert_true(mw_audio_has_device(rig->audio)); // that was some other device

    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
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
        TEST(every_sort_of_wav_plays_as_music),
        TEST(wav_music_may_be_a_single_wave),
        TEST(wav_music_keeps_to_its_own_loop),
        TEST(music_loops_holds_changes_and_stops),
        TEST(music_rests_and_comes_back),
        TEST(a_forgotten_file_is_read_again),
        TEST(music_comes_back_with_a_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

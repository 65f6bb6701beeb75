#include "audio/music.h"

enum {
    FADE_OUT_MS = 350,
    FADE_IN_MS = 600,
    FOREVER = -1,
    UPDATES = 60, // in a second
    SLOW_FADE_SECONDS = 6,
};

// A short loop wears thin, so it plays for a while, rests, and comes back at another place.
typedef struct Spell {
    int from; // all in seconds
    int play;
    int rest;
} Spell;

// Their number is prime, so that each of a few pieces played in turn gets them all.
static const Spell SPELLS[] = {
    {0, 140, 20}, {0, 95, 35},   {21, 120, 20}, {11, 80, 45},
    {0, 130, 25}, {27, 100, 30}, {16, 70, 20},
};

static Spell spell_of(const MwMusic *music)
{
    return SPELLS[music->spells % SDL_arraysize(SPELLS)];
}

static int updates_left(const MwMusic *music)
{
    Spell spell = spell_of(music);
    return (spell.play + SLOW_FADE_SECONDS + spell.rest) * UPDATES - music->age;
}

bool mw_music_has_rested(const MwMusic *music)
{
    return music->started && updates_left(music) <= UPDATES;
}

void mw_music_change(MwMusic *music, MwTrack track)
{
    // A piece that follows a rest carries the round on; any other begins it.
    music->spells = mw_music_has_rested(music) ? music->spells + 1 : 0;
    if (music->started && music->stream) {
        music->leaving = music->wanted;
        Mix_FadeOutMusic(FADE_OUT_MS);
    } else {
        mw_track_free(&music->wanted);
    }
    music->wanted = track;
    music->started = false;
}

static void start(MwMusic *music)
{
    const MwTrack *track = &music->wanted;
    music->stream = Mix_LoadMUSType_RW(SDL_RWFromConstMem(track->bytes, (int)track->size),
                                       track->format == MW_SOUND_WAV ? MUS_WAV : MUS_OGG, 1);
    music->started = true;
    music->age = 0;
    if (!music->stream)
        return;
    // A WAV may have an opening before its own loop, and any piece may be too short to seek in.
    int from = track->format == MW_SOUND_WAV ? 0 : spell_of(music).from;
    if (from == 0 || Mix_FadeInMusicPos(music->stream, FOREVER, SLOW_FADE_SECONDS * 1000, from) < 0)
        Mix_FadeInMusic(music->stream, FOREVER, FADE_IN_MS);
}

static void grow_older(MwMusic *music)
{
    if (++music->age == spell_of(music).play * UPDATES)
        Mix_FadeOutMusic(SLOW_FADE_SECONDS * 1000);
    if (updates_left(music) > 0)
        return;
    mw_music_stop(music);
    music->spells++;
}

void mw_music_update(MwMusic *music)
{
    // The mixer would block until a fade ends, so the next piece waits here instead.
    if (music->leaving.bytes && !Mix_PlayingMusic())
        mw_music_stop(music);
    if (music->started && !music->held)
        grow_older(music);
    if (music->wanted.bytes && !music->started && !music->stream)
        start(music);

    if (music->held)
        Mix_PauseMusic();
    else if (Mix_PausedMusic())
        Mix_ResumeMusic();
}

void mw_music_stop(MwMusic *music)
{
    if (music->stream) {
        Mix_HaltMusic();
        Mix_FreeMusic(music->stream);
    }
    music->stream = NULL;
    music->started = false;
    mw_track_free(&music->leaving);
}

void mw_music_free(MwMusic *music)
{
    mw_music_stop(music);
    mw_track_free(&music->wanted);
}

#include "audio/music.h"

enum {
    FADE_OUT_MS = 350,
    FADE_IN_MS = 600,
    FOREVER = -1,
};

void mw_music_change(MwMusic *music, MwTrack track)
{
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
    if (music->stream)
        Mix_FadeInMusic(music->stream, FOREVER, FADE_IN_MS);
    music->started = true;
}

void mw_music_update(MwMusic *music)
{
    // The mixer would block until a fade ends, so the next piece waits here instead.
    if (music->leaving.bytes && !Mix_PlayingMusic())
        mw_music_stop(music);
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

#include "audio/audio.h"

#include "audio/effects.h"
#include "audio/music.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    // Opening a device can take a tenth of a second, so it waits until a frame has been shown.
    OPENING_UPDATE = 4,
    BUFFER_FRAMES = 1024,
};

struct MwAudio {
    MwVfs *vfs;
    MwEffects effects;
    MwMusic music;
    double effects_volume;
    double music_volume;
    uint64_t updates;
    bool has_driver;
    bool has_device;
    // Set by whichever thread notices a change of devices.
    SDL_atomic_t device_added;
    SDL_atomic_t device_removed;
};

// NaN gives `low`.
static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static int watch_devices(void *context, SDL_Event *event)
{
    MwAudio *audio = context;
    if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture)
        SDL_AtomicSet(&audio->device_added, 1);
    // Devices that were never opened are numbered 0, and only the mixer opens one.
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture && event->adevice.which)
        SDL_AtomicSet(&audio->device_removed, 1);
    return 0;
}

static void apply_volumes(const MwAudio *audio)
{
    if (!audio->has_device)
        return;
    Mix_Volume(-1, (int)lround(audio->effects_volume * MIX_MAX_VOLUME));
    Mix_VolumeMusic((int)lround(audio->music_volume * MIX_MAX_VOLUME));
}

static void open_device(MwAudio *audio)
{
    // No change of format is allowed, so clips suit every device and outlive any one.
    audio->has_device = Mix_OpenAudioDevice(MW_CLIP_RATE, AUDIO_S16SYS, MW_CLIP_CHANNELS,
                                            BUFFER_FRAMES, NULL, 0) == 0;
    if (audio->has_device)
        Mix_AllocateChannels(MW_EFFECT_CHANNELS);
    apply_volumes(audio);
}

static void close_device(MwAudio *audio)
{
    if (!audio->has_device)
        return;
    mw_music_stop(&audio->music);
    Mix_CloseAudio();
    audio->has_device = false;
}

static void start_driver(MwAudio *audio)
{
    audio->has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!audio->has_driver)
        return;
    SDL_AddEventWatch(watch_devices, audio);
    open_device(audio);
}

MwAudio *mw_audio_create(MwVfs *vfs)
{
    MwAudio *audio = calloc(1, sizeof *audio);
    if (!audio)
        return NULL;
    audio->vfs = vfs;
    audio->effects_volume = 1;
    audio->music_volume = 1;
    audio->updates = 1; // an effect that never played was last used at 0
    return audio;
}

void mw_audio_destroy(MwAudio *audio)
{
    if (!audio)
        return;
    close_device(audio);
    if (audio->has_driver) {
        SDL_DelEventWatch(watch_devices, audio);
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    mw_music_free(&audio->music);
    mw_effects_free(&audio->effects);
    free(audio);
}

void mw_audio_update(MwAudio *audio)
{
    if (++audio->updates == OPENING_UPDATE)
        start_driver(audio);

    bool removed = SDL_AtomicSet(&audio->device_removed, 0);
    bool added = SDL_AtomicSet(&audio->device_added, 0);
    if (removed)
        close_device(audio);
    if ((removed || added) && !audio->has_device)
        open_device(audio);

    if (audio->has_device)
        mw_music_update(&audio->music);
}

bool mw_audio_has_device(const MwAudio *audio)
{
    return audio->has_device;
}

bool mw_audio_play(MwAudio *audio, const char *path, MwVoice voice, MwError *error)
{
    MwEffect *effect = mw_effects_find(&audio->effects, audio->vfs, path, error);
    if (!effect)
        return false;

    if (audio->has_device && effect->last_used != audio->updates) {
        voice.volume = clamp(voice.volume, 0, 1);
        voice.pan = clamp(voice.pan, -1, 1);
        voice.pitch = clamp(voice.pitch, 0.5, 2);
        mw_effects_play(&audio->effects, &effect->clip, voice);
    }
    effect->last_used = audio->updates;
    return true;
}

bool mw_audio_play_music(MwAudio *audio, const char *path, MwError *error)
{
    const char *current = audio->music.wanted.path;
    if (path && current && strcmp(path, current) == 0)
        return true;

    MwTrack track = {0};
    if (path && !mw_track_load(&track, audio->vfs, path, error))
        return false;
    mw_music_change(&audio->music, track);
    return true;
}

bool mw_audio_has_rested(const MwAudio *audio)
{
    return mw_music_has_rested(&audio->music);
}

const char *mw_audio_piece(const MwAudio *audio)
{
    return audio->music.wanted.path;
}

void mw_audio_hold_music(MwAudio *audio, bool held)
{
    audio->music.held = held;
    if (audio->has_device)
        mw_music_update(&audio->music);
}

void mw_audio_set_volumes(MwAudio *audio, double effects, double music)
{
    audio->effects_volume = clamp(effects, 0, 1);
    audio->music_volume = clamp(music, 0, 1);
    apply_volumes(audio);
}

void mw_audio_forget(MwAudio *audio, const char *path)
{
    mw_effects_forget(&audio->effects, path);

    // Music that has not changed plays on, and so does music whose new file is bad.
    const MwTrack *old = &audio->music.wanted;
    MwTrack fresh;
    if (!old->path || (path && strcmp(path, old->path) != 0) ||
        !mw_track_load(&fresh, audio->vfs, old->path, NULL))
        return;
    if (fresh.size == old->size && memcmp(fresh.bytes, old->bytes, old->size) == 0)
        mw_track_free(&fresh);
    else
        mw_music_change(&audio->music, fresh);
}

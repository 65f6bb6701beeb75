// Decoded effects, kept until room is needed, and the mixer channels that play them.
// Private to this library.
#ifndef MW_AUDIO_EFFECTS_H
#define MW_AUDIO_EFFECTS_H

#include "audio/sound_file.h"

#include <SDL_mixer.h>

enum {
    MW_EFFECT_CHANNELS = 16,
    MW_EFFECTS_KEPT = 128,
};

typedef struct MwEffect {
    char *path;      // NULL in a free slot
    char *complaint; // why the file cannot be played, kept so that it is not read again and again
    MwClip clip;
    uint64_t last_used;
} MwEffect;

// A channel owns a copy of its samples, so an effect can be forgotten while it sounds.
typedef struct MwChannel {
    MwClip clip;
    Mix_Chunk chunk;
} MwChannel;

// All zero is a valid, empty set.
typedef struct MwEffects {
    MwEffect kept[MW_EFFECTS_KEPT];
    size_t kept_size;
    MwChannel channels[MW_EFFECT_CHANNELS];
} MwEffects;

// The effect at `path`, loaded if need be. It stays valid until the next call.
MwEffect *mw_effects_find(MwEffects *effects, MwVfs *vfs, const char *path, MwError *error);

// Plays a clip on a free channel, or else in place of the oldest. Needs an open device.
void mw_effects_play(MwEffects *effects, const MwClip *clip, MwVoice voice);

// Forgets one effect, or all if `path` is NULL.
void mw_effects_forget(MwEffects *effects, const char *path);

// Call it once the device is closed.
void mw_effects_free(MwEffects *effects);

#endif

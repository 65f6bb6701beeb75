#include "audio/effects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_KEPT_SIZE = 48 << 20,
    FULL_SIDE = 255,
};

static void drop(MwEffects *effects, MwEffect *effect)
{
    effects->kept_size -= mw_clip_size(&effect->clip);
    mw_clip_free(&effect->clip);
    free(effect->path);
    free(effect->complaint);
    *effect = (MwEffect){0};
}

// A free slot, after dropping the effects unused for longest until the rest fit in memory.
static MwEffect *make_room(MwEffects *effects)
{
    for (;;) {
        MwEffect *empty = NULL;
        MwEffect *stalest = NULL;
        for (int i = 0; i < MW_EFFECTS_KEPT; i++) {
            MwEffect *effect = &effects->kept[i];
            if (!effect->path)
                empty = effect;
            else if (!stalest || effect->last_used < stalest->last_used)
                stalest = effect;
        }
        if (!stalest || (empty && effects->kept_size <= MAX_KEPT_SIZE))
            return empty;
        drop(effects, stalest);
    }
}

static MwEffect *load(MwEffects *effects, MwVfs *vfs, const char *path)
{
    MwEffect *effect = make_room(effects);
    if (!effect)
        return NULL;

    MwError error;
    effect->path = strdup(path);
    if (mw_effect_load(&effect->clip, vfs, path, &error))
        effects->kept_size += mw_clip_size(&effect->clip);
    else
        effect->complaint = strdup(error.message);

    if (effect->path && (effect->clip.samples || effect->complaint))
        return effect;
    drop(effects, effect);
    return NULL;
}

MwEffect *mw_effects_find(MwEffects *effects, MwVfs *vfs, const char *path, MwError *error)
{
    MwEffect *effect = NULL;
    for (int i = 0; i < MW_EFFECTS_KEPT && !effect; i++)
        if (effects->kept[i].path && strcmp(effects->kept[i].path, path) == 0)
            effect = &effects->kept[i];
    if (!effect)
        effect = load(effects, vfs, path);

    if (!effect)
        mw_error_set(error, "%s: out of memory", path);
    else if (effect->complaint)
        mw_error_set(error, "%s", effect->complaint);
    else
        return effect;
    return NULL;
}

void mw_effects_play(MwEffects *effects, const MwClip *clip, MwVoice voice)
{
    int number = Mix_GroupAvailable(-1);
    if (number < 0)
        number = Mix_GroupOldest(-1);
    if (number < 0 || number >= MW_EFFECT_CHANNELS)
        return;

    MwChannel *channel = &effects->channels[number];
    Mix_HaltChannel(number);
    mw_clip_free(&channel->clip);
    if (!mw_clip_repitch(&channel->clip, clip, voice.pitch))
        return;

    channel->chunk = (Mix_Chunk){
        .abuf = (Uint8 *)channel->clip.samples,
        .alen = (Uint32)mw_clip_size(&channel->clip),
        .volume = (Uint8)lround(voice.volume * MIX_MAX_VOLUME),
    };
    Mix_SetPanning(number, (Uint8)(FULL_SIDE * fmin(1, 1 - voice.pan)),
                   (Uint8)(FULL_SIDE * fmin(1, 1 + voice.pan)));
    Mix_PlayChannel(number, &channel->chunk, 0);
}

void mw_effects_forget(MwEffects *effects, const char *path)
{
    for (int i = 0; i < MW_EFFECTS_KEPT; i++) {
        MwEffect *effect = &effects->kept[i];
        if (effect->path && (!path || strcmp(effect->path, path) == 0))
            drop(effects, effect);
    }
}

void mw_effects_free(MwEffects *effects)
{
    mw_effects_forget(effects, NULL);
    for (int i = 0; i < MW_EFFECT_CHANNELS; i++)
        mw_clip_free(&effects->channels[i].clip);
}

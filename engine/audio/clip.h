// Sound files decoded into memory. Only WAV and Ogg Vorbis are read, told apart by content, and
// decoding is bounded, because the files may come from a mod.
#ifndef MW_AUDIO_CLIP_H
#define MW_AUDIO_CLIP_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    MW_CLIP_RATE = 44100,
    MW_CLIP_CHANNELS = 2,
};

// Interleaved stereo at MW_CLIP_RATE, which is the mixer's own format.
typedef struct MwClip {
    int16_t *samples;
    size_t frames;
} MwClip;

typedef enum MwSoundFormat {
    MW_SOUND_WAV,
    MW_SOUND_VORBIS,
} MwSoundFormat;

// Decodes a whole file, and refuses one that lasts longer than `max_seconds`.
bool mw_clip_decode(MwClip *clip, const void *bytes, size_t size, int max_seconds, MwError *error);

// Makes sure that a file can be streamed, and says what it is, without decoding all of it.
bool mw_clip_probe(const void *bytes, size_t size, MwSoundFormat *format, MwError *error);

// Makes a copy that plays `pitch` times as fast. False if memory runs out.
bool mw_clip_repitch(MwClip *copy, const MwClip *clip, double pitch);

size_t mw_clip_size(const MwClip *clip);

// Leaves the clip empty. An empty clip may be freed again.
void mw_clip_free(MwClip *clip);

#endif

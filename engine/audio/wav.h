// WAV files, made safe for SDL and its mixer. Private to this library.
#ifndef MW_AUDIO_WAV_H
#define MW_AUDIO_WAV_H

#include "base/error.h"

#include <SDL.h>

// Samples as a file has them.
typedef struct MwSamples {
    Uint8 *bytes; // from SDL_malloc
    size_t size;
    SDL_AudioFormat format;
    int channels;
    int rate;
} MwSamples;

// Cuts each chunk's stated length down to what the file holds. SDL allocates what is stated, and a
// WAV file that was written to a pipe states 4 GB.
void mw_wav_clamp_chunks(void *bytes, size_t size);

bool mw_wav_read(MwSamples *samples, const void *bytes, size_t size, MwError *error);

// The same sound and loops in the plainest of files, which the caller frees; `size` becomes its
// size. The mixer streams music with a parser of its own, which reads less than SDL's and trusts
// more.
void *mw_wav_simplify(const void *bytes, size_t *size, MwError *error);

#endif

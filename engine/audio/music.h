// The one stream of music: which piece is wanted, and the fade from the last to it.
// Private to this library.
#ifndef MW_AUDIO_MUSIC_H
#define MW_AUDIO_MUSIC_H

#include "audio/sound_file.h"

#include <SDL_mixer.h>

// All zero is silence.
typedef struct MwMusic {
    MwTrack wanted;
    MwTrack leaving; // what `stream` reads from while it fades out
    Mix_Music *stream;
    bool started; // `wanted` was handed to the mixer
    bool held;
} MwMusic;

// Takes over `track`, which may be empty, as the piece to play next.
void mw_music_change(MwMusic *music, MwTrack track);

// Moves the fades along. Needs an open device.
void mw_music_update(MwMusic *music);

// Stops at once, as before closing the device. The next update starts the wanted piece again.
void mw_music_stop(MwMusic *music);

void mw_music_free(MwMusic *music);

#endif

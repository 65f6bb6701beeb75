// The one stream of music: which piece is wanted, the fade from the last to it, and its rests.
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
    unsigned spells; // of playing and resting, that are over
    int age;         // of this one, in updates
} MwMusic;

// Takes over `track`, which may be empty, as the piece to play next.
void mw_music_change(MwMusic *music, MwTrack track);

// Whether a rest is in its last second.
bool mw_music_has_rested(const MwMusic *music);

// Moves the fades and rests along. Needs an open device.
void mw_music_update(MwMusic *music);

// Stops at once, as before closing the device. The next update starts the wanted piece again.
void mw_music_stop(MwMusic *music);

void mw_music_free(MwMusic *music);

#endif

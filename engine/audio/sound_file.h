// Reads sounds from the packaged filesystem, within the limits of audio.h. Errors name the file.
// Private to this library.
#ifndef MW_AUDIO_SOUND_FILE_H
#define MW_AUDIO_SOUND_FILE_H

#include "audio/audio.h"
#include "audio/clip.h"

// A piece of music, which stays encoded and is decoded as it plays.
typedef struct MwTrack {
    char *path;
    void *bytes;
    size_t size;
    MwSoundFormat format;
} MwTrack;

bool mw_effect_load(MwClip *clip, MwVfs *vfs, const char *path, MwError *error);
bool mw_track_load(MwTrack *track, MwVfs *vfs, const char *path, MwError *error);

// Leaves the track empty. An empty track may be freed again.
void mw_track_free(MwTrack *track);

#endif

// Sound effects and looping music, named by their path in the packaged filesystem.
//
// A missing device is never an error: everything then succeeds in silence, though a bad file is
// still reported. SDL_mixer has one device per process, so there is one MwAudio at a time.
#ifndef MW_AUDIO_AUDIO_H
#define MW_AUDIO_AUDIO_H

#include "base/error.h"
#include "vfs/vfs.h"

enum {
    MW_AUDIO_MAX_FILE_MEGABYTES = 32,
    MW_AUDIO_MAX_EFFECT_SECONDS = 20,
};

typedef struct MwAudio MwAudio;

// How one effect sounds. Values out of range are clamped.
typedef struct MwVoice {
    double volume; // 0 to 1
    double pan;    // -1 (left) to 1 (right)
    double pitch;  // playback speed, 0.5 to 2
} MwVoice;

#define MW_VOICE_DEFAULT ((MwVoice){.volume = 1, .pan = 0, .pitch = 1})

// Touches no device yet, so that the first frame does not wait for one. NULL if out of memory.
MwAudio *mw_audio_create(MwVfs *vfs);
void mw_audio_destroy(MwAudio *audio);

// Call once a tick. Starts the device, replaces one that was unplugged, and starts the next piece
// of music once the last has faded.
void mw_audio_update(MwAudio *audio);
bool mw_audio_has_device(const MwAudio *audio);

// Plays an effect, at most once per update: copies in step would only be louder.
bool mw_audio_play(MwAudio *audio, const char *path, MwVoice voice, MwError *error);

// Fades the music out, then fades `path` in and loops it, with a rest every minute or two. NULL
// fades to silence, and the piece that is already playing plays on.
bool mw_audio_play_music(MwAudio *audio, const char *path, MwError *error);
void mw_audio_hold_music(MwAudio *audio, bool held);

// Whether a rest is in its last second. Unless another piece is asked for, the same one comes back.
bool mw_audio_has_rested(const MwAudio *audio);

// The path of the piece that plays or rests, or NULL.
const char *mw_audio_piece(const MwAudio *audio);

// Each from 0 to 1.
void mw_audio_set_volumes(MwAudio *audio, double effects, double music);

// Forgets a file, or all if `path` is NULL, so that it is read again.
void mw_audio_forget(MwAudio *audio, const char *path);

// Whether a file could be played.
bool mw_audio_check_effect(MwVfs *vfs, const char *path, MwError *error);
bool mw_audio_check_music(MwVfs *vfs, const char *path, MwError *error);

#endif

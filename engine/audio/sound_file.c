#include "audio/sound_file.h"

#include "audio/wav.h"

#include <stdlib.h>
#include <string.h>

static void *read_file(MwVfs *vfs, const char *path, size_t *size, MwError *error)
{
    void *bytes = mw_vfs_read(vfs, path, size, error);
    if (bytes && *size > (size_t)MW_AUDIO_MAX_FILE_MEGABYTES << 20) {
        mw_error_set(error, "%s: a sound file may be %d MB at most; save it as Ogg Vorbis", path,
                     MW_AUDIO_MAX_FILE_MEGABYTES);
        free(bytes);
        return NULL;
    }
    return bytes;
}

bool mw_effect_load(MwClip *clip, MwVfs *vfs, const char *path, MwError *error)
{
    size_t size;
    void *bytes = read_file(vfs, path, &size, error);
    if (!bytes)
        return false;

    MwError cause;
    bool done = mw_clip_decode(clip, bytes, size, MW_AUDIO_MAX_EFFECT_SECONDS, &cause);
    free(bytes);
    return done || mw_fail(error, "%s: %s", path, cause.message);
}

static bool simplify(MwTrack *track, MwError *error)
{
    void *simple = mw_wav_simplify(track->bytes, &track->size, error);
    free(track->bytes);
    track->bytes = simple;
    return simple != NULL;
}

bool mw_track_load(MwTrack *track, MwVfs *vfs, const char *path, MwError *error)
{
    *track = (MwTrack){0};
    track->bytes = read_file(vfs, path, &track->size, error);
    if (!track->bytes)
        return false;

    MwError cause = {"out of memory"};
    track->path = strdup(path);
    if (track->path && mw_clip_probe(track->bytes, track->size, &track->format, &cause) &&
        (track->format != MW_SOUND_WAV || simplify(track, &cause)))
        return true;
    mw_track_free(track);
    return mw_fail(error, "%s: %s", path, cause.message);
}

void mw_track_free(MwTrack *track)
{
    free(track->path);
    free(track->bytes);
    *track = (MwTrack){0};
}

bool mw_audio_check_effect(MwVfs *vfs, const char *path, MwError *error)
{
    MwClip clip = {0};
    bool good = mw_effect_load(&clip, vfs, path, error);
    mw_clip_free(&clip);
    return good;
}

bool mw_audio_check_music(MwVfs *vfs, const char *path, MwError *error)
{
    MwTrack track;
    bool good = mw_track_load(&track, vfs, path, error);
    mw_track_free(&track);
    return good;
}

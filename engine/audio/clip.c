#include "audio/clip.h"

#include "audio/wav.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    MIN_RATE = 4000,
    MAX_RATE = 192000,
    FRAME_SIZE = MW_CLIP_CHANNELS * sizeof(int16_t),
};

static bool identify(const char *bytes, size_t size, MwSoundFormat *format, MwError *error)
{
    if (size > INT_MAX)
        return mw_fail(error, "the file is too large");
    if (size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0)
        *format = MW_SOUND_WAV;
    else if (size >= 4 && memcmp(bytes, "OggS", 4) == 0)
        *format = MW_SOUND_VORBIS;
    else
        return mw_fail(error, "this is not a WAV or Ogg Vorbis file; save it as one of those");
    return true;
}

static bool check_layout(int channels, long rate, MwError *error)
{
    if (channels < 1 || channels > 2)
        return mw_fail(error, "it has %d channels; save it as mono or stereo", channels);
    if (rate < MIN_RATE || rate > MAX_RATE)
        return mw_fail(error, "its rate of %ld Hz is outside %d to %d; save it at %d Hz", rate,
                       MIN_RATE, MAX_RATE, MW_CLIP_RATE);
    return true;
}

static size_t bytes_per_second(const MwSamples *raw)
{
    return (size_t)raw->rate * (size_t)raw->channels * SDL_AUDIO_BITSIZE(raw->format) / CHAR_BIT;
}

static bool read_wav(MwSamples *raw, const void *bytes, size_t size, MwError *error)
{
    return mw_wav_read(raw, bytes, size, error) && check_layout(raw->channels, raw->rate, error);
}

static size_t read_stream(void *into, size_t size, size_t count, void *stream)
{
    return SDL_RWread(stream, into, size, count);
}

// Stops once it has more than `seconds`. The length in a file's header is not to be trusted, and
// a small file can hold hours of silence.
static bool read_vorbis_samples(MwSamples *raw, OggVorbis_File *file, int seconds, MwError *error)
{
    const vorbis_info *info = ov_info(file, -1);
    if (!check_layout(info->channels, info->rate, error))
        return false;
    raw->format = AUDIO_S16SYS;
    raw->channels = info->channels;
    raw->rate = (int)info->rate;

    const int block = 1 << 14;
    size_t capacity = 0;
    while (raw->size <= bytes_per_second(raw) * (size_t)seconds) {
        if (raw->size + block > capacity) {
            capacity = 2 * capacity + block;
            Uint8 *grown = SDL_realloc(raw->bytes, capacity);
            if (!grown)
                return mw_fail(error, "out of memory");
            raw->bytes = grown;
        }
        long count = ov_read(file, (char *)raw->bytes + raw->size, block,
                             SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof(int16_t), 1, NULL);
        if (count == 0)
            break;
        info = ov_info(file, -1);
        if (count < 0 || info->channels != raw->channels || info->rate != raw->rate)
            return mw_fail(error, "the Ogg Vorbis data is damaged; save it again");
        raw->size += (size_t)count;
    }
    return true;
}

static bool read_vorbis(MwSamples *raw, const void *bytes, size_t size, int seconds, MwError *error)
{
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    if (!stream)
        return mw_fail(error, "out of memory");

    bool done;
    OggVorbis_File file;
    if (ov_open_callbacks(stream, &file, NULL, 0, (ov_callbacks){.read_func = read_stream}) == 0) {
        done = read_vorbis_samples(raw, &file, seconds, error);
        ov_clear(&file);
    } else {
        done = mw_fail(error, "this Ogg file is damaged or is not Vorbis (Opus, perhaps); "
                              "save it as Ogg Vorbis");
    }
    SDL_RWclose(stream);
    return done;
}

static bool read_raw(MwSamples *raw, const void *bytes, size_t size, int seconds,
                     MwSoundFormat *format, MwError *error)
{
    if (!identify(bytes, size, format, error))
        return false;
    bool done = *format == MW_SOUND_WAV ? read_wav(raw, bytes, size, error)
                                        : read_vorbis(raw, bytes, size, seconds, error);
    if (done && raw->size == 0)
        return mw_fail(error, "it holds no sound; save it again");
    return done;
}

static bool convert(MwClip *clip, const MwSamples *raw, MwError *error)
{
    SDL_AudioCVT plan;
    if (SDL_BuildAudioCVT(&plan, raw->format, (Uint8)raw->channels, raw->rate, AUDIO_S16SYS,
                          MW_CLIP_CHANNELS, MW_CLIP_RATE) < 0)
        return mw_fail(error, "it cannot be converted (%s)", SDL_GetError());

    plan.len = (int)raw->size;
    plan.buf = malloc(raw->size * (size_t)plan.len_mult);
    if (!plan.buf)
        return mw_fail(error, "out of memory");
    memcpy(plan.buf, raw->bytes, raw->size);
    if (SDL_ConvertAudio(&plan) < 0 || plan.len_cvt < (int)FRAME_SIZE) {
        free(plan.buf);
        return mw_fail(error, "it cannot be converted; save it at %d Hz", MW_CLIP_RATE);
    }

    // Conversion needs several times the room of its result.
    void *fitted = realloc(plan.buf, (size_t)plan.len_cvt);
    clip->samples = fitted ? fitted : (void *)plan.buf;
    clip->frames = (size_t)plan.len_cvt / FRAME_SIZE;
    return true;
}

bool mw_clip_decode(MwClip *clip, const void *bytes, size_t size, int max_seconds, MwError *error)
{
    MwSamples raw = {0};
    MwSoundFormat format;
    bool done = read_raw(&raw, bytes, size, max_seconds, &format, error);
    if (done && raw.size > bytes_per_second(&raw) * (size_t)max_seconds)
        done = mw_fail(error, "it lasts more than %d seconds; shorten it, or play it as music",
                       max_seconds);
    done = done && convert(clip, &raw, error);
    SDL_free(raw.bytes);
    return done;
}

bool mw_clip_probe(const void *bytes, size_t size, MwSoundFormat *format, MwError *error)
{
    MwSamples raw = {0};
    bool done = read_raw(&raw, bytes, size, 0, format, error);
    SDL_free(raw.bytes);
    return done;
}

bool mw_clip_repitch(MwClip *copy, const MwClip *clip, double pitch)
{
    size_t frames = (size_t)((double)(clip->frames - 1) / pitch) + 1;
    int16_t *samples = malloc(frames * FRAME_SIZE);
    if (!samples)
        return false;

    for (size_t frame = 0; frame < frames; frame++) {
        double position = (double)frame * pitch;
        size_t before = SDL_min((size_t)position, clip->frames - 1);
        size_t after = SDL_min(before + 1, clip->frames - 1);
        for (size_t side = 0; side < MW_CLIP_CHANNELS; side++) {
            double from = clip->samples[before * MW_CLIP_CHANNELS + side];
            double to = clip->samples[after * MW_CLIP_CHANNELS + side];
            samples[frame * MW_CLIP_CHANNELS + side] =
                (int16_t)(from + (to - from) * (position - (double)before));
        }
    }
    *copy = (MwClip){samples, frames};
    return true;
}

size_t mw_clip_size(const MwClip *clip)
{
    return clip->frames * FRAME_SIZE;
}

void mw_clip_free(MwClip *clip)
{
    free(clip->samples);
    *clip = (MwClip){0};
}

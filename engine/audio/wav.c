#include "audio/wav.h"

#include <stdlib.h>
#include <string.h>

enum {
    FILE_HEADER = 12,
    CHUNK_HEADER = 8,
    FORMAT_SIZE = 16,
    SAMPLER_HEADER = 36,
    LOOP_COUNT_AT = 28,
    LOOP_SIZE = 24,
    MOST_LOOPS = 64,
    // In frames. The mixer gives up on a loop that is too short to get its resampler going.
    SHORTEST_LOOP = 512,
};

enum {
    WHOLE_NUMBERS = 1,
    FLOATS = 3
};

typedef struct Loop {
    Uint32 first, last; // frames
    Uint32 plays;       // 0 for ever
} Loop;

static Uint32 number_at(const Uint8 *bytes)
{
    Uint32 stored;
    memcpy(&stored, bytes, sizeof stored);
    return SDL_SwapLE32(stored);
}

// Of the chunk at `at`, as far as the file holds it.
static size_t chunk_length(const Uint8 *bytes, size_t size, size_t at)
{
    return SDL_min(number_at(bytes + at + 4), size - at - CHUNK_HEADER);
}

static size_t next_chunk(const Uint8 *bytes, size_t size, size_t at)
{
    size_t length = chunk_length(bytes, size, at);
    return at + CHUNK_HEADER + length + length % 2;
}

void mw_wav_clamp_chunks(void *bytes, size_t size)
{
    for (size_t at = FILE_HEADER; at + CHUNK_HEADER <= size; at = next_chunk(bytes, size, at)) {
        Uint32 stored = SDL_SwapLE32((Uint32)chunk_length(bytes, size, at));
        memcpy((Uint8 *)bytes + at + 4, &stored, sizeof stored);
    }
}

bool mw_wav_read(MwSamples *samples, const void *bytes, size_t size, MwError *error)
{
    void *copy = malloc(size);
    if (!copy)
        return mw_fail(error, "out of memory");
    mw_wav_clamp_chunks(memcpy(copy, bytes, size), size);

    SDL_AudioSpec spec;
    Uint8 *loaded;
    Uint32 length;
    bool done = SDL_LoadWAV_RW(SDL_RWFromMem(copy, (int)size), 1, &spec, &loaded, &length);
    free(copy);
    if (!done)
        return mw_fail(error, "the WAV data cannot be read (%s); save it again as 16-bit PCM",
                       SDL_GetError());
    *samples = (MwSamples){loaded, length, spec.format, spec.channels, spec.freq};
    return true;
}

// The forward loops that the file does hold, and that lie within its sound. Returns their number.
static Uint32 read_loops(Loop *loops, const Uint8 *bytes, size_t size, Uint32 frames)
{
    Uint32 count = 0;
    for (size_t at = FILE_HEADER; at + CHUNK_HEADER <= size; at = next_chunk(bytes, size, at)) {
        const Uint8 *chunk = bytes + at + CHUNK_HEADER;
        size_t length = chunk_length(bytes, size, at);
        if (memcmp(bytes + at, "smpl", 4) != 0 || length < SAMPLER_HEADER)
            continue;
        size_t held =
            SDL_min(number_at(chunk + LOOP_COUNT_AT), (length - SAMPLER_HEADER) / LOOP_SIZE);
        for (size_t i = 0; i < held && count < MOST_LOOPS; i++) {
            const Uint8 *stored = chunk + SAMPLER_HEADER + i * LOOP_SIZE;
            bool forward = number_at(stored + 4) == 0;
            Loop loop = {number_at(stored + 8), SDL_min(number_at(stored + 12), frames - 1),
                         number_at(stored + 20)};
            if (forward && loop.first < loop.last && loop.last - loop.first >= SHORTEST_LOOP)
                loops[count++] = loop;
        }
    }
    return count;
}

static void write_chunk_header(SDL_RWops *out, const char *name, size_t length)
{
    SDL_RWwrite(out, name, 4, 1);
    SDL_WriteLE32(out, (Uint32)length);
}

static Uint32 frame_size(const MwSamples *samples)
{
    return (Uint32)samples->channels * SDL_AUDIO_BITSIZE(samples->format) / 8;
}

static void write_format(SDL_RWops *out, const MwSamples *samples)
{
    write_chunk_header(out, "fmt ", FORMAT_SIZE);
    SDL_WriteLE16(out, SDL_AUDIO_ISFLOAT(samples->format) ? FLOATS : WHOLE_NUMBERS);
    SDL_WriteLE16(out, (Uint16)samples->channels);
    SDL_WriteLE32(out, (Uint32)samples->rate);
    SDL_WriteLE32(out, (Uint32)samples->rate * frame_size(samples));
    SDL_WriteLE16(out, (Uint16)frame_size(samples));
    SDL_WriteLE16(out, SDL_AUDIO_BITSIZE(samples->format));
}

static void write_loops(SDL_RWops *out, const Loop *loops, Uint32 count)
{
    write_chunk_header(out, "smpl", SAMPLER_HEADER + count * LOOP_SIZE);
    for (int at = 0; at < SAMPLER_HEADER; at += 4)
        SDL_WriteLE32(out, at == LOOP_COUNT_AT ? count : 0);
    for (Uint32 i = 0; i < count; i++) {
        const Uint32 fields[] = {i, 0, loops[i].first, loops[i].last, 0, loops[i].plays};
        for (size_t field = 0; field < SDL_arraysize(fields); field++)
            SDL_WriteLE32(out, fields[field]);
    }
}

void *mw_wav_simplify(const void *bytes, size_t *size, MwError *error)
{
    MwSamples samples;
    if (!mw_wav_read(&samples, bytes, *size, error))
        return NULL;
    Loop loops[MOST_LOOPS];
    Uint32 frames = SDL_max(1, (Uint32)samples.size / frame_size(&samples));
    Uint32 count = read_loops(loops, bytes, *size, frames);
    size_t copies = 1 + SHORTEST_LOOP / frames;

    *size = FILE_HEADER + 3 * CHUNK_HEADER + FORMAT_SIZE + SAMPLER_HEADER + count * LOOP_SIZE +
            copies * samples.size;
    void *file = malloc(*size);
    SDL_RWops *out = file ? SDL_RWFromMem(file, (int)*size) : NULL;
    if (out) {
        write_chunk_header(out, "RIFF", *size - CHUNK_HEADER);
        SDL_RWwrite(out, "WAVE", 4, 1);
        write_format(out, &samples);
        write_loops(out, loops, count);
        write_chunk_header(out, "data", copies * samples.size);
        for (size_t i = 0; i < copies; i++)
            SDL_RWwrite(out, samples.bytes, samples.size, 1);
        SDL_RWclose(out);
    } else {
        mw_error_set(error, "out of memory");
        free(file);
        file = NULL;
    }
    SDL_free(samples.bytes);
    return file;
}

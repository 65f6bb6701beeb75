#include "fixtures.h"

#include "platform/disk.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

File make_wav(int channels, int rate, double seconds)
{
    int frames = (int)(rate * seconds);
    Uint32 data_size = (Uint32)(frames * channels * 2);
    File file = {malloc(44 + data_size), 44 + data_size};
    SDL_RWops *out = SDL_RWFromMem(file.bytes, (int)file.size);

    SDL_RWwrite(out, "RIFF", 4, 1);
    SDL_WriteLE32(out, 36 + data_size);
    SDL_RWwrite(out, "WAVEfmt ", 8, 1);
    SDL_WriteLE32(out, 16);
    SDL_WriteLE16(out, 1);
    SDL_WriteLE16(out, (Uint16)channels);
    SDL_WriteLE32(out, (Uint32)rate);
    SDL_WriteLE32(out, (Uint32)(rate * channels * 2));
    SDL_WriteLE16(out, (Uint16)(channels * 2));
    SDL_WriteLE16(out, 16);
    SDL_RWwrite(out, "data", 4, 1);
    SDL_WriteLE32(out, data_size);
    for (int frame = 0; frame < frames; frame++)
        for (int channel = 0; channel < channels; channel++)
            SDL_WriteLE16(out, (Uint16)(Sint16)(16384 * sin(2 * M_PI * 440 * frame / rate)));
    SDL_RWclose(out);
    return file;
}

File load_file(const char *path)
{
    File file;
    file.bytes = mw_disk_read(path, &file.size, NULL);
    assert_non_null(file.bytes);
    return file;
}

double peak_of(const MwClip *clip, int side)
{
    double peak = 0;
    for (size_t frame = 0; frame < clip->frames; frame++)
        peak = fmax(peak, fabs(clip->samples[2 * frame + (size_t)side] / 32768.0));
    return peak;
}

double hertz_of(const MwClip *clip)
{
    int cycles = 0;
    for (size_t frame = 1; frame < clip->frames; frame++)
        cycles += clip->samples[2 * frame - 2] < 0 && clip->samples[2 * frame] >= 0;
    return (double)cycles * MW_CLIP_RATE / (double)clip->frames;
}

void assert_mentions(const MwError *error, const char *words)
{
    if (!strstr(error->message, words))
        fail_msg("\"%s\" does not mention \"%s\"", error->message, words);
}

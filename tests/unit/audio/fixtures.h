// Sound files and measurements for the audio tests.
#ifndef TESTS_AUDIO_FIXTURES_H
#define TESTS_AUDIO_FIXTURES_H

#include "audio/clip.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct File {
    char *bytes;
    size_t size;
} File;

// A 16-bit WAV file of a 440 Hz tone at half of full scale. The caller frees the bytes.
File make_wav(int channels, int rate, double seconds);

// A real file. The caller frees the bytes.
File load_file(const char *path);

// The largest sample on one side (0 or 1), as a fraction of full scale.
double peak_of(const MwClip *clip, int side);

// The pitch of a pure tone.
double hertz_of(const MwClip *clip);

void assert_mentions(const MwError *error, const char *words);

#endif

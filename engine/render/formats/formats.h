// PNG and JPEG files. stb_image decodes both, so that every system shows the same pixels. It trusts
// its input too far, so each file is looked over first. Private to this library.
#ifndef MW_RENDER_FORMATS_H
#define MW_RENDER_FORMATS_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct MwBytes {
    const uint8_t *start;
    size_t size;
} MwBytes;

// What a file says of itself. It is read first, because a few kilobytes can unpack to gigabytes.
typedef struct MwHeader {
    uint32_t width, height;
    MwBytes exif; // may be empty
} MwHeader;

// Red, green, blue and straight alpha, a byte each. The caller frees them.
typedef struct MwRgba {
    uint8_t *bytes;
    int width, height;
} MwRgba;

// False if the file is not of that format.
bool mw_png_header(MwBytes file, MwHeader *header);
bool mw_jpeg_header(MwBytes file, MwHeader *header);

// An error gives only the cause, in a few words.
bool mw_png_decode(MwBytes file, MwRgba *rgba, MwError *error);
bool mw_jpeg_decode(MwBytes file, MwRgba *rgba, MwError *error);

// Has a second try at a JPEG that `mw_jpeg_decode` refused: one with arithmetic coding, say. A
// build without libjpeg fails, and leaves the error as it was.
bool mw_libjpeg_decode(MwBytes file, MwRgba *rgba, MwError *error);

// From 1, for upright, to 8, as EXIF numbers them.
int mw_exif_orientation(MwBytes exif);

bool mw_stb_decode(MwBytes file, MwRgba *rgba, MwError *error);
uint32_t mw_stb_crc(MwBytes bytes);
uint8_t *mw_stb_deflate(MwBytes bytes, size_t *size);

// A zlib stream, which the caller frees. NULL if memory is short.
uint8_t *mw_deflate(MwBytes bytes, size_t *size);

static inline uint32_t mw_big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

// Writes four bytes, and returns their end.
static inline uint8_t *mw_put_big_endian(uint8_t *out, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        *out++ = (uint8_t)(value >> shift);
    return out;
}

#endif

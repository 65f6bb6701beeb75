// stb_image checks no CRC, reads past the end of a short palette, and refuses slips that other
// programs pass over. So it is given a copy with only the chunks that make the picture.
#include "render/formats/formats.h"

#include <stdlib.h>
#include <string.h>

#define OPENING "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"

enum {
    SIGNATURE = 8,
    FRAMING = 12, // of a chunk: its length, type and CRC
    COLOUR_TYPE_AT = 25,
    FULL_PALETTE = 3 * 256,
};

enum {
    GREY = 0,
    RGB = 2,
    INDEXED = 3
};

typedef struct Chunk {
    const uint8_t *type;
    MwBytes data;
} Chunk;

// Reads the chunk at `*at`, and moves past it. False if the file does not hold all of it.
static bool next_chunk(MwBytes file, size_t *at, Chunk *chunk)
{
    if (file.size - *at < FRAMING)
        return false;
    const uint8_t *start = file.start + *at;
    size_t size = mw_big_endian(start, 4);
    if (size > file.size - *at - FRAMING)
        return false;
    *chunk = (Chunk){start + 4, {start + 8, size}};
    *at += FRAMING + size;
    return true;
}

static bool is(Chunk chunk, const char *type)
{
    return memcmp(chunk.type, type, 4) == 0;
}

static bool is_intact(Chunk chunk)
{
    return mw_stb_crc((MwBytes){chunk.type, 4 + chunk.data.size}) ==
           mw_big_endian(chunk.data.start + chunk.data.size, 4);
}

bool mw_png_header(MwBytes file, MwHeader *header)
{
    if (file.size <= COLOUR_TYPE_AT || memcmp(file.start, OPENING, sizeof OPENING - 1) != 0)
        return false;
    *header = (MwHeader){.width = mw_big_endian(file.start + 16, 4),
                         .height = mw_big_endian(file.start + 20, 4)};
    Chunk chunk;
    for (size_t at = SIGNATURE; next_chunk(file, &at, &chunk);)
        if (is(chunk, "eXIf"))
            header->exif = chunk.data;
    return true;
}

// Writes a chunk, padded to `size`, on zeroed memory. Returns its end.
static uint8_t *put(uint8_t *out, Chunk chunk, size_t size)
{
    memcpy(mw_put_big_endian(out, (uint32_t)size), chunk.type, 4 + chunk.data.size);
    return out + FRAMING + size;
}

static bool transparency_fits(int colour_type, size_t size, size_t palette)
{
    if (colour_type == INDEXED)
        return 3 * size <= palette;
    return (colour_type == GREY && size == 2) || (colour_type == RGB && size == 6);
}

// Returns the end of the copy, or NULL.
static uint8_t *tidy(uint8_t *out, MwBytes file, MwError *error)
{
    int colour_type = file.start[COLOUR_TYPE_AT];
    size_t palette = 0;
    bool has_pixels = false;
    memcpy(out, file.start, SIGNATURE);
    out += SIGNATURE;

    Chunk chunk;
    for (size_t at = SIGNATURE; next_chunk(file, &at, &chunk);) {
        size_t size = chunk.data.size;
        bool is_palette = is(chunk, "PLTE") && colour_type == INDEXED && !palette;
        if (has_pixels && !is(chunk, "IDAT"))
            break;
        if (size == 0) // stb_image would copy an empty IDAT to a null pointer
            continue;
        if (is(chunk, "IHDR") || is(chunk, "IDAT") || is_palette) {
            if (!is_intact(chunk)) {
                mw_error_set(error, "a wrong checksum");
                return NULL;
            }
            has_pixels = is(chunk, "IDAT");
            palette = is_palette ? size : palette;
            out = put(out, chunk, is_palette && size < FULL_PALETTE ? FULL_PALETTE : size);
        } else if (is(chunk, "tRNS") && transparency_fits(colour_type, size, palette) &&
                   is_intact(chunk)) {
            out = put(out, chunk, size);
        }
    }
    if (!has_pixels) {
        mw_error_set(error, "it ends too soon");
        return NULL;
    }
    return put(out, (Chunk){.type = (const uint8_t *)"IEND"}, 0);
}

bool mw_png_decode(MwBytes file, MwRgba *rgba, MwError *error)
{
    uint8_t *copy = calloc(1, file.size + FULL_PALETTE + FRAMING);
    if (!copy)
        return mw_fail(error, "out of memory");
    const uint8_t *end = tidy(copy, file, error);
    bool done = end && mw_stb_decode((MwBytes){copy, (size_t)(end - copy)}, rgba, error);
    free(copy);
    return done;
}

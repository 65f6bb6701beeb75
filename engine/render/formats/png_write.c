// stb_image_write's PNG writer leaks when memory runs out, and the format asks little.
#include "render/formats/formats.h"
#include "render/image.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIGNATURE = 8,
    FRAMING = 12,
    HEADER = 13,
    FILTER_UP = 2,
};

static uint8_t *put_chunk(uint8_t *out, const char *type, const void *data, size_t size)
{
    out = mw_put_big_endian(out, (uint32_t)size);
    memcpy(out, type, 4);
    memcpy(out + 4, data, size);
    return mw_put_big_endian(out + 4 + size, mw_stb_crc((MwBytes){out, 4 + size}));
}

// Each row as its difference from the one above, deflated.
static uint8_t *pack_rows(const MwBitmap *bitmap, size_t *size)
{
    size_t length = (1 + 3 * (size_t)bitmap->width) * (size_t)bitmap->height;
    uint8_t *rows = malloc(length);
    if (!rows)
        return NULL;
    uint8_t *out = rows;
    for (int y = 0; y < bitmap->height; y++) {
        const MwPixel *row = mw_bitmap_row(bitmap, y);
        *out++ = FILTER_UP;
        for (int x = 0; x < bitmap->width; x++) {
            MwPixel above = y > 0 ? row[x - bitmap->stride] : 0;
            for (int shift = 16; shift >= 0; shift -= 8)
                *out++ = (uint8_t)((row[x] >> shift) - (above >> shift));
        }
    }
    uint8_t *packed = mw_deflate((MwBytes){rows, length}, size);
    free(rows);
    return packed;
}

void *mw_image_encode(const MwBitmap *bitmap, size_t *size, MwError *error)
{
    size_t packed_size = 0;
    uint8_t *packed = pack_rows(bitmap, &packed_size);
    *size = SIGNATURE + 3 * FRAMING + HEADER + packed_size;
    uint8_t *file = packed ? malloc(*size) : NULL;
    if (file) {
        uint8_t header[HEADER] = {[8] = 8, [9] = 2}; // eight bits of red, green and blue
        mw_put_big_endian(mw_put_big_endian(header, (uint32_t)bitmap->width),
                          (uint32_t)bitmap->height);
        memcpy(file, (const uint8_t[]){0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'}, SIGNATURE);
        uint8_t *out = put_chunk(file + SIGNATURE, "IHDR", header, HEADER);
        put_chunk(put_chunk(out, "IDAT", packed, packed_size), "IEND", "", 0);
    } else {
        mw_error_set(error, "not enough memory to make a PNG file");
    }
    free(packed);
    return file;
}

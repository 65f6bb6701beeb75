// Deflate through stb, which checks no sums and knows nothing of gzip (RFC 1950, RFC 1952).
#include "vfs/without/zlib.h"

#include "vfs/inflate.h"
#include "vfs/zip_layout.h"

#include <stb_image.h>
#include <string.h>

enum {
    ZLIB_TRAILER = 4,
    GZIP_HEADER = 10,
    GZIP_TRAILER = 8,
};

// The flags of a gzip header, each for an optional part of it.
enum {
    HAS_SUM = 2,
    HAS_EXTRA = 4,
    HAS_NAME = 8,
    HAS_COMMENT = 16,
};

uint32_t mw_crc32(const void *bytes, size_t size)
{
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1) * 0xedb88320;
    }

    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        sum = sum >> 8 ^ table[(sum ^ ((const uint8_t *)bytes)[i]) & 0xff];
    return ~sum;
}

static uint32_t adler32(const uint8_t *bytes, size_t size)
{
    uint32_t low = 1;
    uint32_t high = 0;
    for (size_t i = 0; i < size; i++) {
        low = (low + bytes[i]) % 65521;
        high = (high + low) % 65521;
    }
    return high << 16 | low;
}

bool mw_inflate_bare(const void *packed, size_t packed_size, void *bytes, size_t size)
{
    return stbi_zlib_decode_noheader_buffer(bytes, (int)size, packed, (int)packed_size) ==
           (int)size;
}

static bool inflate_zlib(const uint8_t *packed, size_t packed_size, void *bytes, size_t size)
{
    if (packed_size < ZLIB_TRAILER ||
        stbi_zlib_decode_buffer(bytes, (int)size, (const char *)packed, (int)packed_size) !=
            (int)size)
        return false;
    uint32_t sum = 0;
    for (size_t i = packed_size - ZLIB_TRAILER; i < packed_size; i++)
        sum = sum << 8 | packed[i];
    return sum == adler32(bytes, size);
}

static size_t skip_string(const uint8_t *bytes, size_t at, size_t end)
{
    while (at < end && bytes[at])
        at++;
    return at + 1;
}

static bool inflate_gzip(const uint8_t *packed, size_t packed_size, void *bytes, size_t size)
{
    size_t end = packed_size - GZIP_TRAILER;
    size_t at = GZIP_HEADER;
    uint8_t flags = packed[3];
    if (flags & HAS_EXTRA)
        at += 2 + (size_t)mw_zip_field(packed + at, 2);
    if (flags & HAS_NAME)
        at = skip_string(packed, at, end);
    if (flags & HAS_COMMENT)
        at = skip_string(packed, at, end);
    if (flags & HAS_SUM)
        at += 2;
    return at < end && mw_inflate_bare(packed + at, packed_size - at, bytes, size) &&
           mw_zip_field(packed + end, 4) == mw_crc32(bytes, size) &&
           mw_zip_field(packed + end + 4, 4) == size;
}

bool mw_inflate(const void *packed, size_t packed_size, void *bytes, size_t size)
{
    bool gzip = packed_size > GZIP_HEADER + GZIP_TRAILER && memcmp(packed, "\x1f\x8b\x08", 3) == 0;
    return gzip ? inflate_gzip(packed, packed_size, bytes, size)
                : inflate_zlib(packed, packed_size, bytes, size);
}

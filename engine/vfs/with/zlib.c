#include "vfs/inflate.h"

#include <zlib.h>

bool mw_inflate(const void *packed, size_t packed_size, void *bytes, size_t size)
{
    z_stream stream = {
        .next_in = (Bytef *)packed,
        .avail_in = (uInt)packed_size,
        .next_out = bytes,
        .avail_out = (uInt)size,
    };
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) // 32: a zlib or a gzip header
        return false;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

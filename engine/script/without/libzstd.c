#include "script/bindings/codec.h"

bool mw_codec_zstd(const void *packed, size_t packed_size, void *bytes, size_t size,
                   const char **refusal)
{
    (void)packed;
    (void)packed_size;
    (void)bytes;
    (void)size;
    *refusal = "this build of the game cannot unpack Zstandard; in Tiled's map properties, set the "
               "tile layer format to CSV or zlib";
    return false;
}

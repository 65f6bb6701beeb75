#include "script/bindings/codec.h"

#include <zstd.h>

bool mw_codec_zstd(const void *packed, size_t packed_size, void *bytes, size_t size,
                   const char **refusal)
{
    *refusal = NULL;
    return ZSTD_decompress(bytes, size, packed, packed_size) == size;
}

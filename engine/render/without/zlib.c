// stb's files are up to three times as large as zlib's.
#include "render/formats/formats.h"

uint8_t *mw_deflate(MwBytes bytes, size_t *size)
{
    return mw_stb_deflate(bytes, size);
}

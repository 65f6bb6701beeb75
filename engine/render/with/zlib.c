#include "render/formats/formats.h"

#include <stdlib.h>
#include <zlib.h>

uint8_t *mw_deflate(MwBytes bytes, size_t *size)
{
    uLongf room = compressBound((uLong)bytes.size);
    uint8_t *packed = malloc(room);
    if (!packed || compress(packed, &room, bytes.start, (uLong)bytes.size) != Z_OK) {
        free(packed);
        return NULL;
    }
    *size = room;
    return packed;
}

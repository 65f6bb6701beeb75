// Which way up a camera was held.
#include "render/formats/formats.h"

enum {
    UPRIGHT = 1,
    LAST_ORIENTATION = 8,
    ORIENTATION_TAG = 0x112,
    ENTRY_SIZE = 12,
};

// 0 if it lies beyond the end. The first byte gives the byte order.
static uint32_t number_at(MwBytes exif, uint64_t at, int count)
{
    if (at + (uint64_t)count > exif.size)
        return 0;
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | exif.start[at + (uint64_t)(exif.start[0] == 'I' ? count - 1 - i : i)];
    return value;
}

int mw_exif_orientation(MwBytes exif)
{
    uint64_t directory = number_at(exif, 4, 4);
    uint32_t entries = number_at(exif, directory, 2);
    for (uint32_t i = 0; i < entries; i++) {
        uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        uint32_t value = number_at(exif, entry + 8, 2);
        if (number_at(exif, entry, 2) == ORIENTATION_TAG && value && value <= LAST_ORIENTATION)
            return (int)value;
    }
    return UPRIGHT;
}

// Offsets within records are those of PKWARE's APPNOTE.TXT, section 4.3.
#include "vfs/zip_layout.h"

#include <string.h>

enum {
    LOCAL_SIZE = 30,
    CENTRAL_SIZE = 46,
    END_SIZE = 22,
    END64_SIZE = 56,
    LOCATOR64_SIZE = 20,
    LONGEST_COMMENT = 0xffff,
};

static uint64_t field(const uint8_t *bytes, int width)
{
    uint64_t value = 0;
    while (width-- > 0)
        value = value << 8 | bytes[width];
    return value;
}

// `end` is where the central directory stops in the file. The zip counts offsets from its own
// start, so the difference between the two is whatever precedes it.
static bool place(MwZipLayout *layout, uint64_t end, uint64_t entries, uint64_t length,
                  uint64_t offset)
{
    if (length > end || offset > end - length)
        return false;
    *layout = (MwZipLayout){end - length - offset, end - length, entries};
    return true;
}

static bool read_end(MwDiskFile file, uint64_t at, const uint8_t *end, MwZipLayout *layout)
{
    uint8_t wide[END64_SIZE + LOCATOR64_SIZE];
    if (at >= sizeof wide && mw_disk_read_at(file, at - sizeof wide, wide, sizeof wide) &&
        memcmp(wide, "PK\6\6", 4) == 0) {
        return place(layout, at - sizeof wide, field(wide + 32, 8), field(wide + 40, 8),
                     field(wide + 48, 8));
    }
    return place(layout, at, field(end + 10, 2), field(end + 12, 4), field(end + 16, 4));
}

bool mw_zip_find_layout(MwDiskFile file, uint64_t size, MwZipLayout *layout)
{
    uint8_t tail[END_SIZE + LONGEST_COMMENT];
    size_t length = size < sizeof tail ? (size_t)size : sizeof tail;
    if (!mw_disk_read_at(file, size - length, tail, length))
        return false;

    for (size_t back = END_SIZE; back <= length; back++) {
        const uint8_t *end = tail + length - back;
        if (memcmp(end, "PK\5\6", 4) == 0 && field(end + 20, 2) == back - END_SIZE)
            return read_end(file, size - back, end, layout);
    }
    return false;
}

// Some tools write one copy with backslashes, or in another code page.
static uint8_t comparable(uint8_t byte)
{
    return byte == '\\' ? '/' : byte >= 0x80 ? 0x80 : byte;
}

static bool name_agrees(MwDiskFile file, uint64_t local_at, uint64_t name_at, size_t length)
{
    uint8_t local[LOCAL_SIZE + MW_PATH_SIZE];
    uint8_t name[MW_PATH_SIZE];
    if (length > sizeof name || !mw_disk_read_at(file, name_at, name, length) ||
        !mw_disk_read_at(file, local_at, local, LOCAL_SIZE + length) ||
        field(local + 26, 2) != length)
        return false;

    for (size_t i = 0; i < length; i++) {
        if (comparable(name[i]) != comparable(local[LOCAL_SIZE + i]))
            return false;
    }
    return true;
}

bool mw_zip_names_agree(MwDiskFile file, const MwZipLayout *layout)
{
    uint64_t at = layout->directory;
    for (uint64_t i = 0; i < layout->entries; i++) {
        uint8_t central[CENTRAL_SIZE];
        if (!mw_disk_read_at(file, at, central, sizeof central))
            return false;

        uint64_t length = field(central + 28, 2);
        uint64_t local = field(central + 42, 4);
        bool elsewhere = local == UINT32_MAX; // in a zip64 extra field
        if (!elsewhere && !name_agrees(file, layout->start + local, at + CENTRAL_SIZE, length))
            return false;
        at += CENTRAL_SIZE + length + field(central + 30, 2) + field(central + 32, 2);
    }
    return true;
}

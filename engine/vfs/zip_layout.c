#include "vfs/zip_layout.h"

#include "vfs/archive.h"
#include "vfs/zip_codec.h"

#include <string.h>

enum {
    END64_SIZE = 56,
    LOCATOR64_SIZE = 20,
    LONGEST_COMMENT = 0xffff,
};

uint64_t mw_zip_field(const uint8_t *bytes, int width)
{
    uint64_t value = 0;
    while (width-- > 0)
        value = value << 8 | bytes[width];
    return value;
}

// `end` is where the central directory stops in the file. The zip counts offsets from its own
// start, so the difference between the two is whatever precedes it.
static bool place(MwZipLayout *layout, uint64_t end, uint64_t length, uint64_t offset)
{
    if (length > end || offset > end - length)
        return false;
    // With bytes on both sides it may be a zip that a broken one held, so that is not looked for.
    layout->start = layout->padded ? 0 : end - length - offset;
    layout->directory = layout->start + offset;
    layout->directory_end = layout->directory + length;
    return true;
}

static bool read_end(MwDiskFile file, uint64_t at, const uint8_t *end, MwZipLayout *layout)
{
    uint8_t wide[END64_SIZE + LOCATOR64_SIZE];
    if (at >= sizeof wide && mw_disk_read_at(file, at - sizeof wide, wide, sizeof wide) &&
        memcmp(wide, "PK\6\6", 4) == 0) {
        layout->split = mw_zip_field(wide + 16, 4) != 0;
        layout->entries = mw_zip_field(wide + 32, 8);
        return place(layout, at - sizeof wide, mw_zip_field(wide + 40, 8),
                     mw_zip_field(wide + 48, 8));
    }
    layout->split = mw_zip_field(end + 4, 2) != 0;
    layout->entries = mw_zip_field(end + 10, 2);
    return place(layout, at, mw_zip_field(end + 12, 4), mw_zip_field(end + 16, 4));
}

static bool has_directory(MwDiskFile file, const MwZipLayout *layout)
{
    char signature[4];
    return mw_disk_read_at(file, layout->directory, signature, sizeof signature) &&
           memcmp(signature, "PK\1\2", sizeof signature) == 0;
}

bool mw_zip_find_layout(MwDiskFile file, uint64_t size, MwZipLayout *layout)
{
    uint8_t tail[MW_ZIP_END_SIZE + LONGEST_COMMENT];
    size_t length = size < sizeof tail ? (size_t)size : sizeof tail;
    if (!mw_disk_read_at(file, size - length, tail, length))
        return false;

    bool found = false;
    for (size_t back = MW_ZIP_END_SIZE; back <= length; back++) {
        const uint8_t *end = tail + length - back;
        if (memcmp(end, "PK\5\6", 4) != 0 || mw_zip_field(end + 20, 2) > back - MW_ZIP_END_SIZE)
            continue;
        MwZipLayout candidate = {.end = size - back + MW_ZIP_END_SIZE + mw_zip_field(end + 20, 2)};
        candidate.padded = candidate.end < size;
        bool sound = read_end(file, size - back, end, &candidate);
        if (!candidate.padded) {
            *layout = candidate;
            return sound;
        }
        if (sound && !found && has_directory(file, &candidate)) {
            *layout = candidate;
            found = true;
        }
    }
    return found;
}

// Some tools write one copy with backslashes, or in another code page.
static uint8_t comparable(uint8_t byte)
{
    return byte == '\\' ? '/' : byte >= 0x80 ? 0x80 : byte;
}

static bool name_agrees(MwDiskFile file, uint64_t local_at, uint64_t name_at, size_t length)
{
    uint8_t local[MW_ZIP_LOCAL_SIZE + MW_PATH_SIZE];
    uint8_t name[MW_PATH_SIZE];
    if (length > sizeof name || !mw_disk_read_at(file, name_at, name, length) ||
        !mw_disk_read_at(file, local_at, local, MW_ZIP_LOCAL_SIZE + length) ||
        mw_zip_field(local + 26, 2) != length)
        return false;

    for (size_t i = 0; i < length; i++) {
        if (comparable(name[i]) != comparable(local[MW_ZIP_LOCAL_SIZE + i]))
            return false;
    }
    return true;
}

// Whether the two copies of each file's name agree. No checksum covers names, and libzip's own
// consistency check also refuses sound archives, such as those edited in Windows Explorer.
static bool names_agree(MwDiskFile file, const MwZipLayout *layout)
{
    uint64_t at = layout->directory;
    for (uint64_t i = 0; i < layout->entries; i++) {
        uint8_t central[MW_ZIP_CENTRAL_SIZE];
        if (!mw_disk_read_at(file, at, central, sizeof central))
            return false;

        uint64_t length = mw_zip_field(central + 28, 2);
        uint64_t local = mw_zip_field(central + 42, 4);
        bool elsewhere = local == UINT32_MAX; // in a zip64 extra field
        if (!elsewhere &&
            !name_agrees(file, layout->start + local, at + MW_ZIP_CENTRAL_SIZE, length))
            return false;
        at += MW_ZIP_CENTRAL_SIZE + length + mw_zip_field(central + 30, 2) +
              mw_zip_field(central + 32, 2);
    }
    return true;
}

// Renaming an archive of another kind to .zip is a common mistake.
static const char *other_format(MwDiskFile file)
{
    static const struct {
        const char *signature, *name;
    } formats[] = {{"Rar!", "RAR"}, {"7z\xbc\xaf", "7z"}, {"\x1f\x8b", "gzip"}, {"<", "HTML"}};

    char head[4];
    if (!mw_disk_read_at(file, 0, head, sizeof head))
        return NULL;
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (memcmp(head, formats[i].signature, strlen(formats[i].signature)) == 0)
            return formats[i].name;
    }
    return NULL;
}

bool mw_zip_survey(MwDiskFile file, uint64_t size, MwZipLayout *layout, MwError *error)
{
    if (size > MW_ARCHIVE_SIZE_LIMIT)
        return mw_fail(error, "the archive is over the limit of %d MiB",
                       MW_ARCHIVE_SIZE_LIMIT >> 20);

    if (!mw_zip_find_layout(file, size, layout)) {
        const char *format = other_format(file);
        return format ? mw_fail(error, "it is %s data, not a zip archive", format)
                      : mw_fail(error, MW_ZIP_BROKEN);
    }
    if (layout->split)
        return mw_fail(error, "split archives are not supported; zip it again as one file");
    if (layout->entries > MW_ARCHIVE_ENTRY_LIMIT)
        return mw_fail(error, MW_ARCHIVE_CROWDED, MW_ARCHIVE_ENTRY_LIMIT);
    return names_agree(file, layout) ||
           mw_fail(error, "the archive is damaged (its list of files is wrong); get it again");
}

// Reading a zip without libzip: stored and deflated entries, in archives of either width.
#include "vfs/zip_codec.h"

#include "vfs/without/zlib.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    STORED = 0,
    DEFLATED = 8,
    UNIX = 3,
    EXTRA_ZIP64 = 0x0001,
    EXTRA_UNICODE_NAME = 0x7075,
};

typedef struct Entry {
    MwZipEntry facts;
    uint64_t packed_size;
    uint64_t offset; // of its local header in the zip
    uint32_t crc;
} Entry;

struct MwZip {
    MwDiskFile file;
    MwZipLayout layout;
    Entry entries[];
};

typedef struct Span {
    const uint8_t *bytes;
    size_t size;
} Span;

// Splits `size` bytes off the front of `rest`.
static bool take(Span *rest, uint64_t size, Span *part)
{
    if (size > rest->size)
        return false;
    *part = (Span){rest->bytes, (size_t)size};
    *rest = (Span){rest->bytes + size, rest->size - (size_t)size};
    return true;
}

// The data of one extra field, which is empty if there is none.
static Span find_extra(Span extras, uint64_t id)
{
    Span head;
    Span data;
    while (take(&extras, 4, &head) && take(&extras, mw_zip_field(head.bytes + 2, 2), &data)) {
        if (mw_zip_field(head.bytes, 2) == id)
            return data;
    }
    return (Span){extras.bytes, 0};
}

static bool is_utf8(Span text)
{
    utf8proc_int32_t character = 0;
    for (Span taken; text.size > 0;) {
        utf8proc_ssize_t length =
            utf8proc_iterate(text.bytes, (utf8proc_ssize_t)text.size, &character);
        if (length <= 0 || !take(&text, (uint64_t)length, &taken))
            return false;
    }
    return true;
}

// As libzip does, this takes a name for UTF-8 if it is valid as that, and for CP437 if not.
static char *decode_name(Span name, Span extras)
{
    static const uint_least16_t cp437[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                          u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                          u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                          u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

    // The sum shows whether a tool that does not know this field has renamed the file since.
    Span head;
    Span unicode = find_extra(extras, EXTRA_UNICODE_NAME);
    if (take(&unicode, 5, &head) && head.bytes[0] == 1 && unicode.size > 0 && is_utf8(unicode) &&
        mw_zip_field(head.bytes + 1, 4) == mw_crc32(name.bytes, name.size))
        name = unicode;

    bool utf8 = is_utf8(name);
    uint8_t *text = calloc(3 * name.size + 1, 1);
    for (size_t i = 0, used = 0; text && i < name.size; i++) {
        uint8_t byte = name.bytes[i];
        if (utf8 || byte < 0x80)
            text[used++] = byte ? byte : ' ';
        else
            used += (size_t)utf8proc_encode_char(cp437[byte - 0x80], text + used);
    }
    return (char *)text;
}

// A field of 32 bits, or if that is full, the next of the zip64 values.
static uint64_t widen(const uint8_t *field, Span *wide)
{
    Span value;
    uint64_t narrow = mw_zip_field(field, 4);
    return narrow == UINT32_MAX && take(wide, 8, &value) ? mw_zip_field(value.bytes, 8) : narrow;
}

static bool read_entry(Span *directory, Entry *entry, MwError *error)
{
    Span head;
    Span name;
    Span extras;
    Span comment;
    if (!take(directory, MW_ZIP_CENTRAL_SIZE, &head) || memcmp(head.bytes, "PK\1\2", 4) != 0 ||
        !take(directory, mw_zip_field(head.bytes + 28, 2), &name) ||
        !take(directory, mw_zip_field(head.bytes + 30, 2), &extras) ||
        !take(directory, mw_zip_field(head.bytes + 32, 2), &comment))
        return mw_fail(error, MW_ZIP_BROKEN);

    MwZipEntry *facts = &entry->facts;
    Span wide = find_extra(extras, EXTRA_ZIP64);
    facts->size = widen(head.bytes + 24, &wide);
    entry->packed_size = widen(head.bytes + 20, &wide);
    entry->offset = widen(head.bytes + 42, &wide);
    entry->crc = (uint32_t)mw_zip_field(head.bytes + 16, 4);
    facts->mode = head.bytes[5] == UNIX ? (uint32_t)mw_zip_field(head.bytes + 40, 2) : 0;
    facts->method = (int)mw_zip_field(head.bytes + 10, 2);
    facts->supported = facts->method == STORED || facts->method == DEFLATED;
    facts->encrypted = head.bytes[8] & 1;
    facts->name = decode_name(name, extras);
    return facts->name || mw_fail(error, "out of memory");
}

static bool read_entries(MwZip *zip, Span directory, MwError *error)
{
    // Entries that shared their data could make a small zip take hours to read.
    uint64_t body = zip->layout.directory - zip->layout.start;
    uint64_t unclaimed = body;
    for (uint64_t i = 0; i < zip->layout.entries; i++) {
        Entry *entry = &zip->entries[i];
        if (!read_entry(&directory, entry, error))
            return false;
        if (entry->offset > body || entry->packed_size > unclaimed)
            return mw_fail(error, MW_ZIP_BROKEN);
        unclaimed -= entry->packed_size;
    }
    return directory.size == 0 || mw_fail(error, MW_ZIP_BROKEN);
}

MwZip *mw_zip_open(MwDiskFile file, const MwZipLayout *layout, MwError *error)
{
    size_t size = (size_t)(layout->directory_end - layout->directory);
    uint8_t *directory = malloc(size + 1);
    MwZip *zip = calloc(1, sizeof *zip + (size_t)layout->entries * sizeof *zip->entries);
    if (zip) {
        zip->file = file;
        zip->layout = *layout;
    }

    bool ok = ((zip && directory) || mw_fail(error, "out of memory")) &&
              (mw_disk_read_at(file, layout->directory, directory, size) ||
               mw_fail(error, MW_ZIP_BROKEN)) &&
              read_entries(zip, (Span){directory, size}, error);
    free(directory);
    if (ok)
        return zip;
    mw_zip_close(zip);
    return NULL;
}

void mw_zip_close(MwZip *zip)
{
    for (uint64_t i = 0; zip && i < zip->layout.entries; i++)
        free((char *)zip->entries[i].facts.name);
    free(zip);
}

bool mw_zip_describe(MwZip *zip, uint64_t index, MwZipEntry *entry, MwError *error)
{
    (void)error;
    *entry = zip->entries[index].facts;
    return true;
}

// Reads `size` bytes from where the entry's data starts.
static bool read_data(const MwZip *zip, const Entry *entry, void *bytes, size_t size,
                      MwError *error)
{
    uint8_t head[MW_ZIP_LOCAL_SIZE];
    uint64_t at = zip->layout.start + entry->offset;
    if (mw_disk_read_at(zip->file, at, head, sizeof head)) {
        at += sizeof head + mw_zip_field(head + 26, 2) + mw_zip_field(head + 28, 2);
        if (mw_disk_read_at(zip->file, at, bytes, size))
            return true;
    }
    return mw_fail(error, "it ends too soon");
}

static bool unpack(const MwZip *zip, const Entry *entry, void *bytes, size_t size, MwError *error)
{
    if (entry->facts.method == STORED)
        return entry->packed_size == size ? read_data(zip, entry, bytes, size, error)
                                          : mw_fail(error, "wrong size");

    // The directory comes after all the data, so the slack is always there to be read.
    size_t packed_size = (size_t)entry->packed_size + MW_INFLATE_SLACK;
    void *packed = malloc(packed_size);
    if (!packed)
        return mw_fail(error, "out of memory");
    bool ok =
        read_data(zip, entry, packed, packed_size, error) &&
        (entry->packed_size + size == 0 || mw_inflate_bare(packed, packed_size, bytes, size) ||
         mw_fail(error, "bad data or wrong size"));
    free(packed);
    return ok;
}

bool mw_zip_read(MwZip *zip, uint64_t index, void *bytes, size_t size, MwError *error)
{
    const Entry *entry = &zip->entries[index];
    return unpack(zip, entry, bytes, size, error) &&
           (mw_crc32(bytes, size) == entry->crc || mw_fail(error, "CRC error"));
}

#include "vfs/zip_source.h"

#include "vfs/archive.h"
#include "vfs/zip_layout.h"

#include <stdlib.h>
#include <string.h>

// The stretch of a file that holds the zip, which libzip reads through the file that was surveyed.
typedef struct Stretch {
    MwDiskFile file;
    uint64_t start, size, at;
    zip_error_t error;
} Stretch;

static zip_int64_t read_stretch(Stretch *stretch, void *bytes, uint64_t wanted)
{
    uint64_t left = stretch->size - stretch->at;
    uint64_t count = wanted < left ? wanted : left;
    if (!mw_disk_read_at(stretch->file, stretch->start + stretch->at, bytes, (size_t)count)) {
        zip_error_set(&stretch->error, ZIP_ER_EOF, 0);
        return -1;
    }
    stretch->at += count;
    return (zip_int64_t)count;
}

static zip_int64_t serve(void *state, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    Stretch *stretch = state;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE:
        stretch->at = 0;
        return 0;
    case ZIP_SOURCE_READ:
        return read_stretch(stretch, data, length);
    case ZIP_SOURCE_SEEK: {
        zip_int64_t to = zip_source_seek_compute_offset(stretch->at, stretch->size, data, length,
                                                        &stretch->error);
        if (to < 0)
            return -1;
        stretch->at = (uint64_t)to;
        return 0;
    }
    case ZIP_SOURCE_TELL:
        return (zip_int64_t)stretch->at;
    case ZIP_SOURCE_STAT: {
        zip_stat_t *status = data;
        status->valid = ZIP_STAT_SIZE;
        status->size = stretch->size;
        return sizeof *status;
    }
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&stretch->error, data, length);
    case ZIP_SOURCE_FREE:
        mw_disk_close(stretch->file);
        free(stretch);
        return 0;
    default:
        zip_error_set(&stretch->error, ZIP_ER_OPNOTSUPP, 0);
        return -1;
    }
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

// Finds where the zip starts, and refuses what libzip would take long over or get wrong.
static bool survey(Stretch *stretch, MwError *error)
{
    if (stretch->size > MW_ARCHIVE_SIZE_LIMIT)
        return mw_fail(error, "the archive is over the limit of %d MiB",
                       MW_ARCHIVE_SIZE_LIMIT >> 20);

    // With no end record in the usual place, it may still be a zip with padding after it.
    MwZipLayout layout;
    if (!mw_zip_find_layout(stretch->file, stretch->size, &layout)) {
        const char *format = other_format(stretch->file);
        return !format || mw_fail(error, "it is %s data, not a zip archive", format);
    }
    if (layout.entries > MW_ARCHIVE_ENTRY_LIMIT)
        return mw_fail(error, MW_ARCHIVE_CROWDED, MW_ARCHIVE_ENTRY_LIMIT);
    if (!mw_zip_names_agree(stretch->file, &layout))
        return mw_fail(error, "the archive is damaged (its list of files is wrong); get it again");

    stretch->start = layout.start;
    stretch->size -= layout.start;
    return true;
}

zip_t *mw_zip_open(const char *path, MwError *error)
{
    Stretch *stretch = calloc(1, sizeof *stretch);
    if (!stretch) {
        mw_error_set(error, "out of memory");
        return NULL;
    }
    stretch->file = mw_disk_open(path, &stretch->size, error);
    if (stretch->file < 0 || !survey(stretch, error)) {
        serve(stretch, NULL, 0, ZIP_SOURCE_FREE);
        return NULL;
    }

    zip_error_t cause;
    zip_error_init(&cause);
    bool empty = stretch->size == 0; // libzip would take this for a new archive
    zip_source_t *source = empty ? NULL : zip_source_function_create(serve, stretch, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!source)
        serve(stretch, NULL, 0, ZIP_SOURCE_FREE);
    else if (!zip)
        zip_source_free(source);

    if (zip_error_code_zip(&cause) == ZIP_ER_MULTIDISK && !zip)
        mw_error_set(error, "split archives are not supported; zip it again as one file");
    else if (!zip)
        mw_error_set(error, "the archive is damaged or incomplete, as after a broken download; "
                            "get it again");
    zip_error_fini(&cause);
    return zip;
}

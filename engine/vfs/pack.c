#include "vfs/pack.h"

#include "platform/disk.h"
#include "vfs/archive.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zip.h>

static bool within_limits(const MwPackFile *files, size_t count, MwError *error)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += files[i].size;
    if (count > MW_ARCHIVE_ENTRY_LIMIT)
        return mw_fail(error, MW_ARCHIVE_CROWDED, MW_ARCHIVE_ENTRY_LIMIT);
    if (total > MW_ARCHIVE_SIZE_LIMIT)
        return mw_fail(error, "the files come to over %d MiB, which is the limit",
                       MW_ARCHIVE_SIZE_LIMIT >> 20);
    return count > 0 || mw_fail(error, "there is nothing to pack");
}

// Pictures and sounds are compressed already, and fonts are read at every launch.
static zip_int32_t method_for(const char *name)
{
    static const char *const stored[] = {".png", ".jpg", ".ogg", ".ttf"};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < sizeof stored / sizeof *stored; i++)
        if (strcmp(extension, stored[i]) == 0)
            return ZIP_CM_STORE;
    return ZIP_CM_DEFAULT;
}

static bool add_file(zip_t *zip, const MwPackFile *file)
{
    zip_source_t *source = zip_source_buffer(zip, file->bytes, file->size, 0);
    zip_int64_t added = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }

    // A zip holds local time, so a fixed local time reads the same from every time zone.
    struct tm noon = {.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1};
    zip_uint32_t mode = file->program ? 0100755U : 0100644U;
    zip_uint64_t index = (zip_uint64_t)added;
    return zip_set_file_compression(zip, index, method_for(file->name), 0) == 0 &&
           zip_file_set_mtime(zip, index, mktime(&noon), 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static bool compress_into(zip_source_t *memory, const MwPackFile *files, size_t count,
                          MwError *error)
{
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip)
        return mw_fail(error, "out of memory");
    zip_source_keep(memory);

    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_file(zip, &files[i]);
    if (ok && zip_close(zip) == 0)
        return true;
    mw_error_set(error, "cannot make the archive: %s", zip_strerror(zip));
    zip_discard(zip);
    return false;
}

static bool read_engine(const char *engine, char *bytes, size_t size, MwError *error)
{
    uint64_t whole = 0;
    MwDiskFile file = mw_disk_open(engine, &whole, error);
    bool ok = file >= 0 &&
              (mw_disk_read_at(file, 0, bytes, size) || mw_fail(error, "cannot read %s", engine));
    mw_disk_close(file);
    return ok;
}

static bool write_out(const char *path, zip_source_t *memory, const char *engine, MwError *error)
{
    uint64_t start = 0;
    if (engine)
        mw_archive_is_appended(engine, &start);

    zip_stat_t zip;
    if (zip_source_stat(memory, &zip) != 0 || zip_source_open(memory) != 0)
        return mw_fail(error, "out of memory");
    size_t size = (size_t)(start + zip.size);
    char *bytes = malloc(size);
    bool ok =
        (bytes && zip_source_read(memory, bytes + start, zip.size) == (zip_int64_t)zip.size) ||
        mw_fail(error, "out of memory");
    zip_source_close(memory);

    if (ok && engine)
        ok = read_engine(engine, bytes, (size_t)start, error) &&
             mw_disk_write_program(path, bytes, size, error);
    else if (ok)
        ok = mw_disk_write(path, bytes, size, error);
    free(bytes);
    return ok;
}

bool mw_pack(const char *path, const MwPackFile *files, size_t count, const char *engine,
             MwError *error)
{
    if (!within_limits(files, count, error))
        return false;
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    if (!memory)
        return mw_fail(error, "out of memory");

    bool ok = compress_into(memory, files, count, error) && write_out(path, memory, engine, error);
    zip_source_free(memory);
    return ok;
}

// Writing a zip through libzip.
#include "vfs/zip_codec.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zip.h>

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

static char *copy_out(zip_source_t *memory, size_t room, size_t *size)
{
    zip_stat_t zip;
    if (zip_source_stat(memory, &zip) != 0 || zip_source_open(memory) != 0)
        return NULL;
    *size = room + (size_t)zip.size;
    char *bytes = malloc(*size);
    if (bytes && zip_source_read(memory, bytes + room, zip.size) != (zip_int64_t)zip.size) {
        free(bytes);
        bytes = NULL;
    }
    zip_source_close(memory);
    return bytes;
}

char *mw_zip_write(const MwPackFile *files, size_t count, size_t room, size_t *size, MwError *error)
{
    MwError cause = {"out of memory"};
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    bool made = memory && compress_into(memory, files, count, &cause);
    char *bytes = made ? copy_out(memory, room, size) : NULL;
    if (!bytes)
        mw_error_set(error, "%s", cause.message);
    zip_source_free(memory);
    return bytes;
}

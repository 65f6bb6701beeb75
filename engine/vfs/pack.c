#include "vfs/pack.h"

#include "platform/disk.h"
#include "vfs/archive.h"
#include "vfs/zip_codec.h"

#include <stdlib.h>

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

static bool read_engine(const char *engine, char *bytes, size_t size, MwError *error)
{
    uint64_t whole = 0;
    MwDiskFile file = mw_disk_open(engine, &whole, error);
    bool ok = file >= 0 &&
              (mw_disk_read_at(file, 0, bytes, size) || mw_fail(error, "cannot read %s", engine));
    mw_disk_close(file);
    return ok;
}

bool mw_pack(const char *path, const MwPackFile *files, size_t count, const char *engine,
             MwError *error)
{
    if (!within_limits(files, count, error))
        return false;
    uint64_t start = 0;
    if (engine)
        mw_archive_is_appended(engine, &start);

    size_t size = 0;
    char *bytes = mw_zip_write(files, count, (size_t)start, &size, error);
    if (!bytes)
        return false;
    bool ok = engine ? read_engine(engine, bytes, (size_t)start, error) &&
                           mw_disk_write_program(path, bytes, size, error)
                     : mw_disk_write(path, bytes, size, error);
    free(bytes);
    return ok;
}

#include "vfs/archive.h"

#include "vfs/names.h"
#include "vfs/zip_layout.h"
#include "vfs/zip_source.h"

#include <stdlib.h>
#include <string.h>

bool mw_archive_is_appended(const char *path, uint64_t *start)
{
    uint64_t size = 0;
    MwZipLayout layout = {0};
    MwDiskFile file = mw_disk_open(path, &size, NULL);
    bool found = file >= 0 && mw_zip_find_layout(file, size, &layout) && layout.entries > 0;
    mw_disk_close(file);
    *start = found ? layout.start : size;
    return found;
}

// What Finder and Explorer leave about.
static bool is_litter(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    return strncmp(path, "__MACOSX/", 9) == 0 || strncmp(name, "._", 2) == 0 ||
           strcmp(name, ".DS_Store") == 0 || strcmp(name, "Thumbs.db") == 0;
}

// The type bits of a Unix mode, or 0.
static uint32_t unix_type(zip_t *zip, uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX ? attributes >> 16 & 0170000 : 0;
}

static bool check_entry(zip_t *zip, const zip_stat_t *entry, MwError *error)
{
    if (entry->encryption_method != ZIP_EM_NONE)
        return mw_fail(error, "the archive is encrypted and needs a password; zip it again "
                              "without one");
    if (!zip_compression_method_supported(entry->comp_method, 0))
        return mw_fail(error,
                       "the compression method of %s (%s) is not supported; zip it again "
                       "with Deflate",
                       entry->name,
                       entry->comp_method == ZIP_CM_DEFLATE64 ? "Deflate64"
                       : entry->comp_method == ZIP_CM_LZMA    ? "LZMA"
                                                              : "a rare one");
    if (unix_type(zip, entry->index) == 0120000)
        return mw_fail(error, "%s is a link; zip the file itself in its place", entry->name);
    if (entry->size > MW_ARCHIVE_FILE_LIMIT)
        return mw_fail(error, "%s is over the limit of %d MiB for one file", entry->name,
                       MW_ARCHIVE_FILE_LIMIT >> 20);
    return true;
}

static bool add_entry(MwArchive *archive, uint64_t index, MwError *error)
{
    // libzip takes a name for UTF-8 if it is valid as that, and for CP437 if not.
    zip_stat_t entry;
    if (zip_stat_index(archive->zip, index, ZIP_FL_ENC_GUESS, &entry) != 0)
        return mw_fail(error, "the archive is damaged (%s)", zip_strerror(archive->zip));

    MwPath name;
    MwError cause;
    if (!mw_path_tidy(&name, entry.name, &cause))
        return mw_fail(error, "the archive holds %.200s, but %s", entry.name, cause.message);
    if (!name.text[0] || strchr("/\\", entry.name[strlen(entry.name) - 1]) || is_litter(name.text))
        return true;
    if (!check_entry(archive->zip, &entry, error))
        return false;

    char *copy = strdup(name.text);
    if (!copy)
        return mw_fail(error, "out of memory");
    archive->files[archive->count++] = (MwArchiveFile){copy, entry.size, index};
    return true;
}

// Where a name repeats, the later entry sorts first: appending to a zip is a way of updating it.
static int compare_files(const void *a, const void *b)
{
    const MwArchiveFile *first = a;
    const MwArchiveFile *second = b;
    int order = strcmp(first->name, second->name);
    return order ? order : (first->index < second->index) - (first->index > second->index);
}

static bool index_files(MwArchive *archive, MwError *error)
{
    uint64_t entries = (uint64_t)zip_get_num_entries(archive->zip, 0);
    if (entries > MW_ARCHIVE_ENTRY_LIMIT)
        return mw_fail(error, MW_ARCHIVE_CROWDED, MW_ARCHIVE_ENTRY_LIMIT);
    archive->files = calloc((size_t)entries + 1, sizeof *archive->files);
    if (!archive->files)
        return mw_fail(error, "out of memory");

    for (uint64_t i = 0; i < entries; i++) {
        if (!add_entry(archive, i, error))
            return false;
    }
    qsort(archive->files, archive->count, sizeof *archive->files, compare_files);

    uint64_t total = 0;
    for (size_t i = 0; i < archive->count; i++)
        total += archive->files[i].size;
    return total <= MW_ARCHIVE_SIZE_LIMIT ||
           mw_fail(error, "the archive unpacks to over %d MiB, which is the limit",
                   MW_ARCHIVE_SIZE_LIMIT >> 20);
}

// Enters the folder that holds every file, if there is one.
static bool unwrap(MwArchive *archive)
{
    if (archive->count == 0)
        return false;

    // The names are sorted, so what the first and the last share, all do.
    const char *first = archive->files[0].name;
    const char *last = archive->files[archive->count - 1].name;
    size_t length = strcspn(first, "/");
    if (first[length] != '/' || strncmp(first, last, length + 1) != 0)
        return false;

    MwPath folder;
    mw_path_set(&folder, "%.*s", (int)length, first);
    mw_archive_enter(archive, folder.text);
    return true;
}

MwArchive *mw_archive_open(const char *path, MwError *error)
{
    MwArchive *archive = calloc(1, sizeof *archive);
    if (!archive) {
        mw_error_set(error, "out of memory");
        return NULL;
    }
    archive->zip = mw_zip_open(path, error);
    if (!archive->zip || !index_files(archive, error)) {
        mw_archive_close(archive);
        return NULL;
    }
    while (unwrap(archive))
        continue;
    return archive;
}

void mw_archive_close(MwArchive *archive)
{
    if (!archive)
        return;
    for (size_t i = 0; i < archive->count; i++)
        free(archive->files[i].name);
    free(archive->files);
    if (archive->zip)
        zip_discard(archive->zip);
    free(archive);
}

void mw_archive_enter(MwArchive *archive, const char *folder)
{
    size_t length = strlen(folder);
    size_t kept = 0;
    for (size_t i = 0; i < archive->count; i++) {
        char *name = archive->files[i].name;
        if (strncmp(name, folder, length) == 0 && name[length] == '/') {
            memmove(name, name + length + 1, strlen(name + length));
            archive->files[kept++] = archive->files[i];
        } else {
            free(name);
        }
    }
    archive->count = kept;
}

size_t mw_archive_seek(const MwArchive *archive, const char *name)
{
    size_t low = 0;
    size_t high = archive->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(archive->files[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool mw_archive_read(MwArchive *archive, const MwArchiveFile *file, void *bytes, MwError *error)
{
    zip_file_t *stream = zip_fopen_index(archive->zip, file->index, 0);
    if (!stream)
        return mw_fail(error, "the archive is damaged at %s (%s); get it again", file->name,
                       zip_strerror(archive->zip));

    // libzip checks the CRC only on the read that finds the end, so this must go on until then.
    char chunk[16384];
    uint64_t done = 0;
    zip_int64_t count = 0;
    while ((count = zip_fread(stream, chunk, sizeof chunk)) > 0 &&
           (uint64_t)count <= file->size - done) {
        if (bytes)
            memcpy((char *)bytes + done, chunk, (size_t)count);
        done += (uint64_t)count;
    }

    bool whole = count == 0 && done == file->size;
    if (!whole)
        mw_error_set(error, "the archive is damaged at %s (%s); get it again", file->name,
                     count < 0 ? zip_file_strerror(stream) : "wrong size");
    zip_fclose(stream);
    return whole;
}

bool mw_archive_verify(MwArchive *archive, MwError *error)
{
    for (size_t i = 0; i < archive->count; i++) {
        if (!mw_archive_read(archive, &archive->files[i], NULL, error))
            return false;
    }
    return true;
}

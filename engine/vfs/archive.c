#include "vfs/archive.h"

#include "vfs/names.h"
#include "vfs/zip_codec.h"

#include <stdlib.h>
#include <string.h>

bool mw_archive_is_appended(const char *path, uint64_t *start)
{
    uint64_t size = 0;
    MwZipLayout layout = {0};
    MwDiskFile file = mw_disk_open(path, &size, NULL);
    bool found = file >= 0 && mw_zip_find_layout(file, size, &layout) && !layout.padded &&
                 layout.entries > 0;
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

static const char *method_name(int method)
{
    return method == 9    ? "Deflate64"
           : method == 12 ? "bzip2"
           : method == 14 ? "LZMA"
                          : "a rare one";
}

static bool check_entry(const MwZipEntry *entry, MwError *error)
{
    if (entry->encrypted)
        return mw_fail(error, "the archive is encrypted and needs a password; zip it again "
                              "without one");
    if (!entry->supported)
        return mw_fail(error,
                       "the compression method of %s (%s) is not supported; zip it again "
                       "with Deflate",
                       entry->name, method_name(entry->method));
    if ((entry->mode & 0170000) == 0120000)
        return mw_fail(error, "%s is a link; zip the file itself in its place", entry->name);
    if (entry->size > MW_ARCHIVE_FILE_LIMIT)
        return mw_fail(error, "%s is over the limit of %d MiB for one file", entry->name,
                       MW_ARCHIVE_FILE_LIMIT >> 20);
    return true;
}

static bool add_entry(MwArchive *archive, uint64_t index, MwError *error)
{
    MwZipEntry entry;
    MwError cause;
    if (!mw_zip_describe(archive->zip, index, &entry, &cause))
        return mw_fail(error, "the archive is damaged (%s)", cause.message);

    MwPath name;
    if (!mw_path_tidy(&name, entry.name, &cause))
        return mw_fail(error, "the archive holds %.200s, but %s", entry.name, cause.message);
    if (!name.text[0] || strchr("/\\", entry.name[strlen(entry.name) - 1]) || is_litter(name.text))
        return true;
    if (!check_entry(&entry, error))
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

static bool index_files(MwArchive *archive, uint64_t entries, MwError *error)
{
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
    uint64_t size = 0;
    MwZipLayout layout;
    archive->file = mw_disk_open(path, &size, error);
    if (archive->file >= 0 && mw_zip_survey(archive->file, size, &layout, error))
        archive->zip = mw_zip_open(archive->file, &layout, error);
    if (!archive->zip || !index_files(archive, layout.entries, error)) {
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
    mw_zip_close(archive->zip);
    mw_disk_close(archive->file);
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

// The position of the first file whose name does not sort before `name`.
static size_t seek(const MwArchive *archive, const char *name)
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

// The position of the first file under `folder`, if it has any.
static size_t seek_under(const MwArchive *archive, const char *folder)
{
    MwPath prefix;
    bool fits = mw_path_set(&prefix, "%s%s", folder, folder[0] ? "/" : "");
    return fits ? seek(archive, prefix.text) : archive->count;
}

// The name of file `at` relative to `folder`, or NULL if it is not under it.
static const char *name_under(const MwArchive *archive, size_t at, const char *folder)
{
    const char *name = at < archive->count ? mw_path_within(folder, archive->files[at].name) : NULL;
    return name && name[0] ? name : NULL;
}

MwFileKind mw_archive_find(const MwArchive *archive, const char *name, const MwArchiveFile **file)
{
    if (name_under(archive, seek_under(archive, name), name))
        return MW_FILE_FOLDER;
    size_t at = seek(archive, name);
    if (at == archive->count || strcmp(archive->files[at].name, name) != 0)
        return MW_FILE_NONE;
    *file = &archive->files[at];
    return MW_FILE_REGULAR;
}

bool mw_archive_list(const MwArchive *archive, const char *folder, MwNames *names)
{
    const char *name = NULL;
    for (size_t at = seek_under(archive, folder); (name = name_under(archive, at, folder));) {
        MwPath child, beyond;
        const char *whole = archive->files[at].name, *end = name + strcspn(name, "/");
        mw_path_set(&child, "%.*s", (int)(end - name), name);
        if (!mw_names_add(names, child.text))
            return false;
        // "0" sorts just after "/", so this passes over all that a folder holds.
        bool is_folder = *end && mw_path_set(&beyond, "%.*s0", (int)(end - whole), whole);
        at = is_folder ? seek(archive, beyond.text) : at + 1;
    }
    return true;
}

bool mw_archive_read(MwArchive *archive, const MwArchiveFile *file, void *bytes, MwError *error)
{
    MwError cause;
    return mw_zip_read(archive->zip, file->index, bytes, (size_t)file->size, &cause) ||
           mw_fail(error, "the archive is damaged at %s (%s); get it again", file->name,
                   cause.message);
}

bool mw_archive_verify(MwArchive *archive, MwError *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < archive->count; i++) {
        void *bytes = malloc((size_t)archive->files[i].size + 1);
        ok = bytes ? mw_archive_read(archive, &archive->files[i], bytes, error)
                   : mw_fail(error, "out of memory");
        free(bytes);
    }
    return ok;
}

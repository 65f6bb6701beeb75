#include "vfs/archiver.h"

#include "vfs/names.h"

#include <physfs.h>
#include <stdlib.h>
#include <string.h>

// A file in an archive, as PhysicsFS reads it. With no file, it carries an archive that is already
// open, with all its checks made, through PHYSFS_mountIo.
typedef struct Stream {
    PHYSFS_Io io;
    MwArchive *archive;
    const MwArchiveFile *file;
} Stream;

static int refuse(PHYSFS_ErrorCode code)
{
    PHYSFS_setErrorCode(code);
    return 0;
}

static PHYSFS_sint64 stream_read(PHYSFS_Io *io, void *bytes, PHYSFS_uint64 size)
{
    Stream *stream = io->opaque;
    if (size == stream->file->size && mw_archive_read(stream->archive, stream->file, bytes, NULL))
        return (PHYSFS_sint64)size;
    PHYSFS_setErrorCode(size == stream->file->size ? PHYSFS_ERR_CORRUPT : PHYSFS_ERR_UNSUPPORTED);
    return -1;
}

static int stream_seek(PHYSFS_Io *io, PHYSFS_uint64 offset)
{
    (void)io;
    return offset == 0 || refuse(PHYSFS_ERR_UNSUPPORTED);
}

static PHYSFS_sint64 stream_length(PHYSFS_Io *io)
{
    const Stream *stream = io->opaque;
    return (PHYSFS_sint64)stream->file->size;
}

static void stream_destroy(PHYSFS_Io *io)
{
    free(io->opaque);
}

static PHYSFS_Io *stream_new(MwArchive *archive, const MwArchiveFile *file)
{
    Stream *stream = malloc(sizeof *stream);
    if (!stream) {
        PHYSFS_setErrorCode(PHYSFS_ERR_OUT_OF_MEMORY);
        return NULL;
    }
    PHYSFS_Io io = {
        .opaque = stream,
        .read = stream_read,
        .seek = stream_seek,
        .length = stream_length,
        .destroy = stream_destroy,
    };
    *stream = (Stream){io, archive, file};
    return &stream->io;
}

static const MwArchiveFile *find_file(const MwArchive *archive, const char *name)
{
    size_t at = mw_archive_seek(archive, name);
    bool found = at < archive->count && strcmp(archive->files[at].name, name) == 0;
    return found ? &archive->files[at] : NULL;
}

// The name of file `at` relative to `prefix`, or NULL if it is not under it.
static const char *name_under(const MwArchive *archive, size_t at, const MwPath *prefix)
{
    size_t length = strlen(prefix->text);
    if (at == archive->count || strncmp(archive->files[at].name, prefix->text, length) != 0)
        return NULL;
    return archive->files[at].name + length;
}

static bool folder_prefix(MwPath *prefix, const char *folder)
{
    return mw_path_set(prefix, "%s%s", folder, folder[0] ? "/" : "");
}

static void *open_archive(PHYSFS_Io *io, const char *name, int writing, int *claimed)
{
    (void)name;
    *claimed = !writing && io->destroy == stream_destroy;
    return *claimed ? io->opaque : NULL;
}

static PHYSFS_EnumerateCallbackResult enumerate(void *opaque, const char *folder,
                                                PHYSFS_EnumerateCallback callback,
                                                const char *asked, void *context)
{
    const MwArchive *archive = ((Stream *)opaque)->archive;
    MwPath prefix;
    MwPath child = {""};
    if (!folder_prefix(&prefix, folder))
        return PHYSFS_ENUM_OK;

    const char *name = NULL;
    for (size_t at = mw_archive_seek(archive, prefix.text);
         (name = name_under(archive, at, &prefix)); at++) {
        size_t length = strcspn(name, "/");
        if (strncmp(child.text, name, length) == 0 && child.text[length] == '\0')
            continue;
        mw_path_set(&child, "%.*s", (int)length, name);
        PHYSFS_EnumerateCallbackResult result = callback(context, asked, child.text);
        if (result != PHYSFS_ENUM_OK)
            return result;
    }
    return PHYSFS_ENUM_OK;
}

static PHYSFS_Io *open_read(void *opaque, const char *name)
{
    MwArchive *archive = ((Stream *)opaque)->archive;
    const MwArchiveFile *file = find_file(archive, name);
    if (!file)
        PHYSFS_setErrorCode(PHYSFS_ERR_NOT_FOUND);
    return file ? stream_new(archive, file) : NULL;
}

static PHYSFS_Io *open_write(void *opaque, const char *name)
{
    (void)opaque;
    (void)name;
    PHYSFS_setErrorCode(PHYSFS_ERR_READ_ONLY);
    return NULL;
}

static int change(void *opaque, const char *name)
{
    (void)opaque;
    (void)name;
    return refuse(PHYSFS_ERR_READ_ONLY);
}

static int describe(void *opaque, const char *name, PHYSFS_Stat *status)
{
    const MwArchive *archive = ((Stream *)opaque)->archive;
    MwPath prefix;
    bool folder = folder_prefix(&prefix, name) &&
                  name_under(archive, mw_archive_seek(archive, prefix.text), &prefix);
    const MwArchiveFile *file = folder ? NULL : find_file(archive, name);
    if (!folder && !file)
        return refuse(PHYSFS_ERR_NOT_FOUND);

    *status = (PHYSFS_Stat){
        .filesize = file ? (PHYSFS_sint64)file->size : 0,
        .filetype = file ? PHYSFS_FILETYPE_REGULAR : PHYSFS_FILETYPE_DIRECTORY,
        .readonly = 1,
    };
    return 1;
}

static void close_archive(void *opaque)
{
    Stream *carrier = opaque;
    mw_archive_close(carrier->archive);
    free(carrier);
}

bool mw_archiver_install(void)
{
    static const PHYSFS_Archiver archiver = {
        .info = {"ZIP", "Zip archives, through libzip", "Mazewright", "", 0},
        .openArchive = open_archive,
        .enumerate = enumerate,
        .openRead = open_read,
        .openWrite = open_write,
        .openAppend = open_write,
        .remove = change,
        .mkdir = change,
        .stat = describe,
        .closeArchive = close_archive,
    };

    size_t count = 0;
    while (PHYSFS_supportedArchiveTypes()[count])
        count++;
    while (count-- > 0) {
        if (!PHYSFS_deregisterArchiver(PHYSFS_supportedArchiveTypes()[count]->extension))
            return false;
    }
    return PHYSFS_registerArchiver(&archiver);
}

bool mw_archiver_mount(MwArchive *archive, const char *name, const char *prefix, bool last)
{
    PHYSFS_Io *carrier = stream_new(archive, NULL);
    if (!carrier)
        return false;
    if (PHYSFS_mountIo(carrier, name, prefix, last))
        return true;
    stream_destroy(carrier);
    return false;
}

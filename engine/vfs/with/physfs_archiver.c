#include "vfs/with/physfs_archiver.h"

#include <physfs.h>
#include <stdlib.h>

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
    MwNames names = {0};
    PHYSFS_EnumerateCallbackResult result = PHYSFS_ENUM_OK;
    if (!mw_archive_list(((Stream *)opaque)->archive, folder, &names)) {
        PHYSFS_setErrorCode(PHYSFS_ERR_OUT_OF_MEMORY);
        result = PHYSFS_ENUM_ERROR;
    }
    for (size_t i = 0; i < names.count && result == PHYSFS_ENUM_OK; i++)
        result = callback(context, asked, names.items[i]);
    mw_names_free(&names);
    return result;
}

static PHYSFS_Io *open_read(void *opaque, const char *name)
{
    MwArchive *archive = ((Stream *)opaque)->archive;
    const MwArchiveFile *file = NULL;
    if (mw_archive_find(archive, name, &file) == MW_FILE_REGULAR)
        return stream_new(archive, file);
    PHYSFS_setErrorCode(PHYSFS_ERR_NOT_FOUND);
    return NULL;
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
    const MwArchiveFile *file = NULL;
    if (mw_archive_find(((Stream *)opaque)->archive, name, &file) == MW_FILE_NONE)
        return refuse(PHYSFS_ERR_NOT_FOUND);

    *status = (PHYSFS_Stat){
        .filesize = file ? (PHYSFS_sint64)file->size : 0,
        .filetype = file ? PHYSFS_FILETYPE_REGULAR : PHYSFS_FILETYPE_DIRECTORY,
        .readonly = 1,
    };
    return 1;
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
        .closeArchive = free,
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

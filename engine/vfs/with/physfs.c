// The tree, as PhysicsFS's search path.
#include "vfs/tree.h"

#include "platform/system.h"
#include "vfs/with/physfs_archiver.h"

#include <physfs.h>
#include <stdlib.h>

// The last error in words, which this also clears.
static const char *cause(void)
{
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    return code == PHYSFS_ERR_CORRUPT ? MW_TREE_DAMAGED : PHYSFS_getErrorByCode(code);
}

bool mw_tree_open(const char *argv0, MwError *error)
{
    // It insists on a home folder, which we never ask it for and a container may lack.
    bool started = PHYSFS_init(argv0) || mw_platform_with_any_home(PHYSFS_init, argv0);
    if (started && mw_archiver_install())
        return true;
    mw_error_set(error, "cannot start PhysicsFS: %s", cause());
    if (started)
        PHYSFS_deinit();
    return false;
}

void mw_tree_close(void)
{
    PHYSFS_deinit();
}

bool mw_tree_attach(MwMount *mount, bool last, MwError *error)
{
    // PhysicsFS ignores a second mount of one name, so spell the same path anew.
    const char *source = mount->source.text;
    while (PHYSFS_getMountPoint(source)) {
        if (!mw_path_set(&mount->source, "/.%s", source))
            return mw_fail(error, "the path is too long");
    }
    bool mounted = mount->archive
                       ? mw_archiver_mount(mount->archive, source, mount->prefix.text, last)
                       : PHYSFS_mount(source, mount->prefix.text, last);
    return mounted || mw_fail(error, "%s", cause());
}

void mw_tree_detach(const MwMount *mount)
{
    PHYSFS_unmount(mount->source.text);
}

MwFileKind mw_tree_kind(const MwVfs *vfs, const char *path)
{
    (void)vfs;
    PHYSFS_Stat status;
    if (!PHYSFS_stat(path, &status))
        return MW_FILE_NONE;
    if (status.filetype == PHYSFS_FILETYPE_REGULAR)
        return MW_FILE_REGULAR;
    return status.filetype == PHYSFS_FILETYPE_DIRECTORY ? MW_FILE_FOLDER : MW_FILE_OTHER;
}

bool mw_tree_list(const MwVfs *vfs, const char *path, MwNames *names, MwError *error)
{
    (void)vfs;
    char **items = PHYSFS_enumerateFiles(path);
    if (!items)
        return mw_fail(error, "%s", cause());
    bool ok = true;
    for (size_t i = 0; ok && items[i]; i++)
        ok = mw_names_add(names, items[i]);
    PHYSFS_freeList(items);
    return ok || mw_fail(error, "out of memory");
}

char *mw_tree_read(const MwVfs *vfs, const char *path, size_t *size, MwError *error)
{
    (void)vfs;
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file) {
        mw_error_set(error, "%s", cause());
        return NULL;
    }

    PHYSFS_sint64 length = PHYSFS_fileLength(file);
    bool fits = length >= 0 && length <= MW_ARCHIVE_FILE_LIMIT;
    char *bytes = fits ? malloc((size_t)length + 1) : NULL;
    if (bytes && PHYSFS_readBytes(file, bytes, (PHYSFS_uint64)length) == length) {
        bytes[length] = '\0';
        *size = (size_t)length;
    } else {
        if (fits)
            mw_error_set(error, "%s", bytes ? cause() : "out of memory");
        else
            mw_error_set(error, MW_TREE_TOO_BIG, MW_ARCHIVE_FILE_LIMIT >> 20);
        free(bytes);
        bytes = NULL;
    }
    PHYSFS_close(file);
    return bytes;
}

#include "vfs/mounts.h"

#include "vfs/names.h"
#include "vfs/tree.h"

#include <stdlib.h>
#include <string.h>

static bool add(MwVfs *vfs, MwMountKind kind, MwArchive *archive, const char *source,
                const char *prefix, bool last, MwError *error)
{
    MwMount *mount = calloc(1, sizeof *mount);
    if (!mount) {
        mw_archive_close(archive);
        return mw_fail(error, "out of memory");
    }
    mount->kind = kind;
    mount->archive = archive;

    if (mw_path_tidy(&mount->prefix, prefix, error) &&
        mw_disk_resolve(&mount->source, source, error) &&
        (kind == MW_MOUNT_FILE || mw_tree_attach(mount, last, error))) {
        MwMount **link = &vfs->mounts;
        while (last && *link)
            link = &(*link)->next;
        mount->next = *link;
        *link = mount;
        return true;
    }
    mw_archive_close(archive);
    free(mount);
    return false;
}

bool mw_vfs_mount_archive(MwVfs *vfs, MwArchive *archive, const char *source, const char *prefix,
                          MwError *error)
{
    return add(vfs, MW_MOUNT_ARCHIVE, archive, source, prefix, true, error);
}

static bool is_zip_name(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && mw_names_match(extension, ".zip");
}

bool mw_vfs_mount(MwVfs *vfs, const char *source, const char *prefix, MwError *error)
{
    mw_vfs_unmount(vfs, prefix);

    MwFileKind kind = mw_disk_kind(source);
    if (kind == MW_FILE_NONE)
        return mw_fail(error, "there is no such file or folder");
    if (kind == MW_FILE_OTHER)
        return mw_fail(error, "it is neither a file nor a folder");
    if (kind == MW_FILE_FOLDER)
        return add(vfs, MW_MOUNT_FOLDER, NULL, source, prefix, false, error);
    if (!is_zip_name(source))
        return add(vfs, MW_MOUNT_FILE, NULL, source, prefix, false, error);

    MwArchive *archive = mw_archive_open(source, error);
    if (archive && mw_archive_verify(archive, error))
        return add(vfs, MW_MOUNT_ARCHIVE, archive, source, prefix, false, error);
    mw_archive_close(archive);
    return false;
}

void mw_vfs_unmount(MwVfs *vfs, const char *prefix)
{
    MwPath tidy;
    if (!mw_path_tidy(&tidy, prefix, NULL))
        return;

    for (MwMount **link = &vfs->mounts; *link; link = &(*link)->next) {
        MwMount *mount = *link;
        if (strcmp(mount->prefix.text, tidy.text) == 0) {
            if (mount->kind != MW_MOUNT_FILE)
                mw_tree_detach(mount);
            mw_archive_close(mount->archive);
            *link = mount->next;
            free(mount);
            return;
        }
    }
}

const MwMount *mw_vfs_mount_of(const MwVfs *vfs, const char *path)
{
    const MwMount *best = NULL;
    for (const MwMount *mount = vfs->mounts; mount; mount = mount->next) {
        if (mw_path_within(mount->prefix.text, path) &&
            (!best || strlen(mount->prefix.text) > strlen(best->prefix.text)))
            best = mount;
    }
    return best;
}

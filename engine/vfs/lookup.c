// Finding and reading files in the mounts.
#include "vfs/mounts.h"

#include "vfs/names.h"
#include "vfs/tree.h"

#include <stdlib.h>
#include <string.h>

typedef struct Found {
    const MwVfs *vfs;
    const MwMount *mount;
    MwPath path; // as it is spelt in the mount
    MwFileKind kind;
    bool link; // whether a link was in the way
} Found;

// Sorted, and each name once.
static bool list_folder(const MwVfs *vfs, const char *path, MwNames *names, MwError *error)
{
    bool ok = mw_tree_list(vfs, path, names, error);
    mw_names_sort(names);
    size_t kept = 0;
    for (size_t i = 0; i < names->count; i++) {
        if (kept > 0 && strcmp(names->items[kept - 1], names->items[i]) == 0)
            free(names->items[i]);
        else
            names->items[kept++] = names->items[i];
    }
    names->count = kept;
    return ok;
}

// The part of `path` after the mount's prefix.
static const char *within(const MwMount *mount, const char *path)
{
    return mw_path_within(mount->prefix.text, path);
}

static bool exists(Found *found)
{
    MwFileKind kind = mw_tree_kind(found->vfs, found->path.text);
    found->kind = kind == MW_FILE_OTHER ? MW_FILE_NONE : kind;
    return found->kind != MW_FILE_NONE;
}

// The tree hides links, and does not say so.
static bool is_link(const MwMount *mount, const char *folder, const char *name)
{
    MwPath real;
    return mount->kind == MW_MOUNT_FOLDER &&
           mw_path_set(&real, "%s/%s/%s", mount->source.text, within(mount, folder), name) &&
           mw_disk_is_link(real.text);
}

// Looks for `rest` under `folder`, trying every spelling of each part: a zip made on Windows can
// hold both "Lib/a.lua" and "lib/b.lua".
static bool search(const char *folder, const char *rest, Found *found)
{
    const char *slash = folder[0] ? "/" : "";
    if (mw_path_set(&found->path, "%s%s%s", folder, slash, rest) && exists(found))
        return true;

    MwPath part;
    size_t length = strcspn(rest, "/");
    mw_path_set(&part, "%.*s", (int)length, rest);
    found->link = found->link || is_link(found->mount, folder, part.text);

    MwNames names = {0};
    list_folder(found->vfs, folder, &names, NULL);
    for (size_t i = 0; i < names.count && found->kind == MW_FILE_NONE; i++) {
        MwPath child;
        if (!mw_names_match(names.items[i], part.text) ||
            !mw_path_set(&child, "%s%s%s", folder, slash, names.items[i]))
            continue;
        found->path = child;
        if (rest[length])
            search(child.text, rest + length + 1, found);
        else
            exists(found);
    }
    mw_names_free(&names);
    return found->kind != MW_FILE_NONE;
}

// The error gives the cause alone.
static bool find(const MwVfs *vfs, const char *path, Found *found, MwError *error)
{
    MwPath tidy;
    found->vfs = vfs;
    found->kind = MW_FILE_NONE;
    found->link = false;
    if (!mw_path_tidy(&tidy, path, error))
        return false;

    found->mount = mw_vfs_mount_of(vfs, tidy.text);
    if (found->mount) {
        const char *rest = within(found->mount, tidy.text);
        bool single = found->mount->kind == MW_MOUNT_FILE;
        found->path = tidy;
        if (!rest[0])
            found->kind = single ? MW_FILE_REGULAR : MW_FILE_FOLDER;
        else if (!single)
            search(found->mount->prefix.text, rest, found);
    }
    return found->kind != MW_FILE_NONE ||
           mw_fail(error, found->link ? "links are not followed; put the file itself there"
                                      : "there is no such file");
}

char *mw_vfs_read(MwVfs *vfs, const char *path, size_t *size, MwError *error)
{
    Found found;
    MwError cause;
    char *bytes = NULL;
    if (find(vfs, path, &found, &cause)) {
        if (found.mount->kind == MW_MOUNT_FILE)
            return mw_disk_read(found.mount->source.text, size, error);
        if (found.kind == MW_FILE_FOLDER)
            mw_error_set(&cause, "it is a folder");
        else
            bytes = mw_tree_read(vfs, found.path.text, size, &cause);
    }
    if (!bytes)
        mw_error_set(error, "cannot read %.400s: %s", path, cause.message);
    return bytes;
}

MwFileKind mw_vfs_kind(MwVfs *vfs, const char *path)
{
    Found found;
    find(vfs, path, &found, NULL);
    return found.kind;
}

bool mw_vfs_list(MwVfs *vfs, const char *path, MwNames *names, MwError *error)
{
    Found found;
    if (!find(vfs, path, &found, NULL) || found.kind != MW_FILE_FOLDER)
        return mw_fail(error, "cannot list %.400s: there is no such folder", path);
    MwError cause;
    return list_folder(vfs, found.path.text, names, &cause) ||
           mw_fail(error, "cannot list %.400s: %s", path, cause.message);
}

uint64_t mw_vfs_stamp(MwVfs *vfs, const char *path)
{
    Found found;
    if (!find(vfs, path, &found, NULL))
        return 0;

    MwPath real = found.mount->source;
    if (found.mount->kind == MW_MOUNT_FOLDER &&
        !mw_path_set(&real, "%s/%s", real.text, within(found.mount, found.path.text)))
        return 0;
    return mw_disk_stamp(real.text);
}

// The tree without PhysicsFS: each mount is asked in turn, a folder through platform/disk.h.
#include "vfs/tree.h"

#include "vfs/names.h"

#include <stdlib.h>
#include <string.h>

// What a mount has at a path.
typedef struct Node {
    MwFileKind kind;
    MwArchive *archive;
    const MwArchiveFile *file; // in the archive
    MwPath real;               // if there is no archive
} Node;

bool mw_tree_open(const char *argv0, MwError *error)
{
    (void)argv0;
    (void)error;
    return true;
}

void mw_tree_close(void)
{
}

bool mw_tree_attach(MwMount *mount, bool last, MwError *error)
{
    (void)last;
    MwNames names = {0};
    bool readable = mount->archive || mw_disk_list(mount->source.text, &names, error);
    mw_names_free(&names);
    return readable;
}

void mw_tree_detach(const MwMount *mount)
{
    (void)mount;
}

// Goes down a part at a time, as any of them may be a link.
static MwFileKind find_on_disk(MwPath *real, const char *rest)
{
    while (*rest) {
        // Windows drops dots and spaces from the end of a name, so ".. " could lead out.
        size_t length = strcspn(rest, "/");
        if (strspn(rest, ". ") == length ||
            !mw_path_set(real, "%s/%.*s", real->text, (int)length, rest) ||
            mw_disk_is_link(real->text))
            return MW_FILE_NONE;
        rest += length + (rest[length] == '/');
    }
    return mw_disk_kind(real->text);
}

// `rest` is relative to the mount. As in PhysicsFS it may hold no colon, which on Windows names a
// drive or a hidden stream.
static bool find_in(const MwMount *mount, const char *rest, Node *node)
{
    if (!rest || strchr(rest, ':'))
        return false;
    node->archive = mount->archive;
    node->real = mount->source;
    node->kind = node->archive ? mw_archive_find(node->archive, rest, &node->file)
                               : find_on_disk(&node->real, rest);
    return node->kind != MW_FILE_NONE;
}

// The folders on the way to a mount's prefix count as being there.
static MwFileKind find(const MwVfs *vfs, const char *path, Node *node)
{
    for (const MwMount *mount = vfs->mounts; mount; mount = mount->next) {
        if (mount->kind == MW_MOUNT_FILE)
            continue;
        if (mw_path_within(path, mount->prefix.text))
            return MW_FILE_FOLDER;
        if (find_in(mount, mw_path_within(mount->prefix.text, path), node))
            return node->kind;
    }
    return MW_FILE_NONE;
}

MwFileKind mw_tree_kind(const MwVfs *vfs, const char *path)
{
    Node node;
    return find(vfs, path, &node);
}

static bool list_on_disk(const char *folder, MwNames *names, MwError *error)
{
    MwNames all = {0};
    bool ok = mw_disk_list(folder, &all, error);
    for (size_t i = 0; ok && i < all.count; i++) {
        MwPath child;
        if (mw_path_set(&child, "%s/%s", folder, all.items[i]) && !mw_disk_is_link(child.text))
            ok = mw_names_add(names, all.items[i]) || mw_fail(error, "out of memory");
    }
    mw_names_free(&all);
    return ok;
}

static bool list_in(const MwMount *mount, const char *path, MwNames *names, MwError *error)
{
    const char *onward = mw_path_within(path, mount->prefix.text);
    if (onward && onward[0]) {
        MwPath next;
        mw_path_set(&next, "%.*s", (int)strcspn(onward, "/"), onward);
        return mw_names_add(names, next.text) || mw_fail(error, "out of memory");
    }

    Node node;
    const char *rest = mw_path_within(mount->prefix.text, path);
    if (!find_in(mount, rest, &node) || node.kind != MW_FILE_FOLDER)
        return true;
    if (node.archive)
        return mw_archive_list(node.archive, rest, names) || mw_fail(error, "out of memory");
    return list_on_disk(node.real.text, names, error);
}

bool mw_tree_list(const MwVfs *vfs, const char *path, MwNames *names, MwError *error)
{
    for (const MwMount *mount = vfs->mounts; mount; mount = mount->next) {
        if (mount->kind != MW_MOUNT_FILE && !list_in(mount, path, names, error))
            return false;
    }
    return true;
}

// Room for a file and its NUL.
static char *make_room(uint64_t length, size_t *size, MwError *error)
{
    if (length > MW_ARCHIVE_FILE_LIMIT) {
        mw_error_set(error, MW_TREE_TOO_BIG, MW_ARCHIVE_FILE_LIMIT >> 20);
        return NULL;
    }
    *size = (size_t)length;
    char *bytes = calloc(*size + 1, 1);
    if (!bytes)
        mw_error_set(error, "out of memory");
    return bytes;
}

static char *read_from_archive(const Node *node, size_t *size, MwError *error)
{
    char *bytes = make_room(node->file->size, size, error);
    if (!bytes || mw_archive_read(node->archive, node->file, bytes, NULL))
        return bytes;
    mw_error_set(error, MW_TREE_DAMAGED);
    free(bytes);
    return NULL;
}

static char *read_from_disk(const char *path, size_t *size, MwError *error)
{
    uint64_t length = 0;
    MwDiskFile file = mw_disk_open(path, &length, error);
    char *bytes = file < 0 ? NULL : make_room(length, size, error);
    if (bytes && !mw_disk_read_at(file, 0, bytes, *size)) {
        mw_error_set(error, "it ends too soon, or was changed while it was read");
        free(bytes);
        bytes = NULL;
    }
    mw_disk_close(file);
    return bytes;
}

char *mw_tree_read(const MwVfs *vfs, const char *path, size_t *size, MwError *error)
{
    Node node;
    if (find(vfs, path, &node) != MW_FILE_REGULAR) {
        mw_error_set(error, "there is no such file");
        return NULL;
    }
    return node.archive ? read_from_archive(&node, size, error)
                        : read_from_disk(node.real.text, size, error);
}

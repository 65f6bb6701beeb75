// Starting up: finding the game and mounting it.
#include "platform/system.h"
#include "vfs/mounts.h"
#include "vfs/tree.h"

#include <stdlib.h>

// Relative to the executable's folder: as built or unpacked, and as installed.
static const char *const archive_places[] = {
    "mazewright.zip",
    "../share/mazewright/mazewright.zip",
};

static const char *const fonts[] = {
    "assets/fonts/title.ttf",
    "assets/fonts/body.ttf",
    "assets/fonts/bold.ttf",
};

static bool find_archive(MwPath *archive, bool *fused, const char *argv0, MwError *error)
{
    uint64_t start = 0;
    if (!mw_platform_executable(archive, argv0, error))
        return false;
    *fused = mw_archive_is_appended(archive->text, &start);
    if (*fused)
        return true;

    MwPath folder = *archive;
    mw_path_parent(&folder);
    for (size_t i = 0; i < sizeof archive_places / sizeof *archive_places; i++) {
        if (mw_path_set(archive, "%s/%s", folder.text, archive_places[i]) &&
            mw_disk_kind(archive->text) == MW_FILE_REGULAR)
            return true;
    }
    return mw_fail(error,
                   "cannot find mazewright.zip in %s; put it beside the executable, or name it "
                   "with --data",
                   folder.text);
}

// The game's archive is large and its files are checked as they are read, so it is not verified.
static bool mount_archive(MwVfs *vfs, const char *path, MwError *error)
{
    MwArchive *archive = mw_archive_open(path, error);
    mw_path_parent(&vfs->game_folder);
    return archive && mw_vfs_mount_archive(vfs, archive, path, "", error);
}

static bool mount_part(MwVfs *vfs, const char *name, MwError *error)
{
    MwPath part;
    if (!mw_path_set(&part, "%s/%s", vfs->game_folder.text, name))
        return mw_fail(error, "the path is too long");
    return mw_disk_kind(part.text) != MW_FILE_FOLDER || mw_vfs_mount(vfs, part.text, name, error);
}

static bool holds_file(const char *folder, const char *name)
{
    MwPath file;
    return mw_path_set(&file, "%s/%s", folder, name) && mw_disk_kind(file.text) == MW_FILE_REGULAR;
}

// An archive that has been unpacked, as it is in a browser, has the game's own files too.
static bool mount_parts(MwVfs *vfs, MwError *error)
{
    return mount_part(vfs, "scripts", error) && mount_part(vfs, "assets", error) &&
           (!holds_file(vfs->game_folder.text, "game/packed.json") ||
            mount_part(vfs, "game", error));
}

bool mw_vfs_has_core(MwVfs *vfs)
{
    return mw_vfs_kind(vfs, "scripts/core/problem.lua") != MW_FILE_NONE;
}

// Whether what has been mounted from `path` is only a game's own files, with no engine.
static bool lacks_engine(MwVfs *vfs, const char *path)
{
    bool has_game = mw_vfs_kind(vfs, "game.lua") == MW_FILE_REGULAR || holds_file(path, "game.lua");
    return has_game && mw_vfs_kind(vfs, "scripts/screens") == MW_FILE_NONE;
}

static void unmount_all(MwVfs *vfs)
{
    while (vfs->mounts)
        mw_vfs_unmount(vfs, vfs->mounts->prefix.text);
}

// Puts the executable's own archive at the top, and the game's files at "game".
static bool supply_engine(MwVfs *vfs, const char *argv0, const char *path, MwError *error)
{
    MwPath built;
    MwError cause;
    bool fused = false;
    unmount_all(vfs);
    if (!find_archive(&built, &fused, argv0, error))
        return false;
    MwArchive *archive = mw_archive_open(built.text, &cause);
    if (!archive || !mw_vfs_mount_archive(vfs, archive, built.text, "", &cause))
        return mw_fail(error, "%s: %s", built.text, cause.message);
    return mw_vfs_mount(vfs, path, "game", &cause) || mw_fail(error, "%s: %s", path, cause.message);
}

static bool mount_game(MwVfs *vfs, const char *argv0, const char *path, MwError *error)
{
    if (!mw_disk_resolve(&vfs->game_folder, path, error))
        return false;

    MwError cause;
    bool mounted = mw_disk_kind(path) == MW_FILE_FOLDER ? mount_parts(vfs, &cause)
                                                        : mount_archive(vfs, path, &cause);
    if (!mounted)
        return mw_fail(error, "%s: %s", path, cause.message);
    if (lacks_engine(vfs, path))
        return supply_engine(vfs, argv0, path, error);
    return mw_vfs_kind(vfs, "scripts") == MW_FILE_FOLDER ||
           mw_fail(error, "%s is not a game: it holds neither game.lua nor scripts/", path);
}

// The sources hold no fonts: the build adds them. So a game named with --data borrows those of the
// built archive, or else the system's.
static void borrow_fonts(MwVfs *vfs, const char *argv0)
{
    MwPath built;
    bool fused = false;
    MwArchive *archive =
        find_archive(&built, &fused, argv0, NULL) ? mw_archive_open(built.text, NULL) : NULL;
    if (archive) {
        mw_archive_enter(archive, "assets/fonts");
        mw_vfs_mount_archive(vfs, archive, built.text, "assets/fonts", NULL);
    }

    for (size_t i = 0; i < sizeof fonts / sizeof *fonts; i++) {
        const char *font = mw_vfs_kind(vfs, fonts[i]) == MW_FILE_NONE ? mw_platform_font() : NULL;
        if (font)
            mw_vfs_mount(vfs, font, fonts[i], NULL);
    }
}

MwVfs *mw_vfs_open(const char *argv0, const char *data, MwError *error)
{
    MwPath archive;
    bool fused = false;
    if (!data && !find_archive(&archive, &fused, argv0, error))
        return NULL;

    MwVfs *vfs = calloc(1, sizeof *vfs);
    if (!(vfs ? mw_tree_open(argv0, error) : mw_fail(error, "out of memory"))) {
        free(vfs);
        return NULL;
    }
    if (!mount_game(vfs, argv0, data ? data : archive.text, error)) {
        mw_vfs_close(vfs);
        return NULL;
    }
    vfs->fused = fused;
    if (data)
        borrow_fonts(vfs, argv0);
    return vfs;
}

void mw_vfs_close(MwVfs *vfs)
{
    if (!vfs)
        return;
    unmount_all(vfs);
    mw_tree_close();
    free(vfs);
}

bool mw_vfs_is_fused(const MwVfs *vfs)
{
    return vfs->fused;
}

const char *mw_vfs_game_folder(const MwVfs *vfs)
{
    return vfs->game_folder.text;
}
